/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "search.h"

/* search_position(), for the player whose move led to @next. A chain's links cost no depth. */
static inline int
search_after(Search *self, const State *next, int depth, int alpha, int beta)
{
  if (state_in_chain(next))
    return search_position(self, next, depth > 0 ? depth + 1 : 0, alpha, beta);
  return -search_position(self, next, depth, -beta, -alpha);
}

/* Searches the outcomes of a flip or a blind attack to @depth. */
int search_reveal(Search *self, const State *state, Move move, int depth, int alpha, int beta);
