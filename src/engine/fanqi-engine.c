/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-engine.h"

#include "fanqi-answer.h"
#include "fanqi-child.h"
#include "fanqi-paths.h"
#include "fanqi-text.h"
#include "fanqi-watchdog.h"

#include <glib/gi18n.h>

typedef enum {
  STATE_ABSENT,
  STATE_STARTING,
  STATE_IDLE,
  STATE_THINKING,
  STATE_STOPPING, /* The answer to come belongs to a cancelled request. */
} State;

typedef struct {
  FanqiAnswer answer;
  int milliseconds;
  GSource *cancel_source;
  gboolean is_settled;
  GError *error;
} Request;

struct _FanqiEngine {
  GObject parent_instance;

  GStrv argv;
  int grace;
  guint32 seed;
  gboolean has_seed;
  gboolean child_has_seed;
  char *log;

  State state;
  FanqiChild *child;
  GSource *watchdog;
  GTask *task; /* The latest request, until its callback runs. */
};

G_DEFINE_FINAL_TYPE(FanqiEngine, fanqi_engine, G_TYPE_OBJECT)
G_DEFINE_QUARK(fanqi - engine - error - quark, fanqi_engine_error)

static void advance(FanqiEngine *self);
static gboolean on_silence(gpointer user_data);

static void
request_free(gpointer data)
{
  Request *request = data;

  g_clear_error(&request->error);
  g_free(request);
}

static Request *
get_open_request(FanqiEngine *self)
{
  Request *request = self->task ? g_task_get_task_data(self->task) : NULL;

  return request && !request->is_settled ? request : NULL;
}

static gboolean
deliver(gpointer task)
{
  FanqiEngine *self = g_task_get_source_object(task);
  Request *request = g_task_get_task_data(task);
  gboolean is_latest = self->task == task;

  if (is_latest)
    g_clear_object(&self->task);

  if (!is_latest)
    g_task_return_new_error(task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "A newer request came");
  else if (request->error)
    g_task_return_error(task, g_steal_pointer(&request->error));
  else if (!g_task_return_error_if_cancelled(task))
    g_task_return_boolean(task, TRUE);
  return G_SOURCE_REMOVE;
}

/* Takes @error. The callback runs from a source of its own, so it may do anything to the engine. */
static void
settle(FanqiEngine *self, GError *error)
{
  Request *request = g_task_get_task_data(self->task);
  g_autoptr(GSource) source = g_idle_source_new();

  request->is_settled = TRUE;
  request->error = error;
  fanqi_source_clear(&request->cancel_source);
  g_task_attach_source(self->task, source, deliver);
}

static void
enter(FanqiEngine *self, State state, gint64 patience)
{
  self->state = state;
  fanqi_source_clear(&self->watchdog);
  if (patience > 0)
    self->watchdog = fanqi_watchdog_start(patience, on_silence, self);
}

static void
end_child(FanqiEngine *self)
{
  if (self->child)
    g_signal_handlers_disconnect_by_data(self->child, self);
  g_clear_object(&self->child);
  self->child_has_seed = FALSE;
  enter(self, STATE_ABSENT, 0);
}

/* A failed load or a Python exception names its cause only in the last line of the log. */
static GError *
explain(FanqiEngine *self, int code, const char *message)
{
  const char *line_break = strrchr(self->log, '\n');
  g_autofree char *last_line =
      fanqi_text_clean(line_break ? line_break : self->log, FANQI_TEXT_REMARK);
  gboolean ended = code == FANQI_ENGINE_ERROR_DIED || code == FANQI_ENGINE_ERROR_REPORTED;

  if (self->state == STATE_STARTING && ended) {
    if (code == FANQI_ENGINE_ERROR_DIED && !*last_line)
      return g_error_new_literal(FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_START, message);
    return g_error_new(FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_START,
                       _("The opponent could not start: %s"),
                       code == FANQI_ENGINE_ERROR_DIED ? last_line : message);
  }
  if (ended && *last_line)
    /* Translators: what went wrong with an opponent, then the last line that it printed. */
    return g_error_new(FANQI_ENGINE_ERROR, code, _("%s; its last output was “%s”"), message,
                       last_line);
  return g_error_new_literal(FANQI_ENGINE_ERROR, code, message);
}

/* A request that the child had not been asked yet is not to blame, and gets a new child. */
static void
fail(FanqiEngine *self, int code, const char *message)
{
  if (get_open_request(self) && (self->state == STATE_STARTING || self->state == STATE_THINKING)) {
    g_free(self->log);
    self->log = self->child ? fanqi_child_read_log(self->child) : g_strdup("");
    settle(self, explain(self, code, message));
  }
  end_child(self);
  advance(self);
}

static gboolean
on_silence(gpointer user_data)
{
  fail(user_data, FANQI_ENGINE_ERROR_SILENT, _("The opponent did not answer in time"));
  return G_SOURCE_REMOVE;
}

static void
on_child_failed(FanqiEngine *self, const GError *error)
{
  fail(self, error->code, error->message);
}

static void
take_action(FanqiEngine *self, const FanqiReply *reply)
{
  g_autoptr(GError) error = NULL;

  if (self->state == STATE_THINKING) {
    if (!fanqi_answer_close(&get_open_request(self)->answer, reply, &error)) {
      fail(self, error->code, error->message);
      return;
    }
    settle(self, NULL);
  }
  enter(self, STATE_IDLE, 0);
  advance(self);
}

static void
on_line(FanqiEngine *self, const char *line)
{
  FanqiReply reply = fanqi_protocol_parse_reply(line);
  g_autofree char *text = NULL;

  switch (reply.kind) {
  case FANQI_REPLY_READY:
    if (self->state == STATE_STARTING) {
      enter(self, STATE_IDLE, 0);
      advance(self);
    }
    break;
  case FANQI_REPLY_VALUE:
  case FANQI_REPLY_PROVED:
    if (self->state == STATE_THINKING)
      fanqi_answer_add(&get_open_request(self)->answer, &reply);
    break;
  case FANQI_REPLY_ACTION:
  case FANQI_REPLY_BAD_ACTION:
    if (self->state == STATE_THINKING || self->state == STATE_STOPPING)
      take_action(self, &reply);
    break;
  case FANQI_REPLY_ERROR:
    text = fanqi_text_clean(*reply.text ? reply.text : line, FANQI_TEXT_REMARK);
    fail(self, FANQI_ENGINE_ERROR_REPORTED, text);
    break;
  case FANQI_REPLY_UNKNOWN:
  default:
    break;
  }
}

static void
start_child(FanqiEngine *self)
{
  g_autoptr(GError) error = NULL;

  enter(self, STATE_STARTING, MAX(self->grace, FANQI_START_MILLISECONDS));
  self->child = fanqi_child_new((const char *const *)self->argv, &error);
  if (!self->child) {
    self->log[0] = '\0';
    settle(self, explain(self, FANQI_ENGINE_ERROR_REPORTED, error->message));
    end_child(self);
    return;
  }
  g_signal_connect_swapped(self->child, "line", G_CALLBACK(on_line), self);
  g_signal_connect_swapped(self->child, "failed", G_CALLBACK(on_child_failed), self);
}

static void
ask(FanqiEngine *self, const Request *request)
{
  g_autofree char *position = fanqi_position_to_string(&request->answer.position);
  g_autoptr(GString) text = g_string_new(NULL);

  if (self->has_seed && !self->child_has_seed)
    g_string_append_printf(text, "seed %u\n", self->seed);
  self->child_has_seed = TRUE;
  g_string_append_printf(text, "position %s\n%s %d\n", position,
                         request->answer.wants_values ? "analyse" : "go", request->milliseconds);

  fanqi_child_begin_turn(self->child);
  fanqi_child_send(self->child, text->str);
  enter(self, STATE_THINKING, (gint64)request->milliseconds + self->grace);
}

static void
advance(FanqiEngine *self)
{
  const Request *request = get_open_request(self);

  if (request && self->state == STATE_ABSENT)
    start_child(self);
  else if (request && self->state == STATE_IDLE)
    ask(self, request);
}

static void
abandon_request(FanqiEngine *self)
{
  if (get_open_request(self))
    settle(self, NULL);
  if (self->state == STATE_THINKING) {
    fanqi_child_send(self->child, "stop\n");
    enter(self, STATE_STOPPING, self->grace);
  }
}

static gboolean
on_cancelled(GCancellable *cancellable, gpointer task)
{
  abandon_request(g_task_get_source_object(task));
  return G_SOURCE_REMOVE;
}

static void
submit(FanqiEngine *self, const FanqiPosition *position, int milliseconds, gboolean wants_values,
       GTask *task)
{
  Request *request = g_new0(Request, 1);
  GCancellable *cancellable = g_task_get_cancellable(task);

  fanqi_answer_init(&request->answer, position, wants_values);
  request->milliseconds = MAX(milliseconds, 0);
  g_task_set_task_data(task, request, request_free);

  abandon_request(self);
  g_set_object(&self->task, task);
  if (g_cancellable_is_cancelled(cancellable)) {
    settle(self, NULL);
  } else if (cancellable) {
    request->cancel_source = g_cancellable_source_new(cancellable);
    g_task_attach_source(task, request->cancel_source, G_SOURCE_FUNC(on_cancelled));
  }
  advance(self);
}

static const FanqiAnalysis *
finish(GAsyncResult *result, GError **error)
{
  const Request *request = g_task_get_task_data(G_TASK(result));

  return g_task_propagate_boolean(G_TASK(result), error) ? &request->answer.analysis : NULL;
}

static void
fanqi_engine_finalize(GObject *object)
{
  FanqiEngine *self = FANQI_ENGINE(object);

  end_child(self);
  g_strfreev(self->argv);
  g_free(self->log);

  G_OBJECT_CLASS(fanqi_engine_parent_class)->finalize(object);
}

static void
fanqi_engine_class_init(FanqiEngineClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_engine_finalize;
}

static void
fanqi_engine_init(FanqiEngine *self)
{
  self->grace = FANQI_GRACE_MILLISECONDS;
  self->log = g_strdup("");
}

FanqiEngine *
fanqi_engine_new_for_plugin(const char *id)
{
  g_autofree char *cli = fanqi_paths_get(FANQI_PATH_CLI);

  return fanqi_engine_new_for_command((const char *[]){ cli, "engine", id, NULL });
}

FanqiEngine *
fanqi_engine_new_for_command(const char *const *argv)
{
  FanqiEngine *self = g_object_new(FANQI_TYPE_ENGINE, NULL);

  self->argv = g_strdupv((char **)argv);
  return self;
}

void
fanqi_engine_set_seed(FanqiEngine *self, guint32 seed)
{
  self->seed = seed;
  self->has_seed = TRUE;
  self->child_has_seed = FALSE;
}

void
fanqi_engine_set_grace(FanqiEngine *self, int milliseconds)
{
  self->grace = MAX(milliseconds, 1);
}

const char *
fanqi_engine_get_log(FanqiEngine *self)
{
  return self->log;
}

void
fanqi_engine_choose_async(FanqiEngine *self, const FanqiPosition *position, int milliseconds,
                          GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);

  submit(self, position, milliseconds, FALSE, task);
}

gboolean
fanqi_engine_choose_finish(FanqiEngine *self, GAsyncResult *result, FanqiAction *action,
                           GError **error)
{
  const FanqiAnalysis *found = finish(result, error);

  if (found)
    *action = found->values[0].action;
  return found != NULL;
}

void
fanqi_engine_analyse_async(FanqiEngine *self, const FanqiPosition *position, int milliseconds,
                           GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);

  submit(self, position, milliseconds, TRUE, task);
}

gboolean
fanqi_engine_analyse_finish(FanqiEngine *self, GAsyncResult *result, FanqiAnalysis *analysis,
                            GError **error)
{
  const FanqiAnalysis *found = finish(result, error);

  if (found)
    *analysis = *found;
  return found != NULL;
}
