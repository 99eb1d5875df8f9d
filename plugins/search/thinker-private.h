/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "search.h"
#include "thinker.h"

struct Thinker {
  Evaluator *evaluator;
  Budget budget;
  Search *search;
  Solver *solver;
  Trail trail;
  int depth;
};

void thinker_begin_turn(Thinker *self, const State *state, const Trail *trail, Budget budget);

/* The rest is in proof.c. */

/* Tries to prove the position's value within a share of the budget. */
gboolean thinker_prove(Thinker *self, const State *state, int percent, int *value);
/* solver_move_reaches(), with the game's repetitions taken into account. */
gboolean thinker_move_reaches(Thinker *self, const State *state, Move move, Goal goal);
/* Picks among the moves that keep a proved value. Returns MOVE_NONE if it finds none in time. */
Move thinker_choose_with_proof(Thinker *self, const State *state, int value);
