/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Making a search, and telling it about the turn. */

#include "search-private.h"

Search *
search_new(Evaluator *evaluator, Solver *solver, Budget *budget, int table_bits, gboolean selective)
{
  Search *self = g_new0(Search, 1);

  self->evaluator = evaluator;
  self->solver = solver;
  self->budget = budget;
  self->selective = selective;
  self->table.size = (gsize)1 << table_bits;
  self->table.slots = g_new0(Slot, self->table.size);
  self->owns_table = TRUE;
  return self;
}

Search *
search_new_helper(Evaluator *evaluator, Budget *budget)
{
  Search *self = g_new0(Search, 1);

  self->evaluator = evaluator;
  self->budget = budget;
  return self;
}

void
search_follow(Search *self, const Search *leader)
{
  self->solver = leader->solver;
  self->selective = leader->selective;
  self->table = leader->table;
  search_set_history(self, &leader->history);
  search_set_contempt(self, 1, leader->early_draws[0]);
}

void
search_share_work(Search *self, guint32 *busy)
{
  self->busy = busy;
}

void
search_free(Search *self)
{
  if (self->owns_table)
    g_free(self->table.slots);
  g_free(self);
}

void
search_clear(Search *self, int table_bits)
{
  self->table = (HashTable){ self->table.slots, (gsize)1 << table_bits };
  memset(self->table.slots, 0, self->table.size * sizeof(Slot));
}

void
search_begin_turn(Search *self)
{
  self->table.generation++;
}

void
search_set_history(Search *self, const KeyHistory *history)
{
  if (!HAS_REPETITION)
    return;
  self->history = *history;
  self->doubts_old_proofs = FALSE;
  for (int i = 0; i < history->n_played; i++)
    self->doubts_old_proofs |= key_history_spoils_win(history, i);
}

void
search_set_contempt(Search *self, int side, int contempt)
{
  self->early_draws[side] = -contempt;
  self->early_draws[!side] = contempt;
}
