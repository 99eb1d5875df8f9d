/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-remote.h"

static void
end_task(GCancellable *cancellable, GTask *task)
{
  g_task_return_error_if_cancelled(task);
  g_signal_handlers_disconnect_by_data(cancellable, task);
  g_object_unref(task);
}

/* The referee cancels the task when the turn is played or taken back. */
static void
keep_until_cancelled(GTask *task)
{
  g_signal_connect(g_task_get_cancellable(task), "cancelled", G_CALLBACK(end_task),
                   g_object_ref(task));
}

G_DECLARE_FINAL_TYPE(FanqiRemotePlayer, fanqi_remote_player, FANQI, REMOTE_PLAYER, FanqiPlayer)

struct _FanqiRemotePlayer {
  FanqiPlayer parent_instance;
};

G_DEFINE_FINAL_TYPE(FanqiRemotePlayer, fanqi_remote_player, FANQI_TYPE_PLAYER)

static void
choose(FanqiPlayer *player, FanqiState *state, FanqiTimeControl control, gint64 time_left,
       GTask *task)
{
  keep_until_cancelled(task);
}

static void
fanqi_remote_player_class_init(FanqiRemotePlayerClass *klass)
{
  FanqiPlayerClass *player_class = FANQI_PLAYER_CLASS(klass);

  player_class->choose = choose;
  player_class->keeps_own_time = TRUE;
  player_class->always_accepts = 0;
  player_class->settles_offers = TRUE;
}

static void
fanqi_remote_player_init(FanqiRemotePlayer *self)
{
}

FanqiPlayer *
fanqi_remote_player_new(void)
{
  return g_object_new(fanqi_remote_player_get_type(), NULL);
}

G_DECLARE_FINAL_TYPE(FanqiSharedDealer, fanqi_shared_dealer, FANQI, SHARED_DEALER, FanqiDealer)

struct _FanqiSharedDealer {
  FanqiDealer parent_instance;
};

G_DEFINE_FINAL_TYPE(FanqiSharedDealer, fanqi_shared_dealer, FANQI_TYPE_DEALER)

static void
flip(FanqiDealer *dealer, FanqiState *state, const FanqiAction *action, GTask *task)
{
  keep_until_cancelled(task);
  g_signal_emit_by_name(dealer, "asked", action);
}

static void
fanqi_shared_dealer_class_init(FanqiSharedDealerClass *klass)
{
  FANQI_DEALER_CLASS(klass)->flip = flip;
  g_signal_new("asked", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
fanqi_shared_dealer_init(FanqiSharedDealer *self)
{
}

FanqiDealer *
fanqi_shared_dealer_new(void)
{
  return g_object_new(fanqi_shared_dealer_get_type(), NULL);
}
