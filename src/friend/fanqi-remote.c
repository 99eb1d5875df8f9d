/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-remote.h"

static gboolean
is_open(GTask *question)
{
  return question && !g_cancellable_is_cancelled(g_task_get_cancellable(question));
}

static void
drop_question(GTask **slot)
{
  g_autoptr(GTask) question = g_steal_pointer(slot);

  if (question)
    g_task_return_new_error(question, G_IO_ERROR, G_IO_ERROR_CANCELLED, "Cancelled");
}

/* A task holds its source, so one that is kept must go as soon as it is cancelled. */
static gboolean
on_cancelled(GCancellable *cancellable, gpointer slot)
{
  if (!is_open(*(GTask **)slot))
    drop_question(slot);
  return G_SOURCE_REMOVE;
}

static void
free_watch(gpointer watch)
{
  g_source_destroy(watch);
  g_source_unref(watch);
}

static void
hold_question(gpointer object, GTask **slot, GTask *question)
{
  GSource *watch = g_cancellable_source_new(g_task_get_cancellable(question));

  drop_question(slot);
  *slot = g_object_ref(question);
  g_source_set_callback(watch, G_SOURCE_FUNC(on_cancelled), slot, NULL);
  g_source_attach(watch, NULL);
  g_object_set_data_full(G_OBJECT(question), "watch", watch, free_watch);
  g_signal_emit_by_name(object, "asked");
}

struct _FanqiRemotePlayer {
  FanqiPlayer parent_instance;

  GTask *question;
};

G_DEFINE_FINAL_TYPE(FanqiRemotePlayer, fanqi_remote_player, FANQI_TYPE_PLAYER)

static void
choose(FanqiPlayer *player, FanqiState *state, gint64 time_left, GTask *task)
{
  hold_question(player, &FANQI_REMOTE_PLAYER(player)->question, task);
}

static void
fanqi_remote_player_class_init(FanqiRemotePlayerClass *klass)
{
  FANQI_PLAYER_CLASS(klass)->choose = choose;
  FANQI_PLAYER_CLASS(klass)->keeps_own_time = TRUE;
  FANQI_PLAYER_CLASS(klass)->always_accepts = 0;
  g_signal_new("asked", FANQI_TYPE_REMOTE_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void
fanqi_remote_player_init(FanqiRemotePlayer *self)
{
}

void
fanqi_remote_player_answer(FanqiRemotePlayer *self, const FanqiAction *action)
{
  g_autoptr(GTask) question = is_open(self->question) ? g_steal_pointer(&self->question) : NULL;

  if (question && action)
    fanqi_player_return_action(question, action);
  else if (question)
    g_task_return_new_error(question, FANQI_PLAYER_ERROR, FANQI_PLAYER_ERROR_OUT_OF_TIME,
                            "Out of time");
}

struct _FanqiSharedDealer {
  FanqiDealer parent_instance;

  GTask *question;
  int point;
};

G_DEFINE_FINAL_TYPE(FanqiSharedDealer, fanqi_shared_dealer, FANQI_TYPE_DEALER)

static void
flip(FanqiDealer *dealer, FanqiState *state, int seat, int point, GTask *task)
{
  FANQI_SHARED_DEALER(dealer)->point = point;
  hold_question(dealer, &FANQI_SHARED_DEALER(dealer)->question, task);
}

static void
fanqi_shared_dealer_class_init(FanqiSharedDealerClass *klass)
{
  FANQI_DEALER_CLASS(klass)->flip = flip;
  g_signal_new("asked", FANQI_TYPE_SHARED_DEALER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void
fanqi_shared_dealer_init(FanqiSharedDealer *self)
{
}

int
fanqi_shared_dealer_get_point(FanqiSharedDealer *self)
{
  return is_open(self->question) ? self->point : -1;
}

void
fanqi_shared_dealer_answer(FanqiSharedDealer *self, FanqiPiece piece)
{
  g_autoptr(GTask) question = is_open(self->question) ? g_steal_pointer(&self->question) : NULL;

  if (question)
    g_task_return_int(question, piece);
}
