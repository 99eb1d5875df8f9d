/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Proofs for positions with every piece face up, where the quiet limit bounds the game. */

#pragma once

#include "budget.h"
#include "judge.h"

/* The lead in pieces that the actor needs at the end. */
typedef enum {
  GOAL_DRAW,
  GOAL_WIN,
} Goal;

typedef struct Solver Solver;

/* The hash table has 2^@table_bits entries of 8 bytes. The judge only orders moves. */
Solver *solver_new(Judge *judge, Budget *budget, int table_bits);
void solver_free(Solver *self);
void solver_forget(Solver *self);

/* Each of these returns FALSE if the budget runs out first. */

/* Finds the value of the position with best play: -VALUE_WIN, 0 or VALUE_WIN. */
gboolean solver_solve(Solver *self, const State *state, int *value);
/* Tells whether the actor still reaches @goal after playing @move. */
gboolean solver_move_reaches(Solver *self, const State *state, Move move, Goal goal);
/* Tells whether @move forces a win in at most @turns turns, counting both players'. */
gboolean solver_move_wins_within(Solver *self, const State *state, Move move, int turns);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solver, solver_free)
