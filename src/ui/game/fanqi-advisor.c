/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-advisor.h"

#include "fanqi-proof.h"

struct _FanqiAdvisor {
  GObject parent_instance;

  FanqiSession *session;
  GCancellable *cancellable;

  gboolean hint_asked;
  FanqiHint *hint;
  gboolean proof_asked;
  FanqiResult proved;
};

G_DEFINE_FINAL_TYPE(FanqiAdvisor, fanqi_advisor, G_TYPE_OBJECT)

enum {
  SIGNAL_CHANGED,
  SIGNAL_FAILED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static const FanqiPosition *
get_position(FanqiAdvisor *self)
{
  return fanqi_game_get_position(fanqi_session_get_game(self->session));
}

static void
drop_hint(FanqiAdvisor *self)
{
  g_clear_pointer(&self->hint, fanqi_hint_free);
  if (self->hint_asked) {
    self->hint_asked = FALSE;
    fanqi_session_release(self->session);
  }
}

static void
forget(FanqiAdvisor *self)
{
  g_cancellable_cancel(self->cancellable);
  g_clear_object(&self->cancellable);
  self->proof_asked = FALSE;
  self->proved = FANQI_RESULT_PLAYING;
  drop_hint(self);
}

static GCancellable *
get_cancellable(FanqiAdvisor *self)
{
  if (!self->cancellable)
    self->cancellable = g_cancellable_new();
  return self->cancellable;
}

/* A cancelled request never succeeds, so only then may the advisor be gone. */
static void
on_hint_found(GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr(GError) error = NULL;
  FanqiHint *hint = fanqi_hint_find_finish(result, &error);
  FanqiAdvisor *self = data;

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (hint) {
    self->hint = hint;
    fanqi_session_mark_assisted(self->session);
  } else {
    drop_hint(self);
    g_signal_emit(self, signals[SIGNAL_FAILED], 0, error->message);
  }
  g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

/* Nobody asked for a proof, so a failure is not worth an interruption. */
static void
on_proof_found(GObject *source, GAsyncResult *result, gpointer data)
{
  FanqiAdvisor *self = data;
  FanqiResult proved;

  if (!fanqi_proof_find_finish(result, &proved, NULL) || proved == FANQI_RESULT_PLAYING)
    return;
  self->proved = proved;
  g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

static void
on_session_changed(FanqiAdvisor *self)
{
  if (!fanqi_session_awaits_person(self->session)) {
    if (fanqi_session_get_pause(self->session) == FANQI_PAUSE_NONE)
      forget(self);
  } else if (!self->proof_asked && fanqi_proof_is_possible(get_position(self))) {
    self->proof_asked = TRUE;
    fanqi_proof_find_async(get_position(self), get_cancellable(self), on_proof_found, self);
  }
}

static void
fanqi_advisor_dispose(GObject *object)
{
  FanqiAdvisor *self = FANQI_ADVISOR(object);

  forget(self);
  g_clear_object(&self->session);

  G_OBJECT_CLASS(fanqi_advisor_parent_class)->dispose(object);
}

static void
fanqi_advisor_class_init(FanqiAdvisorClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_advisor_dispose;

  signals[SIGNAL_CHANGED] = g_signal_new("changed", FANQI_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_FAILED] = g_signal_new("failed", FANQI_TYPE_ADVISOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
fanqi_advisor_init(FanqiAdvisor *self)
{
}

FanqiAdvisor *
fanqi_advisor_new(FanqiSession *session)
{
  FanqiAdvisor *self = g_object_new(FANQI_TYPE_ADVISOR, NULL);
  FanqiBoard *board = fanqi_session_get_board(session);

  self->session = g_object_ref(session);
  g_signal_connect_object(board, "played", G_CALLBACK(forget), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(board, "reset", G_CALLBACK(forget), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(session, "changed", G_CALLBACK(on_session_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}

void
fanqi_advisor_ask_hint(FanqiAdvisor *self)
{
  if (!self->hint_asked && fanqi_session_awaits_person(self->session)) {
    self->hint_asked = TRUE;
    fanqi_session_hold(self->session);
    fanqi_hint_find_async(get_position(self), get_cancellable(self), on_hint_found, self);
  }
  g_signal_emit(self, signals[SIGNAL_CHANGED], 0);
}

gboolean
fanqi_advisor_is_seeking_hint(FanqiAdvisor *self)
{
  return self->hint_asked && !self->hint;
}

const FanqiHint *
fanqi_advisor_get_hint(FanqiAdvisor *self)
{
  return self->hint;
}

FanqiResult
fanqi_advisor_get_proved(FanqiAdvisor *self)
{
  return self->proved;
}
