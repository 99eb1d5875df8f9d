/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Translates between libfanqi's types and one game's build of the search. */

#include "game-engine.h"

#include "root-search.h"

#define MAX_TABLE_BITS 19
#define MIN_TABLE_BITS 12
/* Few nodes are stored, so a table needs one entry for about 2^this of them. */
#define NODES_PER_ENTRY_BITS 2
/* Time left for the answer to reach the host: a part of the turn, within these bounds. */
#define MARGIN_PERCENT 4
#define MARGIN_MIN (G_TIME_SPAN_MILLISECOND / 2)
#define MARGIN_MAX (40 * G_TIME_SPAN_MILLISECOND)
/* The best actions' lines are worth some search of their own. */
#define N_THOROUGH_LINES 4

struct GameEngine {
  Evaluator *evaluator;
  RootSearch *root;
  int table_bits;
  /* The last question, and its answer if it was an analysis. */
  State state;
  KeyHistory history;
  RootMove root_moves[MAX_MOVES];
};

static GameEngine *
create(const FanqiVariant *variant, int noise)
{
  GameEngine *self = g_new0(GameEngine, 1);

  self->evaluator = evaluator_new(network_for_variant(variant), NULL, noise);
  self->root = root_search_new(self->evaluator, MAX_TABLE_BITS);
  self->table_bits = MAX_TABLE_BITS;
  return self;
}

static void
destroy(GameEngine *self)
{
  root_search_free(self->root);
  evaluator_free(self->evaluator);
  g_free(self);
}

/* A question that is not timed starts from empty tables, as small as it can use. */
static Budget
begin(GameEngine *self, FanqiState *state, Limits limits)
{
  Budget budget = { .node_limit = limits.nodes > 0 ? limits.nodes : G_MAXINT64,
                    .depth_limit = limits.depth,
                    .request = limits.request };
  int wanted_bits = last_bit((guint64)budget.node_limit) - NODES_PER_ENTRY_BITS;
  int table_bits = CLAMP(wanted_bits, MIN_TABLE_BITS, MAX_TABLE_BITS);

  if (limits.request) {
    gint64 deadline = fanqi_request_get_deadline(limits.request);
    gint64 margin = (deadline - g_get_monotonic_time()) / 100 * MARGIN_PERCENT;

    budget.deadline = deadline - CLAMP(margin, MARGIN_MIN, MARGIN_MAX);
    if (limits.timed)
      budget.n_helpers = CLAMP(limits.threads, 1, MAX_THREADS) - 1;
  }
  if (!limits.timed || table_bits != self->table_bits)
    root_search_clear(self->root, table_bits);
  self->table_bits = table_bits;
  key_history_import(&self->history, &self->state, state);
  return budget;
}

static ActionValue
export_move(const GameEngine *self, const RootMove *root_move)
{
  return (ActionValue){ root_move_get_score(root_move),
                        move_to_action(root_move->move, &self->state), root_move->proved };
}

/* Seeing the opening from a random side varies it at no cost in strength. */
static RootMove
choose_opening(GameEngine *self, Budget budget)
{
  int symmetry = fanqi_request_random(budget.request, N_SYMMETRIES);
  State view;
  RootMove best;

  state_transform(&self->state, symmetry, &view);
  best = root_search_choose(self->root, &view, NULL, budget);
  foreach (point, self->state.face_down)
    if (point_transform((int)point, symmetry) == move_origin(best.move))
      return (RootMove){ move_make(point, point), best.value, best.proved };
  g_return_val_if_reached(best);
}

static ActionValue
choose(GameEngine *self, FanqiState *state, Limits limits)
{
  Budget budget = begin(self, state, limits);
  RootMove best = self->state.open && limits.request && fanqi_request_get_work(limits.request) == 0
                      ? choose_opening(self, budget)
                      : root_search_choose(self->root, &self->state, &self->history, budget);

  return export_move(self, &best);
}

static int
analyse(GameEngine *self, FanqiState *state, Limits limits, ActionValue *values)
{
  Budget budget = begin(self, state, limits);
  int count =
      root_search_analyse(self->root, &self->state, &self->history, budget, self->root_moves);

  for (int i = 0; i < count; i++)
    values[i] = export_move(self, &self->root_moves[i]);
  return count;
}

static int
find_line(GameEngine *self, int index, FanqiAction *line)
{
  return root_search_find_line(self->root, &self->state, self->root_moves[index],
                               index < N_THOROUGH_LINES, line);
}

static SearchStats
get_stats(GameEngine *self)
{
  return root_search_get_stats(self->root);
}

const GameEngineFuncs PER_GAME(engine_funcs) = {
  create, destroy, choose, analyse, find_line, get_stats,
};
