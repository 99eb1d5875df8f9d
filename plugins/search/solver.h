/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exact answers for endings with every piece face up, in a game that HAS_SOLVER. */

#pragma once

#include "budget.h"
#include "evaluator.h"
#include "key-history.h"

/* The least that the actor will settle for. */
typedef enum {
  GOAL_DRAW,
  GOAL_WIN,
} Goal;

typedef struct Solver Solver;

/* A solver serves one set of rules. One that searches has a hash table of 2^@table_bits entries of
 * 8 bytes, and orders its moves by the evaluation. */
Solver *solver_new(Evaluator *evaluator, Budget *budget, int table_bits);
void solver_free(Solver *self);
/* Makes what follows independent of what was asked before. The table may shrink, and grow again. */
void solver_clear(Solver *self, int table_bits);

/* Each of these returns FALSE if the budget runs out first. */

/* Finds the value of the position with best play: -VALUE_WIN, 0 or VALUE_WIN. @history ends with
 * @state, or is NULL. */
gboolean solver_solve(Solver *self, const State *state, const KeyHistory *history, int *value);
/* Tells whether the actor still reaches @goal after playing @move. */
gboolean solver_move_reaches(Solver *self, const State *state, Move move, Goal goal);
/* Tells whether @move forces a win in at most @turns turns, counting both players'. With endgame
 * tables, the turns are those up to the next attack. */
gboolean solver_move_wins_within(Solver *self, const State *state, Move move, int turns);

/* Only for a game without tables: whether the budget is surely enough for solver_solve(). */
gboolean solver_will_finish(Solver *self, const State *state);

/* The rest is only for a game with TABLE_PIECES. */

/* From here on, no win or loss is given that @history, which ends with @state, might spoil. */
void solver_set_history(Solver *self, State state, const KeyHistory *history);
/* Looks a position up in the tables that the last solver_solve() made
 * ready. @turns is how long a win or a loss takes to reach its next attack. The caller checks
 * whether @state itself is a repetition. */
gboolean solver_probe(Solver *self, const State *state, int *value, int *turns);
