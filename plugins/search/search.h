/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Expectiminimax: alpha-beta at the players' turns, and bounds on the mean at flips. */

#pragma once

#include "budget.h"
#include "candidate.h"
#include "judge.h"

#define MAX_DEPTH 60

typedef struct Search Search;

/* The hash table has 2^@table_bits entries of 16 bytes. A @selective search spends less on
 * unpromising lines; any other returns exactly the value of plain expectimax. */
Search *search_new(Judge *judge, Budget *budget, int table_bits, gboolean selective);
void search_free(Search *self);
void search_forget(Search *self);
void search_begin_turn(Search *self);

/* Lists the moves with the judge's opinion of each, the best first. */
int search_rank_moves(Search *self, const State *state, Candidate *candidates);

/* These return the value if it lies between @alpha and @beta, and otherwise a bound on that side.
 * The result means nothing once the budget is spent. */
int search_position(Search *self, const State *state, int depth, int alpha, int beta);
int search_move(Search *self, const State *state, Move move, int depth, int alpha, int beta);
/* The same for the best of the moves, which it names. The game must not be over. */
int search_best_move(Search *self, const State *state, int depth, Move *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)
