/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One player's mind: it shares a turn's budget between proof and search, and decides. */

#pragma once

#include "budget.h"
#include "evaluator.h"
#include "searcher.h"
#include "trail.h"

typedef struct Thinker Thinker;

typedef struct {
  Move move;
  int value;
  gboolean proved;
} Verdict;

/* The hash tables take up to 2^@table_bits times 32 bytes, touched only as they fill. */
Thinker *thinker_new(Evaluator *evaluator, int table_bits);
void thinker_free(Thinker *self);
/* Makes what follows independent of what was asked before, with tables no larger than at first. */
void thinker_clear(Thinker *self, int table_bits);

/* For both of these the game must not be over, and any budget gives an answer. @trail ends with
 * @state, or is NULL if nothing came before. */

/* The value is proved only if it is that of the position too. */
Verdict thinker_choose(Thinker *self, const State *state, const Trail *trail, Budget budget);
/* Values every move and returns how many there are. The best comes first, and is proved only if
 * no other could be better. */
int thinker_analyse(Thinker *self, const State *state, const Trail *trail, Budget budget,
                    Verdict *verdicts);
/* Gives the play expected after a verdict of the last analysis, up to MAX_LINE moves or the first
 * flip. With @thorough it searches a little where the hash table has nothing. */
int thinker_find_line(Thinker *self, const State *state, Verdict verdict, gboolean thorough,
                      FanqiAction *line);

Effort thinker_get_effort(const Thinker *self);

/* The share of the points, from 0 to 1, that the best play known scores from there. */
double verdict_get_score(const Verdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Thinker, thinker_free)
