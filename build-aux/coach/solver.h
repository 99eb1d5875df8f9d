/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Exact search of endings with every piece face up. It shares no code with the Master opponent, and
 * judges nothing but finished games. */

#pragma once

#include <fanqi.h>

#define SOLVER_MAX_PIECES 12

/* The pocket game's, which is the only one that is solved. */
#define SOLVER_QUIET_LIMIT 20

typedef enum {
  SOLVER_LOSS = -1,
  SOLVER_DRAW,
  SOLVER_WIN,
} SolverValue;

typedef struct _Solver Solver;

/* Solves @root and positions that follow from it, until it has searched @max_nodes in all. */
Solver *solver_new(FanqiState *root, gint64 max_nodes);
void solver_free(Solver *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Solver, solver_free)

/* Makes a new solver pretend that the game ends after @turns quiet turns: quick, but no proof. */
void solver_set_horizon(Solver *self, int turns);

/* Once this is TRUE, every answer is meaningless. */
gboolean solver_gave_up(Solver *self);

/* Whether @color gets @goal or better against best play. @goal is a draw or a win. */
gboolean solver_reaches(Solver *self, FanqiState *state, FanqiColor color, SolverValue goal);

/* The same after @action, for the colour that plays it. */
gboolean solver_action_reaches(Solver *self, FanqiState *state, const FanqiAction *action,
                               SolverValue goal);

/* For a colour that reaches @goal: in how many turns it forces the attack that it needs. 0 if the
 * count of pieces meets the goal already. */
int solver_count_turns(Solver *self, FanqiState *state, FanqiColor color, SolverValue goal);
