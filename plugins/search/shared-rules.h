/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules that Banqi and Junqi share: a kind has several pieces, a player with no action loses,
 * and the quiet limit is a draw. */

#pragma once

#include "state.h"

/* The game's own rules.h defines these two. */
static inline gboolean state_has_lost(const State *self, int side);
static inline gboolean state_can_step(const State *self);

static inline int
kind_of_piece(int piece)
{
  return piece < ARMY_SIZE ? army_ranks[piece] : N_RANKS + army_ranks[piece - ARMY_SIZE];
}

static inline Pieces
pieces_of_kind(int kind)
{
  return (Pieces)rank_masks[rank_of(kind)] << (kind < N_RANKS ? 0 : ARMY_SIZE);
}

/* Takes out the highest bit of the kind. */
static inline Pieces
pieces_without(Pieces pieces, int kind)
{
  Pieces all = pieces_of_kind(kind);

  return (pieces & ~all) | ((pieces & all) >> 1 & all);
}

static inline void
places_init(Places *self)
{
  *self = (Places){ 0 };
}

static inline void
places_add(Places *self, int kind, int point)
{
  self->of_kind[kind] ^= POINT(point);
  self->key ^= hash_mix((guint64)(kind + 1) << POINT_BITS | point);
}

/* Adding a piece twice takes it away. */
static inline void
places_remove(Places *self, int kind, int point)
{
  places_add(self, kind, point);
}

/* Where one side's face-up pieces stand, by rank. */
static inline const Points *
state_ranks(const State *self, int side)
{
  return &self->places.of_kind[side * N_RANKS];
}

static inline int
state_list_outcomes(const State *self, Outcome *outcomes)
{
  int count = 0;

  for (int kind = 0; kind < N_KINDS; kind++) {
    Pieces pieces = self->pool & pieces_of_kind(kind);

    if (pieces != 0)
      outcomes[count++] = (Outcome){ kind, count_bits(pieces) };
  }
  return count;
}

/* Tells whether the game is over, repetition aside, and gives its value. */
static inline gboolean
state_is_settled(const State *self, int *value)
{
  Move attacks[MAX_MOVES];

  *value = VALUE_WIN;
  if (state_has_lost(self, !self->turn))
    return TRUE;
  *value = -VALUE_WIN;
  if (state_has_lost(self, self->turn) ||
      (self->pool == 0 && !state_can_step(self) && state_list_attacks(self, attacks) == 0))
    return TRUE;
  *value = 0;
  return self->quiet >= self->rules.quiet_limit;
}

static inline gboolean
state_is_over(const State *self)
{
  int value;

  return state_is_settled(self, &value);
}

/* The quiet count on the scale of the standard limit, which is what the networks learned. */
static inline int
state_scaled_quiet(const State *self)
{
  if (self->rules.quiet_limit == QUIET_LIMIT)
    return self->quiet;
  return self->quiet * QUIET_LIMIT / self->rules.quiet_limit;
}

/* Hashes everything but the quiet count. */
static inline guint64
state_layout_key(const State *self)
{
  guint64 chain = state_in_chain(self) ? (guint64)(self->chain_point + 1) << 56 : 0;

  return hash_mix(hash_mix(self->places.key + self->face_down) +
                  (chain | (guint64)self->pool << 6 | state_turn_code(self)));
}
