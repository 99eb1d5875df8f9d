/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-dealer.h"

G_DEFINE_ABSTRACT_TYPE(FanqiDealer, fanqi_dealer, G_TYPE_OBJECT)

static void
fanqi_dealer_class_init(FanqiDealerClass *klass)
{
}

static void
fanqi_dealer_init(FanqiDealer *self)
{
}

void
fanqi_dealer_flip_async(FanqiDealer *self, FanqiState *state, const FanqiAction *action,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);

  FANQI_DEALER_GET_CLASS(self)->flip(self, state, action, task);
}

FanqiPiece
fanqi_dealer_flip_finish(FanqiDealer *self, GAsyncResult *result, GError **error)
{
  gssize piece = g_task_propagate_int(G_TASK(result), error);

  return piece < 0 ? FANQI_EMPTY : (FanqiPiece)piece;
}
