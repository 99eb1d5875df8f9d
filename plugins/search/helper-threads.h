/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Other threads search the same position, and help only by filling the hash table. They
 * exist only during a search. */

#pragma once

#include "search-engine.h"
#include "search.h"

typedef struct Helper Helper;

typedef struct {
  Helper *all[MAX_THREADS - 1];
  int n_running;
  Search *leader;
  guint32 busy[N_BUSY_SLOTS];
  int stop;
  /* The depth that the leader is searching. */
  int depth;
  State state;
  gboolean values_every_move;
} Helpers;

/* Starts as many as @budget allows. With @values_every_move they search as an analysis does. */
void helpers_start(Helpers *self, Search *leader, const Evaluator *evaluator, const Budget *budget,
                   const State *state, gboolean values_every_move);
/* Waits for them to end, and returns how many nodes they searched. */
gint64 helpers_stop(Helpers *self);
void helpers_clear(Helpers *self);

static inline void
helpers_set_depth(Helpers *self, int depth)
{
  __atomic_store_n(&self->depth, depth, __ATOMIC_RELAXED);
}
