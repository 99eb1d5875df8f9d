/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What moves are worth without a search. */

#pragma once

#include "search-private.h"

static inline int
evaluate_move(Search *self, const State *state, Move move)
{
  State next;

  state_move(state, move, &next);
  return value_for_mover(&next, search_evaluate(self, &next));
}

/* Lists the reveals, with the network's estimate of each one's mean. */
static inline int
estimate_reveals(Search *self, const State *state, Move *moves, int *values)
{
  int count = state->pool ? state_list_reveals(state, moves) : 0;

  self->budget->nodes += count;
  if (count != 0)
    evaluate_reveals(self->evaluator, state, moves, count, values);
  return count;
}
