/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A judge guesses what a position is worth to the actor, within VALUE_GUESS_MAX. */

#pragma once

#include "network.h"

typedef struct Judge Judge;

struct Judge {
  int (*value)(Judge *self, const State *state);
  /* Guesses the mean outcome of each flip, into @values by point, without trying the outcomes. */
  void (*flip_values)(Judge *self, const State *state, int *values);
};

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
Judge *network_judge_new(const Network *network, const Kernel *kernel, int noise);
void judge_free(Judge *judge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Judge, judge_free)
