/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The evaluation: what a position is worth to the actor, within VALUE_ESTIMATE_MAX. */

#pragma once

#include "network.h"

typedef struct Evaluator Evaluator;

/* Turns log odds into values. */
typedef struct {
  gint16 values[LOGIT_MAX + 1];
} Curve;

void curve_init(Curve *self);

static inline int
curve_apply(const Curve *self, int logit)
{
  int value = self->values[MIN(ABS(logit), LOGIT_MAX)];

  return logit < 0 ? -value : value;
}

/* A @kernel of NULL picks the fastest. @noise is the largest misjudgement, in log odds times
 * UNIT_ONE; it is always the same for one position. */
Evaluator *evaluator_new(const Network *network, const Kernel *kernel, int noise);
/* An evaluator serves one thread. This makes another with the same opinions. */
Evaluator *evaluator_copy(const Evaluator *self);
void evaluator_free(Evaluator *self);

/* The position must not be in the middle of a chain. */
int evaluate(Evaluator *self, const State *state);
/* Estimates the mean outcome of each flip or blind attack, without trying the outcomes. */
void evaluate_reveals(Evaluator *self, const State *state, const Move *moves, int n_moves,
                      int *values);
/* Rates sure moves, and MOVE_ANY_REVEAL. A rating is the logarithm of the chance of being the best
 * move, times UNIT_ONE, plus an amount that all share. */
void evaluator_rate_moves(Evaluator *self, const State *state, const Move *moves, int n_moves,
                          int *ratings);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Evaluator, evaluator_free)
