/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How much more a search may do: a number of nodes, a depth, a moment, and the host's request to
 * stop. */

#pragma once

#include <fanqi.h>

#define MAX_DEPTH 60
#define NODES_BETWEEN_POLLS 128
#define NODES_PER_MILLISECOND 3000

typedef struct {
  gint64 nodes;
  gint64 node_limit;
  /* 0 for MAX_DEPTH. */
  int depth_limit;
  gint64 deadline;
  gint64 next_poll;
  /* May be NULL, and then the clock is never read. */
  FanqiRequest *request;
  /* With a request, how many more threads may search. */
  int n_helpers;
  /* For a helper, what its leader sets to stop it. */
  const int *stop;
  gboolean spent;
} Budget;

#define BUDGET_OF_NODES(limit) ((Budget){ .node_limit = (limit) })
#define BUDGET_UNLIMITED BUDGET_OF_NODES(G_MAXINT64)

static inline gboolean
budget_allows_depth(const Budget *self, int depth)
{
  return depth <= MAX_DEPTH && (self->depth_limit == 0 || depth <= self->depth_limit);
}

static inline gboolean
budget_is_late(const Budget *self)
{
  if (!self->request)
    return FALSE;
  if (g_get_monotonic_time() >= self->deadline)
    return TRUE;
  return self->stop ? __atomic_load_n(self->stop, __ATOMIC_RELAXED)
                    : fanqi_request_should_stop(self->request);
}

/* Whether there is room for work that takes about as long as @nodes. */
static inline gboolean
budget_affords(const Budget *self, gint64 nodes)
{
  gint64 time = nodes * G_TIME_SPAN_MILLISECOND / NODES_PER_MILLISECOND;

  return !self->spent && self->node_limit - self->nodes >= nodes &&
         (!self->request || self->deadline - g_get_monotonic_time() >= time);
}

/* Counts one node, and tells whether to give up. */
static inline gboolean
budget_spend(Budget *self)
{
  self->spent |= ++self->nodes >= self->node_limit;
  if (self->request && self->nodes >= self->next_poll) {
    self->next_poll = self->nodes + NODES_BETWEEN_POLLS;
    self->spent |= budget_is_late(self);
  }
  return self->spent;
}

/* Cuts the budget to a share of what is left, and returns what budget_restore() needs. */
static inline Budget
budget_narrow(Budget *self, int percent)
{
  Budget whole = *self;

  self->node_limit = self->nodes + (self->node_limit - self->nodes) / 100 * percent;
  if (self->request) {
    gint64 now = g_get_monotonic_time();

    self->deadline = now + (self->deadline - now) / 100 * percent;
  }
  return whole;
}

static inline void
budget_restore(Budget *self, Budget whole)
{
  whole.nodes = self->nodes;
  *self = whole;
}
