/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hands each question to the build of the search for its game. */

#include "game-engine.h"

struct SearchEngine {
  int noise;
  /* Only the latest game's tables are kept. */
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
    &pocket_engine_funcs,
    &banqi_engine_funcs,
    &junqi_engine_funcs,
  };
  const char *id = fanqi_variant_get_id(fanqi_state_get_variant(state));

  for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
    if (games[i] == self->funcs || !g_str_equal(games[i]->game_id, id))
      continue;
    if (self->engine)
      self->funcs->destroy(self->engine);
    self->funcs = games[i];
    self->engine = games[i]->create(self->noise);
  }
  g_assert(self->engine);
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
