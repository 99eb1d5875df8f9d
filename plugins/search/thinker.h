/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One player's mind: it shares a turn's budget between proof and search, and decides. */

#pragma once

#include "budget.h"
#include "judge.h"

typedef struct Thinker Thinker;

typedef struct {
  Move move;
  int value;
  gboolean proved;
} Verdict;

typedef struct {
  int depth;
  gint64 nodes;
} Effort;

/* The hash tables take 2^@table_bits times 32 bytes, touched only as they fill. */
Thinker *thinker_new(Judge *judge, int table_bits);
void thinker_free(Thinker *self);
void thinker_forget(Thinker *self);

/* For both of these the game must not be over, and any budget gives an answer. */

/* The value is proved only if it is that of the position too. */
Verdict thinker_choose(Thinker *self, const State *state, Budget budget);
/* Values every move and returns how many there are. The best comes first, and is proved only if
 * no other could be better. */
int thinker_analyse(Thinker *self, const State *state, Budget budget, Verdict *verdicts);

Effort thinker_get_effort(const Thinker *self);

/* The share of the points, from 0 to 1, that the best play known scores from there. */
double verdict_get_score(const Verdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Thinker, thinker_free)
