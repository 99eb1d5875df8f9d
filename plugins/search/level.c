/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "level.h"

#include "search-engine.h"

/* On a busy machine, waiting for another thread to stop could cost a shorter turn its margin. */
#define LEAST_TIME_FOR_THREADS (90 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  GObject parent_instance;

  const Level *level;
  /* Those of the latest game. */
  const Handicap *handicap;
  SearchEngine *engine;
} Opponent;

typedef struct {
  GObjectClass parent_class;

  const Level *level;
} OpponentClass;

static int
count_threads(FanqiRequest *request)
{
  const char *text = g_getenv("FANQI_THREADS");
  guint64 threads;

  if (text && g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, &threads, NULL))
    return (int)threads;
  if (fanqi_request_get_deadline(request) - g_get_monotonic_time() < LEAST_TIME_FOR_THREADS)
    return 1;
  return (int)g_get_num_processors();
}

/* Makes the search engine ready for the request's game, and returns what it may spend. */
static Limits
prepare(Opponent *self, FanqiRequest *request)
{
  const FanqiVariant *variant = fanqi_state_get_variant(fanqi_request_get_state(request));
  const Handicap *handicap = &self->level->handicaps[fanqi_variant_get_game(variant)];
  gint64 nodes = fanqi_request_get_work(request);

  if (handicap != self->handicap) {
    g_clear_pointer(&self->engine, search_engine_free);
    self->engine = search_engine_new(handicap->noise);
    self->handicap = handicap;
  }

  if (handicap->nodes > 0 && (nodes == 0 || nodes > handicap->nodes))
    nodes = handicap->nodes;
  return (Limits){
    .nodes = nodes, .request = request, .timed = nodes == 0, .threads = count_threads(request)
  };
}

static FanqiAction *
answer(const Opponent *self, FanqiRequest *request, const ActionValue *best)
{
  SearchStats stats = search_engine_get_stats(self->engine);
  char score[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *info = g_strdup_printf(
      "depth %d nodes %" G_GINT64_FORMAT " score %s%s", stats.depth, stats.nodes,
      g_ascii_formatd(score, sizeof score, "%.3f", best->score), best->proved ? " proved" : "");

  fanqi_request_report_info(request, info);
  return fanqi_action_copy(&best->action);
}

static FanqiAction *
choose(FanqiStrategy *strategy, FanqiRequest *request, GError **error)
{
  Opponent *self = (Opponent *)strategy;
  Limits limits = prepare(self, request);
  ActionValue best = search_engine_choose(self->engine, fanqi_request_get_state(request), limits);

  return answer(self, request, &best);
}

static FanqiAction *
analyse(FanqiStrategy *strategy, FanqiRequest *request, GError **error)
{
  Opponent *self = (Opponent *)strategy;
  Limits limits = prepare(self, request);
  ActionValue values[FANQI_STATE_MAX_ACTIONS];
  int count = search_engine_analyse(self->engine, fanqi_request_get_state(request), limits, values);

  for (int i = 0; i < count; i++) {
    FanqiAction line[MAX_LINE];
    int length = search_engine_find_line(self->engine, i, line);

    fanqi_request_report_value(request, &values[i].action, values[i].score, values[i].proved);
    if (length > 1)
      fanqi_request_report_line(request, line, length);
  }
  return answer(self, request, &values[0]);
}

static void
opponent_finalize(GObject *object)
{
  Opponent *self = (Opponent *)object;

  g_clear_pointer(&self->engine, search_engine_free);

  G_OBJECT_CLASS(g_type_class_peek(G_TYPE_OBJECT))->finalize(object);
}

static void
opponent_class_init(gpointer klass, gpointer level)
{
  G_OBJECT_CLASS(klass)->finalize = opponent_finalize;
  ((OpponentClass *)klass)->level = level;
}

static void
opponent_init(GTypeInstance *instance, gpointer klass)
{
  Opponent *self = (Opponent *)instance;

  self->level = ((OpponentClass *)klass)->level;
}

static void
opponent_strategy_init(gpointer iface, gpointer level)
{
  FanqiStrategyInterface *strategy = iface;

  strategy->choose = choose;
  if (((const Level *)level)->handicaps[0].nodes == 0)
    strategy->analyse = analyse;
}

void
level_register(PeasObjectModule *module, const Level *level)
{
  const GTypeInfo info = {
    .class_size = sizeof(OpponentClass),
    .class_init = opponent_class_init,
    .class_data = level,
    .instance_size = sizeof(Opponent),
    .instance_init = opponent_init,
  };
  const GInterfaceInfo strategy = { opponent_strategy_init, NULL, (gpointer)level };
  GType type = g_type_register_static(G_TYPE_OBJECT, level->type_name, &info, G_TYPE_FLAG_FINAL);

  g_type_add_interface_static(type, FANQI_TYPE_STRATEGY, &strategy);
  fanqi_plugin_register_type(module, type);
}
