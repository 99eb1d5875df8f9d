/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hands each question to the build of the search for its game. */

#include "game-engine.h"

struct SearchEngine {
  int noise;
  /* Only the tables of the latest rules are kept. */
  const FanqiVariant *variant;
  const GameEngineFuncs *funcs;
  GameEngine *engine;
};

SearchEngine *
search_engine_new(int noise)
{
  SearchEngine *self = g_new0(SearchEngine, 1);

  self->noise = noise;
  return self;
}

void
search_engine_free(SearchEngine *self)
{
  if (self->engine)
    self->funcs->destroy(self->engine);
  g_free(self);
}

static void
select_game(SearchEngine *self, FanqiState *state)
{
  static const GameEngineFuncs *const games[] = {
    [FANQI_GAME_POCKET] = &pocket_engine_funcs,
    [FANQI_GAME_BANQI] = &banqi_engine_funcs,
    [FANQI_GAME_JUNQI] = &junqi_engine_funcs,
  };
  const FanqiVariant *variant = fanqi_state_get_variant(state);

  if (variant == self->variant)
    return;
  if (self->engine)
    self->funcs->destroy(self->engine);
  self->variant = variant;
  self->funcs = games[fanqi_variant_get_game(variant)];
  self->engine = self->funcs->create(variant, self->noise);
}

ActionValue
search_engine_choose(SearchEngine *self, FanqiState *state, Limits limits)
{
  select_game(self, state);
  return self->funcs->choose(self->engine, state, limits);
}

int
search_engine_analyse(SearchEngine *self, FanqiState *state, Limits limits, ActionValue *values)
{
  select_game(self, state);
  return self->funcs->analyse(self->engine, state, limits, values);
}

int
search_engine_find_line(SearchEngine *self, int index, FanqiAction *line)
{
  return self->funcs->find_line(self->engine, index, line);
}

SearchStats
search_engine_get_stats(SearchEngine *self)
{
  return self->funcs->get_stats(self->engine);
}
