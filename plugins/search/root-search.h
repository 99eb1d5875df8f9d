/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The root of the search: it shares a turn's budget between the solver and the tree search, and
 * picks the move. */

#pragma once

#include "budget.h"
#include "evaluator.h"
#include "key-history.h"
#include "search-engine.h"

typedef struct RootSearch RootSearch;

typedef struct {
  Move move;
  int value;
  gboolean proved;
} RootMove;

/* The hash tables take up to 2^@table_bits times 32 bytes, touched only as they fill. */
RootSearch *root_search_new(Evaluator *evaluator, int table_bits);
void root_search_free(RootSearch *self);
/* Makes what follows independent of what was asked before, with tables no larger than at first. */
void root_search_clear(RootSearch *self, int table_bits);

/* For both of these the game must not be over, and any budget gives an answer. @history ends with
 * @state, or is NULL if nothing came before. */

/* The value is proved only if it is that of the position too. */
RootMove root_search_choose(RootSearch *self, const State *state, const KeyHistory *history,
                            Budget budget);
/* Values every move and returns how many there are. The best comes first, and is proved only if
 * no other could be better. */
int root_search_analyse(RootSearch *self, const State *state, const KeyHistory *history,
                        Budget budget, RootMove *root_moves);
/* Gives the play expected after a move of the last analysis, up to MAX_LINE moves or the first
 * flip. With @thorough it searches a little where the hash table has nothing. */
int root_search_find_line(RootSearch *self, const State *state, RootMove root_move,
                          gboolean thorough, FanqiAction *line);

SearchStats root_search_get_stats(const RootSearch *self);

/* The share of the points, from 0 to 1, that the best play known scores from there. */
double root_move_get_score(const RootMove *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RootSearch, root_search_free)
