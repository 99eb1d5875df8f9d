/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seeded chance for the tools: the same numbers on every machine. */

#pragma once

#include "rules.h"

typedef struct {
  guint64 counter;
} Dice;

static inline Dice
dice_seed(guint64 seed)
{
  return (Dice){ scramble(seed + 1) };
}

static inline int
dice_roll(Dice *self, int bound)
{
  self->counter += 0x9e3779b97f4a7c15U;
  return (int)(((scramble(self->counter) >> 32) * bound) >> 32);
}

static inline int
dice_pick_bit(Dice *self, guint64 set)
{
  for (int skip = dice_roll(self, count_bits(set)); skip > 0; skip--)
    set &= set - 1;
  return first_bit(set);
}

static inline void
state_init_start(State *state)
{
  g_autoptr(FanqiState) start = fanqi_state_new(fanqi_variant_find(GAME_ID));

  state_import(state, start);
}

/* Plays any move; a flip turns up a random piece of the pool. */
static inline void
dice_play(Dice *self, const State *state, Move move, State *next)
{
  if (move_is_flip(move))
    state_flip(state, move_origin(move), kind_of_piece(dice_pick_bit(self, state->pool)), next);
  else
    state_move(state, move, next);
}
