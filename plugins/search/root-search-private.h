/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "helper-threads.h"
#include "root-search.h"
#include "search.h"

struct RootSearch {
  Evaluator *evaluator;
  Budget budget;
  Search *search;
  Solver *solver;
  Helpers helpers;
  KeyHistory history;
  int depth;
};

void root_search_begin_turn(RootSearch *self, const State *state, const KeyHistory *history,
                            Budget budget);

/* The rest is in proof.c. */

/* Tries to prove the position's value within a share of the budget. */
gboolean root_search_prove(RootSearch *self, const State *state, int percent, int *value);
/* Tries to prove the value of a move, in a position whose own value is proved to be @ceiling. */
gboolean root_search_prove_move(RootSearch *self, const State *state, Move move, int ceiling,
                                int *value);
/* Returns a move that is proved to win the flag, or MOVE_NONE. */
Move root_search_race_for_flag(RootSearch *self, const State *state);
/* Picks among the moves that keep a proved value. Returns MOVE_NONE if it finds none in time. */
Move root_search_choose_with_proof(RootSearch *self, const State *state, int value);
