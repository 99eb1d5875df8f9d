/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "helper-threads.h"

struct Helper {
  Helpers *team;
  int index;
  Evaluator *evaluator;
  Search *search;
  Budget budget;
  GThread *thread;
};

/* The leader goes from the best move down, so each helper goes up, from a place of its own. */
static void
value_every_move(Helper *self, int depth)
{
  const State *state = &self->team->state;
  Candidate candidates[MAX_MOVES];
  int count = search_rank_moves(self->search, state, candidates);
  int start = count * self->index / self->budget.n_helpers;

  for (int i = 0; i < count && !self->budget.spent; i++)
    search_move(self->search, state, candidates[count - 1 - (start + i) % count].move, depth,
                -VALUE_WIN, VALUE_WIN);
}

static gpointer
run(gpointer data)
{
  Helper *self = data;
  Move move;

  for (int depth = 1; !self->budget.spent; depth++) {
    int wanted = __atomic_load_n(&self->team->depth, __ATOMIC_RELAXED);

    depth = MAX(depth, wanted);
    if (!budget_allows_depth(&self->budget, depth))
      break;
    if (self->team->values_every_move)
      value_every_move(self, depth);
    else
      search_best_move(self->search, &self->team->state, depth, &move);
  }
  return NULL;
}

static Helper *
helper_new(Helpers *team, int index, const Evaluator *evaluator)
{
  Helper *self = g_new0(Helper, 1);

  self->team = team;
  self->index = index;
  self->evaluator = evaluator_copy(evaluator);
  self->search = search_new_helper(self->evaluator, &self->budget);
  return self;
}

void
helpers_start(Helpers *self, Search *leader, const Evaluator *evaluator, const Budget *budget,
              const State *state, gboolean values_every_move)
{
  self->leader = leader;
  self->stop = FALSE;
  self->depth = 1;
  self->state = *state;
  self->values_every_move = values_every_move;

  for (self->n_running = 0; self->n_running < budget->n_helpers; self->n_running++) {
    Helper *helper = self->all[self->n_running];

    if (!helper)
      helper = self->all[self->n_running] = helper_new(self, self->n_running, evaluator);
    helper->budget = *budget;
    helper->budget.nodes = helper->budget.next_poll = 0;
    helper->budget.stop = &self->stop;
    search_follow(helper->search, leader);
    search_share_work(helper->search, self->busy);
    search_share_work(leader, self->busy);
    /* If the system has no thread to give, the search goes on with fewer. */
    helper->thread = g_thread_try_new("search", run, helper, NULL);
    if (!helper->thread)
      break;
  }
}

gint64
helpers_stop(Helpers *self)
{
  gint64 nodes = 0;

  __atomic_store_n(&self->stop, TRUE, __ATOMIC_RELAXED);
  for (int i = 0; i < self->n_running; i++) {
    g_thread_join(self->all[i]->thread);
    nodes += self->all[i]->budget.nodes;
  }
  self->n_running = 0;
  search_share_work(self->leader, NULL);
  return nodes;
}

void
helpers_clear(Helpers *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS(self->all) && self->all[i]; i++) {
    search_free(self->all[i]->search);
    evaluator_free(self->all[i]->evaluator);
    g_clear_pointer(&self->all[i], g_free);
  }
}
