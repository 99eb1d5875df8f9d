/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "hash-table.h"
#include "search.h"

#define EVALUATION_CACHE_SIZE (1 << 15)

struct Search {
  Evaluator *evaluator;
  Solver *solver;
  Budget *budget;
  gboolean selective;
  /* A helper has its leader's. */
  HashTable table;
  gboolean owns_table;
  /* While several threads search, the moves that each is in, by hash. Otherwise NULL. */
  guint32 *busy;
  KeyHistory history;
  /* Whether the history may spoil the wins and losses that earlier turns stored. */
  gboolean doubts_old_proofs;
  /* The value of a repetition with pieces still face down, by the side to act. */
  int early_draws[2];
  /* The top 48 bits of a key, and the evaluation below them. */
  guint64 evaluations[EVALUATION_CACHE_SIZE];
};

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
