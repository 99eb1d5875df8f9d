/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Expectiminimax: alpha-beta at the players' turns, and bounds on the mean at reveals. */

#pragma once

#include "candidate.h"
#include "key-history.h"
#include "solver.h"

#define N_BUSY_SLOTS 1024

typedef struct Search Search;

/* The hash table has 2^@table_bits entries of 16 bytes. A @selective search spends less on
 * unpromising lines; any other returns exactly the value of plain expectimax. @solver may be
 * NULL, and otherwise lends its endgame tables. */
Search *search_new(Evaluator *evaluator, Solver *solver, Budget *budget, int table_bits,
                   gboolean selective);
/* A search for another thread. search_follow() gives it a leader's hash table, history and endgame
 * tables, and the leader may then only search until the helper has stopped. */
Search *search_new_helper(Evaluator *evaluator, Budget *budget);
/* Threads that are given the same N_BUSY_SLOTS zeros keep out of each other's way. NULL ends that.
 */
void search_share_work(Search *self, guint32 *busy);
void search_follow(Search *self, const Search *leader);
void search_free(Search *self);
/* Makes what follows independent of what was searched before. The table may shrink, and grow
 * again to its first size. */
void search_clear(Search *self, int table_bits);
/* Lets the entries of earlier turns give way to new ones. */
void search_begin_turn(Search *self);
/* The history ends with the position whose moves are to be searched. */
void search_set_history(Search *self, const KeyHistory *history);
/* Makes a repetition with pieces still face down look this much worse than a draw to @side. */
void search_set_contempt(Search *self, int side, int contempt);

/* The value of a position with no search, except that a chain is followed to its end. */
int search_evaluate(Search *self, const State *state);
/* Lists the moves with the evaluation's opinion of each, the best first. */
int search_rank_moves(Search *self, const State *state, Candidate *candidates);
/* The best move found for a position, or MOVE_NONE. */
Move search_probe_move(Search *self, const State *state);

/* These return the value if it lies between @alpha and @beta, and otherwise a bound on that side.
 * The result means nothing once the budget is spent. */
int search_position(Search *self, const State *state, int depth, int alpha, int beta);
int search_move(Search *self, const State *state, Move move, int depth, int alpha, int beta);
/* The same for the best of the moves, which it names. The game must not be over. */
int search_best_move(Search *self, const State *state, int depth, Move *move);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Search, search_free)
