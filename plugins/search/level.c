/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "level.h"

#include "thinker.h"

#define TIMED_TABLE_BITS 19
#define COUNTED_TABLE_BITS 12
/* Time left for the answer to reach the host: a part of the turn, within these bounds. */
#define MARGIN_PERCENT 4
#define MARGIN_MIN (G_TIME_SPAN_MILLISECOND / 2)
#define MARGIN_MAX (40 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  GObject parent_instance;

  const Level *level;
  Judge *judge;
  Thinker *thinker;
} Player;

typedef struct {
  GObjectClass parent_class;

  const Level *level;
} PlayerClass;

static Budget
plan_budget(const Player *self, FanqiRequest *request)
{
  gint64 deadline = fanqi_request_get_deadline(request);
  gint64 margin = (deadline - g_get_monotonic_time()) / 100 * MARGIN_PERCENT;

  return (Budget){
    .node_limit = self->level->nodes > 0 ? self->level->nodes : G_MAXINT64,
    .deadline = deadline - CLAMP(margin, MARGIN_MIN, MARGIN_MAX),
    .request = request,
  };
}

static FanqiAction *
answer(const Player *self, FanqiRequest *request, const State *state, const Verdict *best)
{
  Effort effort = thinker_get_effort(self->thinker);
  FanqiAction action = move_to_action(best->move, state);
  char score[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *info =
      g_strdup_printf("depth %d nodes %" G_GINT64_FORMAT " score %s%s", effort.depth, effort.nodes,
                      g_ascii_formatd(score, sizeof score, "%.3f", verdict_get_score(best)),
                      best->proved ? " proved" : "");

  fanqi_request_report_info(request, info);
  return fanqi_action_copy(&action);
}

static FanqiAction *
choose(FanqiStrategy *strategy, FanqiRequest *request, GError **error)
{
  Player *self = (Player *)strategy;
  State state, view;
  Verdict best;
  int symmetry;

  /* Seeing the opening from a random side varies it at no cost in strength. */
  state_import(&state, fanqi_request_get_position(request));
  symmetry = state.open ? fanqi_request_random(request, N_SYMMETRIES) : 0;
  state_transform(&state, symmetry, &view);

  if (self->level->nodes > 0)
    thinker_forget(self->thinker);
  best = thinker_choose(self->thinker, &view, plan_budget(self, request));

  foreach (point, state.face_down) {
    int seen = point_transform((int)point, symmetry);

    if (best.move == move_make(seen, seen)) {
      best.move = move_make(point, point);
      break;
    }
  }
  return answer(self, request, &state, &best);
}

static FanqiAction *
analyse(FanqiStrategy *strategy, FanqiRequest *request, GError **error)
{
  Player *self = (Player *)strategy;
  Verdict verdicts[FANQI_MAX_ACTIONS];
  State state;
  int count;

  state_import(&state, fanqi_request_get_position(request));
  count = thinker_analyse(self->thinker, &state, plan_budget(self, request), verdicts);
  for (int i = 0; i < count; i++) {
    FanqiAction action = move_to_action(verdicts[i].move, &state);

    fanqi_request_report_value(request, &action, verdict_get_score(&verdicts[i]),
                               verdicts[i].proved);
  }
  return answer(self, request, &state, &verdicts[0]);
}

static void
player_finalize(GObject *object)
{
  Player *self = (Player *)object;

  thinker_free(self->thinker);
  judge_free(self->judge);

  G_OBJECT_CLASS(g_type_class_peek(G_TYPE_OBJECT))->finalize(object);
}

static void
player_class_init(gpointer klass, gpointer level)
{
  G_OBJECT_CLASS(klass)->finalize = player_finalize;
  ((PlayerClass *)klass)->level = level;
}

static void
player_init(GTypeInstance *instance, gpointer klass)
{
  Player *self = (Player *)instance;

  self->level = ((PlayerClass *)klass)->level;
  self->judge = self->level->make_judge
                    ? self->level->make_judge()
                    : network_judge_new(&shipped_network, NULL, self->level->noise);
  self->thinker =
      thinker_new(self->judge, self->level->nodes > 0 ? COUNTED_TABLE_BITS : TIMED_TABLE_BITS);
}

static void
player_strategy_init(gpointer iface, gpointer level)
{
  FanqiStrategyInterface *strategy = iface;

  strategy->choose = choose;
  if (((const Level *)level)->nodes == 0)
    strategy->analyse = analyse;
}

void
level_register(PeasObjectModule *module, const Level *level)
{
  const GTypeInfo info = {
    .class_size = sizeof(PlayerClass),
    .class_init = player_class_init,
    .class_data = level,
    .instance_size = sizeof(Player),
    .instance_init = player_init,
  };
  const GInterfaceInfo strategy = { player_strategy_init, NULL, (gpointer)level };
  GType type = g_type_register_static(G_TYPE_OBJECT, level->type_name, &info, G_TYPE_FLAG_FINAL);

  g_type_add_interface_static(type, FANQI_TYPE_STRATEGY, &strategy);
  fanqi_plugin_register_type(module, type);
}
