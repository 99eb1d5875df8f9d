/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-computer.h"

/* A busy machine alone can delay an answer by this much. */
#define LATE_MILLISECONDS 250

struct _FanqiComputer {
  FanqiPlayer parent_instance;

  FanqiCatalog *catalog;
  char *id;

  FanqiEngine *engine;
  FanqiLimit limit;
  gboolean has_answered;
  gint64 late_after;
  int n_late;
};

G_DEFINE_FINAL_TYPE(FanqiComputer, fanqi_computer, FANQI_TYPE_PLAYER)

/* The id may come from a file, so nothing is started that the catalog does not list. */
static gboolean
prepare_plugin(FanqiComputer *self, const FanqiVariant *variant, GError **error)
{
  FanqiOpponent *opponent = fanqi_catalog_lookup(self->catalog, self->id);

  /* What is wrong with a plugin's files does not say whose they are. */
  if (opponent && fanqi_opponent_get_problem(opponent)) {
    g_propagate_error(error, fanqi_engine_error_new_start(fanqi_opponent_get_name(opponent),
                                                          fanqi_opponent_get_problem(opponent)));
    return FALSE;
  }
  if (!fanqi_catalog_find_usable(self->catalog, self->id, variant, error))
    return FALSE;
  if (!self->engine)
    self->engine = fanqi_engine_new_for_opponent(opponent, self->id);
  fanqi_engine_set_name(self->engine, fanqi_opponent_get_name(opponent));
  fanqi_engine_set_seed(self->engine, g_random_int());
  self->limit.milliseconds = fanqi_opponent_get_think_time(opponent);
  return TRUE;
}

static void
on_chosen(GObject *engine, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GTask) task = user_data;
  FanqiComputer *self = g_task_get_source_object(task);
  GError *error = NULL;
  FanqiAction action;

  if (!fanqi_engine_choose_finish(FANQI_ENGINE(engine), result, &action, &error)) {
    g_task_return_error(task, error);
    return;
  }
  /* The first answer also waited for the process to start, and work takes as long as it takes. */
  if (self->has_answered && self->limit.work == 0 && g_get_monotonic_time() > self->late_after)
    self->n_late++;
  self->has_answered = TRUE;
  fanqi_player_return_action(task, &action);
}

static void
choose(FanqiPlayer *player, FanqiState *state, FanqiTimeControl control, gint64 time_left,
       GTask *task)
{
  FanqiComputer *self = FANQI_COMPUTER(player);
  GError *error = NULL;
  FanqiLimit limit;

  if (self->catalog && !prepare_plugin(self, fanqi_state_get_variant(state), &error)) {
    g_task_return_error(task, error);
    return;
  }

  limit = self->limit;
  if (time_left >= 0)
    limit.milliseconds =
        (int)MIN(limit.milliseconds,
                 fanqi_time_control_get_budget(control, time_left) / G_TIME_SPAN_MILLISECOND + 1);
  if (control.kind == FANQI_TIME_PER_GAME)
    limit.clock_milliseconds = (int)(time_left / G_TIME_SPAN_MILLISECOND) + 1;
  /* An engine that is told its clock decides for itself how long to think. */
  self->late_after = limit.clock_milliseconds > 0
                         ? G_MAXINT64
                         : g_get_monotonic_time() +
                               (limit.milliseconds + LATE_MILLISECONDS) * G_TIME_SPAN_MILLISECOND;
  fanqi_engine_choose_async(self->engine, state, limit, g_task_get_cancellable(task), on_chosen,
                            g_object_ref(task));
}

static void
fanqi_computer_finalize(GObject *object)
{
  FanqiComputer *self = FANQI_COMPUTER(object);

  g_clear_object(&self->engine);
  g_clear_object(&self->catalog);
  g_free(self->id);

  G_OBJECT_CLASS(fanqi_computer_parent_class)->finalize(object);
}

static void
fanqi_computer_class_init(FanqiComputerClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_computer_finalize;
  FANQI_PLAYER_CLASS(klass)->choose = choose;
  FANQI_PLAYER_CLASS(klass)->is_paced = TRUE;
}

static void
fanqi_computer_init(FanqiComputer *self)
{
}

FanqiPlayer *
fanqi_computer_new(FanqiEngine *engine, FanqiLimit limit)
{
  FanqiComputer *self = g_object_new(FANQI_TYPE_COMPUTER, NULL);

  self->engine = g_object_ref(engine);
  self->limit = limit;
  return FANQI_PLAYER(self);
}

FanqiPlayer *
fanqi_computer_new_for_plugin(FanqiCatalog *catalog, const char *id)
{
  FanqiComputer *self = g_object_new(FANQI_TYPE_COMPUTER, NULL);

  self->catalog = g_object_ref(catalog);
  self->id = g_strdup(id);
  return FANQI_PLAYER(self);
}

int
fanqi_computer_count_late_answers(FanqiComputer *self)
{
  return self->n_late;
}
