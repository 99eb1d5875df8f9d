/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one door into a game's build of the search. searcher.h says what each function does. */

#pragma once

#include "searcher.h"

typedef struct Player Player;

typedef struct {
  const char *game_id;
  Player *(*create)(int noise);
  void (*destroy)(Player *self);
  ActionValue (*choose)(Player *self, FanqiState *state, Limits limits);
  int (*analyse)(Player *self, FanqiState *state, Limits limits, ActionValue *values);
  int (*find_line)(Player *self, int index, FanqiAction *line);
  Effort (*get_effort)(Player *self);
} PlayerFuncs;

extern const PlayerFuncs pocket_player_funcs, banqi_player_funcs, junqi_player_funcs;
