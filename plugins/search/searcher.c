/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hands each question to the build of the search for its game. */

#include "player.h"

struct Searcher {
  int noise;
  /* Only the latest game's tables are kept. */
  const PlayerFuncs *funcs;
  Player *player;
};

Searcher *
searcher_new(int noise)
{
  Searcher *self = g_new0(Searcher, 1);

  self->noise = noise;
  return self;
}

void
searcher_free(Searcher *self)
{
  if (self->player)
    self->funcs->destroy(self->player);
  g_free(self);
}

static void
take_up_game(Searcher *self, FanqiState *state)
{
  static const PlayerFuncs *const games[] = {
    &pocket_player_funcs,
    &banqi_player_funcs,
    &junqi_player_funcs,
  };
  const char *id = fanqi_variant_get_id(fanqi_state_get_variant(state));

  for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
    if (games[i] == self->funcs || !g_str_equal(games[i]->game_id, id))
      continue;
    if (self->player)
      self->funcs->destroy(self->player);
    self->funcs = games[i];
    self->player = games[i]->create(self->noise);
  }
  g_assert(self->player);
}

ActionValue
searcher_choose(Searcher *self, FanqiState *state, Limits limits)
{
  take_up_game(self, state);
  return self->funcs->choose(self->player, state, limits);
}

int
searcher_analyse(Searcher *self, FanqiState *state, Limits limits, ActionValue *values)
{
  take_up_game(self, state);
  return self->funcs->analyse(self->player, state, limits, values);
}

int
searcher_find_line(Searcher *self, int index, FanqiAction *line)
{
  return self->funcs->find_line(self->player, index, line);
}

Effort
searcher_get_effort(Searcher *self)
{
  return self->funcs->get_effort(self->player);
}
