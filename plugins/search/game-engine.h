/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each game's build of the search offers. search-engine.h says what each function does. */

#pragma once

#include "search-engine.h"

typedef struct GameEngine GameEngine;

typedef struct {
  GameEngine *(*create)(const FanqiVariant *variant, int noise);
  void (*destroy)(GameEngine *self);
  ActionValue (*choose)(GameEngine *self, FanqiState *state, Limits limits);
  int (*analyse)(GameEngine *self, FanqiState *state, Limits limits, ActionValue *values);
  int (*find_line)(GameEngine *self, int index, FanqiAction *line);
  SearchStats (*get_stats)(GameEngine *self);
} GameEngineFuncs;

extern const GameEngineFuncs pocket_engine_funcs, banqi_engine_funcs, junqi_engine_funcs;
