/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Translates between libfanqi's types and one game's build of the search. */

#include "player.h"

#include "thinker.h"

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

struct Player {
  Evaluator *evaluator;
  Thinker *thinker;
  int table_bits;
  /* The last question, and its answer if it was an analysis. */
  State state;
  Trail trail;
  Verdict verdicts[MAX_MOVES];
};

static Player *
create(int noise)
{
  Player *self = g_new0(Player, 1);

  self->evaluator = evaluator_new(&shipped_network, NULL, noise);
  self->thinker = thinker_new(self->evaluator, MAX_TABLE_BITS);
  self->table_bits = MAX_TABLE_BITS;
  return self;
}

static void
destroy(Player *self)
{
  thinker_free(self->thinker);
  evaluator_free(self->evaluator);
  g_free(self);
}

static void
import_with_steps(Player *self, FanqiState *state)
{
  if (HAS_REPETITION && fanqi_state_get_previous(state) && fanqi_state_get_quiet(state) > 0)
    import_with_steps(self, fanqi_state_get_previous(state));
  else
    self->trail.length = 0;
  state_import(&self->state, state);
  trail_play(&self->trail, &self->state);
}

/* A question that is not timed starts from empty tables, as small as it can use. */
static Budget
begin(Player *self, FanqiState *state, Limits limits)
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
  }
  if (!limits.timed || table_bits != self->table_bits)
    thinker_clear(self->thinker, table_bits);
  self->table_bits = table_bits;
  import_with_steps(self, state);
  return budget;
}

static ActionValue
export_verdict(const Player *self, const Verdict *verdict)
{
  return (ActionValue){ verdict_get_score(verdict), move_to_action(verdict->move, &self->state),
                        verdict->proved };
}

/* Seeing the opening from a random side varies it at no cost in strength. */
static Verdict
choose_opening(Player *self, Budget budget)
{
  int symmetry = fanqi_request_random(budget.request, N_SYMMETRIES);
  State view;
  Verdict best;

  state_transform(&self->state, symmetry, &view);
  best = thinker_choose(self->thinker, &view, NULL, budget);
  foreach (point, self->state.face_down)
    if (point_transform((int)point, symmetry) == move_origin(best.move))
      return (Verdict){ move_make(point, point), best.value, best.proved };
  g_return_val_if_reached(best);
}

static ActionValue
choose(Player *self, FanqiState *state, Limits limits)
{
  Budget budget = begin(self, state, limits);
  Verdict best = self->state.open && limits.request && fanqi_request_get_work(limits.request) == 0
                     ? choose_opening(self, budget)
                     : thinker_choose(self->thinker, &self->state, &self->trail, budget);

  return export_verdict(self, &best);
}

static int
analyse(Player *self, FanqiState *state, Limits limits, ActionValue *values)
{
  Budget budget = begin(self, state, limits);
  int count = thinker_analyse(self->thinker, &self->state, &self->trail, budget, self->verdicts);

  for (int i = 0; i < count; i++)
    values[i] = export_verdict(self, &self->verdicts[i]);
  return count;
}

static int
find_line(Player *self, int index, FanqiAction *line)
{
  return thinker_find_line(self->thinker, &self->state, self->verdicts[index],
                           index < N_THOROUGH_LINES, line);
}

static Effort
get_effort(Player *self)
{
  return thinker_get_effort(self->thinker);
}

const PlayerFuncs PER_GAME(player_funcs) = {
  GAME_ID, create, destroy, choose, analyse, find_line, get_effort,
};
