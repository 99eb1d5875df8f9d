/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seeded chance for the tools: the same numbers on every machine. */

#pragma once

#include "rules.h"

typedef struct {
  guint64 counter;
} Rng;

static inline Rng
rng_new(guint64 seed)
{
  return (Rng){ hash_mix(seed + 1) };
}

static inline int
rng_below(Rng *self, int bound)
{
  self->counter += 0x9e3779b97f4a7c15U;
  return (int)(((hash_mix(self->counter) >> 32) * bound) >> 32);
}

static inline int
rng_pick_bit(Rng *self, guint64 set)
{
  for (int skip = rng_below(self, count_bits(set)); skip > 0; skip--)
    set &= set - 1;
  return first_bit(set);
}

static inline void
state_init_start(State *state, const FanqiVariant *variant)
{
  g_autoptr(FanqiState) start = fanqi_state_new(variant);

  state_import(state, start);
}

/* Plays any move. A reveal turns up a random piece of the pool, whose kind is returned. */
static inline int
play_with_rng(Rng *self, const State *state, Move move, State *next)
{
  int kind = -1;

  if (move_reveals(move, state)) {
    kind = kind_of_piece(rng_pick_bit(self, state->pool));
    state_reveal(state, move, kind, next);
  } else {
    state_move(state, move, next);
  }
  return kind;
}
