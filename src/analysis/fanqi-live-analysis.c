/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-live-analysis.h"

#include "fanqi-analyst.h"

/* From a first answer that seems instant, to half a minute in all. The limit is time, because a
 * search that is limited by work uses only one processor. */
#define FIRST_MILLISECONDS 10
#define GROWTH 3
#define MOST_MILLISECONDS 25000

struct _FanqiLiveAnalysis {
  GObject parent_instance;

  FanqiState *state;
  gboolean running;
  char *error;

  GCancellable *request; /* NULL unless it is thinking. */
  FanqiAnalysis *analysis;
  int milliseconds; /* What the analysis was given. */
};

G_DEFINE_FINAL_TYPE(FanqiLiveAnalysis, fanqi_live_analysis, G_TYPE_OBJECT)

enum {
  PROP_STATE = 1,
  PROP_RUNNING,
  PROP_THINKING,
  PROP_ERROR,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static void on_analysed(GObject *source, GAsyncResult *result, gpointer user_data);

static void
set_error(FanqiLiveAnalysis *self, const char *message)
{
  if (g_strcmp0(self->error, message) == 0)
    return;
  g_free(self->error);
  self->error = g_strdup(message);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ERROR]);
}

static int
get_next_time(FanqiLiveAnalysis *self)
{
  return self->analysis ? self->milliseconds * GROWTH : FIRST_MILLISECONDS;
}

static gboolean
has_more_to_find(FanqiLiveAnalysis *self)
{
  if (!self->state || fanqi_state_get_result(self->state) != FANQI_RESULT_PLAYING ||
      get_next_time(self) > MOST_MILLISECONDS)
    return FALSE;
  for (int i = 0; self->analysis && i < self->analysis->n_values; i++)
    if (!self->analysis->values[i].proved)
      return TRUE;
  return !self->analysis;
}

/* Drops the request under way, and makes the next one if there is any. */
static void
think_on(FanqiLiveAnalysis *self)
{
  gboolean was_thinking = self->request != NULL;

  g_cancellable_cancel(self->request);
  g_clear_object(&self->request);

  if (self->running && !self->error && has_more_to_find(self)) {
    self->request = g_cancellable_new();
    fanqi_analyst_ask_async(self->state, (FanqiLimit){ .milliseconds = get_next_time(self) },
                            FANQI_PRIORITY_NORMAL, self->request, on_analysed, self);
  }
  if (was_thinking != (self->request != NULL))
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_THINKING]);
}

static void
on_analysed(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GError) error = NULL;
  FanqiAnalysis *analysis = fanqi_analyst_ask_finish(result, &error);
  g_autoptr(FanqiLiveAnalysis) self = NULL;

  /* Only after a cancellation may the object be gone. */
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  self = g_object_ref(user_data);
  if (analysis) {
    self->milliseconds = get_next_time(self);
    g_clear_pointer(&self->analysis, fanqi_analysis_unref);
    self->analysis = analysis;
  } else {
    set_error(self, error->message);
  }
  think_on(self);
  if (analysis)
    g_signal_emit(self, changed_signal, 0);
}

static void
fanqi_live_analysis_dispose(GObject *object)
{
  FanqiLiveAnalysis *self = FANQI_LIVE_ANALYSIS(object);

  g_cancellable_cancel(self->request);
  g_clear_object(&self->request);
  g_clear_pointer(&self->analysis, fanqi_analysis_unref);
  g_clear_pointer(&self->state, fanqi_state_unref);
  g_clear_pointer(&self->error, g_free);

  G_OBJECT_CLASS(fanqi_live_analysis_parent_class)->dispose(object);
}

static void
fanqi_live_analysis_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  FanqiLiveAnalysis *self = FANQI_LIVE_ANALYSIS(object);

  if (id == PROP_STATE)
    g_value_set_boxed(value, self->state);
  else if (id == PROP_RUNNING)
    g_value_set_boolean(value, self->running);
  else if (id == PROP_THINKING)
    g_value_set_boolean(value, fanqi_live_analysis_is_thinking(self));
  else
    g_value_set_string(value, self->error);
}

static void
fanqi_live_analysis_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id == PROP_STATE)
    fanqi_live_analysis_set_state(FANQI_LIVE_ANALYSIS(object), g_value_get_boxed(value));
  else
    fanqi_live_analysis_set_running(FANQI_LIVE_ANALYSIS(object), g_value_get_boolean(value));
}

static void
fanqi_live_analysis_class_init(FanqiLiveAnalysisClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->dispose = fanqi_live_analysis_dispose;
  object_class->get_property = fanqi_live_analysis_get_property;
  object_class->set_property = fanqi_live_analysis_set_property;

  properties[PROP_STATE] = g_param_spec_boxed("state", NULL, NULL, FANQI_TYPE_STATE, writable);
  properties[PROP_RUNNING] = g_param_spec_boolean("running", NULL, NULL, FALSE, writable);
  properties[PROP_THINKING] = g_param_spec_boolean("thinking", NULL, NULL, FALSE, readable);
  properties[PROP_ERROR] = g_param_spec_string("error", NULL, NULL, NULL, readable);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  changed_signal = g_signal_new("changed", FANQI_TYPE_LIVE_ANALYSIS, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
fanqi_live_analysis_init(FanqiLiveAnalysis *self)
{
}

FanqiLiveAnalysis *
fanqi_live_analysis_new(void)
{
  return g_object_new(FANQI_TYPE_LIVE_ANALYSIS, NULL);
}

void
fanqi_live_analysis_set_state(FanqiLiveAnalysis *self, FanqiState *state)
{
  g_autoptr(FanqiAnalysis) outdated = NULL;

  if (state == self->state)
    return;

  outdated = g_steal_pointer(&self->analysis);
  g_clear_pointer(&self->state, fanqi_state_unref);
  self->state = state ? fanqi_state_ref(state) : NULL;
  set_error(self, NULL);
  think_on(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_STATE]);
  if (outdated)
    g_signal_emit(self, changed_signal, 0);
}

void
fanqi_live_analysis_set_running(FanqiLiveAnalysis *self, gboolean running)
{
  if (self->running == !!running)
    return;

  self->running = !!running;
  set_error(self, NULL);
  think_on(self);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_RUNNING]);
}

gboolean
fanqi_live_analysis_is_thinking(FanqiLiveAnalysis *self)
{
  return self->request != NULL;
}

const char *
fanqi_live_analysis_get_error(FanqiLiveAnalysis *self)
{
  return self->error;
}

FanqiAnalysis *
fanqi_live_analysis_get(FanqiLiveAnalysis *self)
{
  return self->analysis;
}
