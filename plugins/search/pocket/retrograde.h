/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Solves an ending by working back from the quiet limit, through every layout of its pieces at
 * once. That takes the same time however hard the position is, and keeps nothing. */

#pragma once

#include "solver.h"

#define RETROGRADE_PIECES 6

/* How many nodes of a search take as long. */
gint64 retrograde_count_nodes(const State *state);

/* Tells for each move whether the actor reaches @goal with it. FALSE if the time runs out first. */
gboolean retrograde_solve(const State *state, Goal goal, const Budget *budget, const Move *moves,
                          int n_moves, gboolean *reaches);
