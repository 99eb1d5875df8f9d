/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whoever chooses the actions of one seat: a person, a computer, or a friend elsewhere. */

#pragma once

#include "fanqi-offers.h"

#define FANQI_PLAYER_ERROR (fanqi_player_error_quark())

typedef enum {
  FANQI_PLAYER_ERROR_OUT_OF_TIME, /* The answer of a player that keeps its own time. */
  FANQI_PLAYER_ERROR_ILLEGAL,
} FanqiPlayerError;

#define FANQI_TYPE_PLAYER (fanqi_player_get_type())

G_DECLARE_DERIVABLE_TYPE(FanqiPlayer, fanqi_player, FANQI, PLAYER, GObject)

struct _FanqiPlayerClass {
  GObjectClass parent_class;

  /* Answers @task, now or later, with fanqi_player_return_action() or an error; take a reference
   * to answer later. If the turn is taken back, the task's cancellable is cancelled. @time_left is
   * in microseconds, or -1 with no clock. A forced pass is made without asking. */
  void (*choose)(FanqiPlayer *self, FanqiState *state, FanqiTimeControl control, gint64 time_left,
                 GTask *task);

  /* The clock still shows this player's time, but only the player can say that it has run out. */
  gboolean keeps_own_time;

  /* Its actions wait for the referee's pace, so that a person can follow them. */
  gboolean is_paced;

  /* A bit for each FanqiOffer that it need not be asked about, if the other player need not be. */
  guint always_accepts;

  /* An agreed offer waits for fanqi_referee_settle(), since a move may be on its way. */
  gboolean settles_offers;
};

GQuark fanqi_player_error_quark(void);

void fanqi_player_choose_async(FanqiPlayer *self, FanqiState *state, FanqiTimeControl control,
                               gint64 time_left, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data);

/* Fails for an action that is not legal, so a subclass need not check what it is sent. */
gboolean fanqi_player_choose_finish(FanqiPlayer *self, GAsyncResult *result, FanqiAction *action,
                                    GError **error);

/* For subclasses. */
void fanqi_player_return_action(GTask *task, const FanqiAction *action);
