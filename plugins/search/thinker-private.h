/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "search.h"
#include "solver.h"
#include "thinker.h"

struct Thinker {
  Judge *judge;
  Budget budget;
  Search *search;
  Solver *solver;
  int depth;
};

void thinker_begin_turn(Thinker *self, Budget budget);
/* Tries to prove the position's value within a share of the budget. */
gboolean thinker_prove(Thinker *self, const State *state, int percent, int *value);
