/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files of the referee share. */

#pragma once

#include "fanqi-pending-turn.h"
#include "fanqi-referee.h"
#include "fanqi-seats.h"

#define FULL_TURN 0

enum {
  PROP_GAME = 1,
  PROP_CURSOR,
  PROP_BOARD,
  PROP_CLOCK,
  PROP_PACE,

  /* From here on they are worked out by get_status(). */
  PROP_SEAT_TO_ACT,
  PROP_TIMED_OUT_SEAT,
  PROP_PAUSE,
  PROP_OVER,
  PROP_PAUSED,
  PROP_AWAITS_PERSON,
  PROP_ASSISTED,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_CAN_RESIGN,
  N_PROPS,
};

/* A declared ending that was undone. The tree keeps undone turns, but not this. */
typedef struct {
  FanqiNode *node;
  FanqiEnding ending;
  int winner;
} UndoneEnding;

struct _FanqiReferee {
  GObject parent_instance;

  FanqiCatalog *catalog;
  FanqiCursor *cursor;
  FanqiClock *clock;
  int pace;

  FanqiGame *game;
  FanqiSeats seats;
  FanqiDealer *dealer;
  FanqiPendingTurn *turn; /* NULL once the game is over. */
  int timed_out_seat;
  UndoneEnding undone;
  FanqiOffers offers;

  gboolean has_told_of_end;
  int notified[N_PROPS];
};

/* Emits the signals for a change. A handler may make another change. */
void referee_notify(FanqiReferee *referee);

/* Cancels the turn under way. */
void referee_drop_turn(FanqiReferee *self);

/* Cancels the turn under way, begins the one at the game's last node, and notifies. */
void referee_begin_turn(FanqiReferee *self, gint64 time_left);

gboolean referee_is_on_the_clock(FanqiReferee *self);
void referee_wind_clock(FanqiReferee *self, gint64 time_left);

/* The time_left for @turn, which is about to be played. A friend's turn brings its own. */
int referee_get_time_after(FanqiReferee *self, const FanqiTurn *turn);

/* Where taking back the last choice of @seat leads; NULL if a piece has turned up since. */
FanqiNode *referee_find_take_back(FanqiReferee *self, int seat);
void referee_take_back(FanqiReferee *self, int seat);
