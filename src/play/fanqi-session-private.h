/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-session.h"
#include "fanqi-timer.h"

typedef enum {
  REPLY_NOT_ASKED,
  REPLY_AWAITED,
  REPLY_READY,
} ReplyState;

struct _FanqiSession {
  GObject parent_instance;

  FanqiCatalog *catalog;
  FanqiBoard *board;
  FanqiGame *game;
  FanqiGame *future;
  FanqiPause pause;
  int holds;
  int time_outs[FANQI_N_SEATS]; /* In a row. */

  FanqiTimeFunc now;
  GSource *timer;
  FanqiCountdown clock;
  FanqiCountdown rest; /* Until the session may act by itself. */
  gint64 pace;
  int seconds_shown;

  GHashTable *engines; /* By plugin id. */
  GCancellable *request;
  ReplyState reply_state;
  FanqiAction reply;
};

/* fanqi-session.c */

/* Forgets the turn that was under way, and gives the seat to act a full one. */
void fanqi_session_begin_turn(FanqiSession *self);

/* Brings the board, which may have fallen out of step with the game, to its position. */
void fanqi_session_reset_board(FanqiSession *self);

/* Ends each change: sets the timer and emits the signals. */
void fanqi_session_announce(FanqiSession *self, gboolean may_have_ended);

/* The game has one more turn, which is now to be shown. */
void fanqi_session_show_turn(FanqiSession *self);

/* Whether turn @index of @game is, or would be, a person's to choose in this session. */
gboolean fanqi_session_is_choice(FanqiSession *self, FanqiGame *game, int index);

/* fanqi-session-clock.c */

void fanqi_session_wind_clock(FanqiSession *self, gint64 time_left);
void fanqi_session_schedule(FanqiSession *self);
gboolean fanqi_session_wake(gpointer session);

/* fanqi-session-computer.c */

void fanqi_session_seat(FanqiSession *self, FanqiGame *game, int seat, const char *plugin);
void fanqi_session_ask_computer(FanqiSession *self);
void fanqi_session_forget_reply(FanqiSession *self);
void fanqi_session_drop_unseated_engines(FanqiSession *self);

static inline gboolean
position_forces_pass(const FanqiPosition *position)
{
  return fanqi_position_check(position, &(FanqiAction){ FANQI_ACTION_PASS }) == FANQI_REFUSAL_NONE;
}

static inline const char *
plugin_to_act(FanqiGame *game)
{
  return fanqi_game_get_plugin(game, fanqi_game_get_seat_to_act(game));
}

static inline gboolean
has_person(FanqiGame *game)
{
  return !fanqi_game_get_plugin(game, 0) || !fanqi_game_get_plugin(game, 1);
}
