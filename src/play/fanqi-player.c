/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-player.h"

#include "fanqi-words.h"

G_DEFINE_ABSTRACT_TYPE(FanqiPlayer, fanqi_player, G_TYPE_OBJECT)
G_DEFINE_QUARK(fanqi - player - error - quark, fanqi_player_error)

static void
fanqi_player_class_init(FanqiPlayerClass *klass)
{
  klass->always_accepts = FANQI_OFFERS_LOCAL;
}

static void
fanqi_player_init(FanqiPlayer *self)
{
}

void
fanqi_player_choose_async(FanqiPlayer *self, FanqiState *state, FanqiTimeControl control,
                          gint64 time_left, GCancellable *cancellable, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);

  /* The task's own data is left to the subclass. */
  g_object_set_data_full(G_OBJECT(task), "state", fanqi_state_ref(state),
                         (GDestroyNotify)fanqi_state_unref);
  FANQI_PLAYER_GET_CLASS(self)->choose(self, state, control, time_left, task);
}

gboolean
fanqi_player_choose_finish(FanqiPlayer *self, GAsyncResult *result, FanqiAction *action,
                           GError **error)
{
  FanqiState *state = g_object_get_data(G_OBJECT(result), "state");
  g_autoptr(FanqiAction) chosen = g_task_propagate_pointer(G_TASK(result), error);
  FanqiRefusal refusal;

  if (!chosen)
    return FALSE;
  refusal = fanqi_state_check(state, chosen);
  if (refusal != FANQI_REFUSAL_NONE) {
    g_set_error_literal(error, FANQI_PLAYER_ERROR, FANQI_PLAYER_ERROR_ILLEGAL,
                        fanqi_words_refusal(fanqi_state_get_variant(state), refusal));
    return FALSE;
  }
  *action = *chosen;
  return TRUE;
}

void
fanqi_player_return_action(GTask *task, const FanqiAction *action)
{
  g_task_return_pointer(task, fanqi_action_copy(action), (GDestroyNotify)fanqi_action_free);
}
