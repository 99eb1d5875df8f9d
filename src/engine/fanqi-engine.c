/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-engine-private.h"

#include "fanqi-answer.h"
#include "fanqi-text.h"
#include "fanqi-watchdog.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FanqiEngine, fanqi_engine, G_TYPE_OBJECT)

static void advance(FanqiEngine *self);
static gboolean on_silence(gpointer user_data);

static void
request_free(gpointer data)
{
  Request *request = data;

  g_clear_pointer(&request->analysis, fanqi_analysis_unref);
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
enter(FanqiEngine *self, State state, gint64 timeout)
{
  self->state = state;
  fanqi_source_clear(&self->watchdog);
  if (timeout > 0)
    self->watchdog = fanqi_watchdog_start(timeout, on_silence, self);
}

static void
end_child(FanqiEngine *self)
{
  if (self->child)
    g_signal_handlers_disconnect_by_data(self->child, self);
  g_clear_object(&self->child);
  g_clear_pointer(&self->mgtp, fanqi_mgtp_client_free);
  g_clear_pointer(&self->games, g_free);
  g_clear_pointer(&self->rules, g_free);
  self->child_has_seed = FALSE;
  enter(self, STATE_ABSENT, 0);
}

/* A failed load or a Python exception names its cause only in the last line of the log. */
static GError *
explain(FanqiEngine *self, const GError *error)
{
  const char *line_break = strrchr(self->log, '\n');
  g_autofree char *last_line =
      fanqi_text_clean(line_break ? line_break : self->log, FANQI_TEXT_REMARK);
  gboolean died = error->code == FANQI_ENGINE_ERROR_DIED;

  if (died && self->state == STATE_STARTING)
    return *last_line
               ? fanqi_engine_error_new_start(self->name, last_line)
               : g_error_new_literal(FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_START, error->message);
  if (*last_line && (died || error->code == FANQI_ENGINE_ERROR_REPORTED))
    /* Translators: what went wrong with an opponent, then the last line that it printed. */
    return g_error_new(FANQI_ENGINE_ERROR, error->code, _("%s; its last output was “%s”"),
                       error->message, last_line);
  return g_error_copy(error);
}

/* A request that the child had not been asked yet is not to blame, and gets a new child. */
static void
fail(FanqiEngine *self, const GError *error)
{
  if (get_open_request(self) && (self->state == STATE_STARTING || self->state == STATE_THINKING)) {
    g_free(self->log);
    self->log = fanqi_child_read_log(self->child);
    if (self->transcript) {
      fanqi_transcript_add(self->transcript, FANQI_TRANSCRIPT_FAILURE, self->log);
      fanqi_transcript_add(self->transcript, FANQI_TRANSCRIPT_FAILURE, error->message);
    }
    settle(self, explain(self, error));
  }
  end_child(self);
  advance(self);
}

static gboolean
on_silence(gpointer user_data)
{
  FanqiEngine *self = user_data;
  g_autoptr(GError) error = fanqi_engine_error_new_silent(self->name);

  fail(self, error);
  return G_SOURCE_REMOVE;
}

static void
take_error(FanqiEngine *self, const char *text)
{
  g_autofree char *cause = fanqi_text_clean(text, FANQI_TEXT_REMARK);
  g_autoptr(GError) error = self->state == STATE_STARTING
                                ? fanqi_engine_error_new_start(self->name, cause)
                                /* Translators: the name of a computer opponent, then the cause. */
                                : g_error_new(FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_REPORTED,
                                              _("%s failed: %s"), self->name, cause);

  fail(self, error);
}

static void
become_idle(FanqiEngine *self)
{
  enter(self, STATE_IDLE, 0);
  advance(self);
}

static void
take_answer(FanqiEngine *self, const Request *request, const FanqiReply *reply)
{
  gboolean wants_values = g_str_equal(request->command, "analyse");
  g_autoptr(GError) error = NULL;

  if (reply->kind != FANQI_REPLY_ACTION) {
    fanqi_answer_add(request->analysis, reply);
  } else if (fanqi_answer_close(request->analysis, reply, wants_values, self->name, &error)) {
    settle(self, NULL);
    become_idle(self);
  } else {
    fail(self, error);
  }
}

static void
on_line(FanqiEngine *self, const char *line)
{
  const Request *asked = self->state == STATE_THINKING ? get_open_request(self) : NULL;
  FanqiReply reply = fanqi_engine_read_reply(self, asked, line);

  if (reply.kind == FANQI_REPLY_ERROR) {
    take_error(self, *reply.text ? reply.text : line);
  } else if (asked) {
    take_answer(self, asked, &reply);
  } else if (self->state == STATE_STARTING && reply.kind == FANQI_REPLY_GAMES) {
    g_free(self->games);
    self->games = g_strdup(reply.text);
  } else if (self->state == STATE_STARTING && reply.kind == FANQI_REPLY_RULES) {
    g_free(self->rules);
    self->rules = g_strdup(reply.text);
  } else if ((self->state == STATE_STARTING && reply.kind == FANQI_REPLY_READY) ||
             (self->state == STATE_STOPPING && reply.kind == FANQI_REPLY_ACTION)) {
    become_idle(self);
  }
}

static void
start_child(FanqiEngine *self)
{
  g_autoptr(GError) error = NULL;

  self->child = fanqi_child_new(self->program, self->name, self->transcript, &error);
  if (!self->child) {
    self->log[0] = '\0';
    settle(self, fanqi_engine_error_new_start(self->name, error->message));
    return;
  }
  enter(self, STATE_STARTING, MAX(self->grace, FANQI_START_MILLISECONDS));
  g_signal_connect_swapped(self->child, "line", G_CALLBACK(on_line), self);
  g_signal_connect_swapped(self->child, "failed", G_CALLBACK(fail), self);
  if (self->program->protocol == FANQI_PROTOCOL_MGTP) {
    self->games = g_strdup("banqi");
    self->mgtp = fanqi_mgtp_client_new();
    fanqi_engine_continue_mgtp(self);
  }
}

static void
ask(FanqiEngine *self, const Request *request)
{
  GError *error = NULL;
  gint64 timeout = fanqi_engine_send_request(self, request, &error);

  if (error)
    settle(self, error);
  else
    enter(self, STATE_THINKING, timeout);
}

static void
advance(FanqiEngine *self)
{
  const Request *request = get_open_request(self);

  if (request && self->state == STATE_ABSENT)
    start_child(self);
  else if (request && self->state == STATE_IDLE && request->command)
    ask(self, request);
  else if (request && self->state == STATE_IDLE)
    settle(self, NULL);
}

static void
abandon_request(FanqiEngine *self)
{
  if (get_open_request(self))
    settle(self, NULL);
  if (self->state == STATE_THINKING && self->mgtp) {
    /* MGTP has no way to stop a search. */
    end_child(self);
  } else if (self->state == STATE_THINKING) {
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
submit(FanqiEngine *self, const char *command, FanqiState *state, FanqiLimit limit, GTask *task)
{
  Request *request = g_new0(Request, 1);
  GCancellable *cancellable = g_task_get_cancellable(task);

  request->command = command;
  request->analysis = state ? fanqi_analysis_new(state) : NULL;
  request->limit =
      (FanqiLimit){ MAX(limit.milliseconds, 0), MAX(limit.work, 0), limit.clock_milliseconds };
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

static FanqiAnalysis *
finish(GAsyncResult *result, GError **error)
{
  const Request *request = g_task_get_task_data(G_TASK(result));

  return g_task_propagate_boolean(G_TASK(result), error) ? request->analysis : NULL;
}

static void
fanqi_engine_finalize(GObject *object)
{
  FanqiEngine *self = FANQI_ENGINE(object);

  /* A contest engine may write its log or its book when it is told to quit. */
  if (self->mgtp && self->state == STATE_IDLE) {
    g_autofree char *quit = fanqi_mgtp_client_write_quit();

    fanqi_child_ask_to_exit(self->child, quit);
  }
  end_child(self);
  fanqi_program_free(self->program);
  g_clear_object(&self->transcript);
  g_free(self->name);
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

void
fanqi_engine_start_async(FanqiEngine *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);

  submit(self, NULL, NULL, (FanqiLimit){ 0 }, task);
}

gboolean
fanqi_engine_start_finish(FanqiEngine *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean(G_TASK(result), error);
}

void
fanqi_engine_choose_async(FanqiEngine *self, FanqiState *state, FanqiLimit limit,
                          GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);

  submit(self, "go", state, limit, task);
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
fanqi_engine_analyse_async(FanqiEngine *self, FanqiState *state, FanqiLimit limit,
                           GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);

  submit(self, "analyse", state, limit, task);
}

FanqiAnalysis *
fanqi_engine_analyse_finish(FanqiEngine *self, GAsyncResult *result, GError **error)
{
  FanqiAnalysis *found = finish(result, error);

  return found ? fanqi_analysis_ref(found) : NULL;
}
