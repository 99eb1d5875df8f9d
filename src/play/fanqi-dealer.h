/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whoever says what a flip or a blind attack turns up. */

#pragma once

#include "fanqi-game.h"

#define FANQI_TYPE_DEALER (fanqi_dealer_get_type())

G_DECLARE_DERIVABLE_TYPE(FanqiDealer, fanqi_dealer, FANQI, DEALER, GObject)

struct _FanqiDealerClass {
  GObjectClass parent_class;

  /* @action turns up the piece on its target. Answers @task, now or much later, with
   * g_task_return_int() and a piece of the pool, or with an error; take a reference to answer
   * later. If the turn is taken back, the task's cancellable is cancelled. */
  void (*flip)(FanqiDealer *self, FanqiState *state, const FanqiAction *action, GTask *task);
};

void fanqi_dealer_flip_async(FanqiDealer *self, FanqiState *state, const FanqiAction *action,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data);

/* FANQI_EMPTY on an error. */
FanqiPiece fanqi_dealer_flip_finish(FanqiDealer *self, GAsyncResult *result, GError **error);
