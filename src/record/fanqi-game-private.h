/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files that make up FanqiGame share. */

#pragma once

#include "fanqi-game.h"

typedef struct {
  char *plugin; /* NULL but for a computer. */
  char *name;
  gboolean is_friend;
} GameSeat;

/* What is known of an ending beyond its turns. It holds while @node is the last. */
typedef struct {
  FanqiNode *node;
  FanqiEnding declared;
  int winner;
  gboolean has_deal;
  FanqiDeal deal;
} GameEnd;

struct _FanqiGame {
  GObject parent_instance;

  guint64 id;
  gint64 date;
  FanqiTimeControl time_control;
  FanqiAssist assists;
  char *proof;
  GameSeat seats[FANQI_N_SEATS];
  int local_seat;

  GPtrArray *main_line; /* Of FanqiNode, from the root. */
  GameEnd end;
};

void fanqi_game_emit_changed(FanqiGame *self);

/* Ends the main line at @last, and emits no signal. */
void fanqi_game_move_main_line(FanqiGame *self, FanqiNode *last);

/* A game with the start, the players and the other fields of @self, and no turns. */
FanqiGame *fanqi_game_copy_fields(FanqiGame *self);
