/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pocket game's rules. No piece has a twin, so a piece's bit is its kind. */

#pragma once

#include "state.h"

/* The points one line from each point, and none for a piece that is off the board. */
static const Points neighbors[N_POINTS + 1] = {
  0x0000062, 0x0000045, 0x00001ca, 0x0000114, 0x0000308, 0x0000441, 0x0001ca7, 0x0001144, 0x000729c,
  0x0004110, 0x0018860, 0x0011440, 0x00729c0, 0x0045100, 0x00c2300, 0x0110400, 0x0729c00, 0x0451000,
  0x1ca7000, 0x1044000, 0x0218000, 0x0510000, 0x0a70000, 0x1440000, 0x08c0000, 0x0000000,
};

/* The points one line from any of a set. No camp is on an edge, so no diagonal wraps round. */
static inline Points
spread(Points set)
{
  const Points west_edge = 0x108421;
  Points camps = set & CAMPS;

  return (((set << 1 & ~west_edge) | (set & ~west_edge) >> 1 | set << 5 | set >> 5) & ALL_POINTS) |
         camps << 4 | camps << 6 | camps >> 4 | camps >> 6 |
         ((set << 4 | set << 6 | set >> 4 | set >> 6) & CAMPS);
}

static inline Points
piece_reach(int rank, int point, Points empty)
{
  return neighbors[point];
}

static inline gboolean
rank_attacks(int attacker, int defender)
{
  return attacker <= defender || attacker == BOMB_RANK;
}

static inline int
kind_of_piece(int piece)
{
  return piece;
}

static inline Pieces
pieces_of_kind(int kind)
{
  return 1U << kind;
}

static inline Pieces
pieces_without(Pieces pieces, int kind)
{
  return pieces & ~pieces_of_kind(kind);
}

static inline void
places_init(Places *self)
{
  memset(self->of_kind, OFF_BOARD, sizeof self->of_kind);
}

static inline void
places_add(Places *self, int kind, int point)
{
  self->of_kind[kind] = point;
}

static inline void
places_remove(Places *self, int kind, int point)
{
  self->of_kind[kind] = OFF_BOARD;
}

static inline gboolean
attacker_survives(int attacker, int defender)
{
  return defender != BOMB_RANK && attacker < defender;
}

/* Pieces of the pool that no living enemy tells apart make one outcome. */
static inline int
state_list_outcomes(const State *self, Outcome *outcomes)
{
  int count = 0;

  for (int side = 0; side < 2; side++) {
    guint32 dividers = army_of(self->alive, !side) | 1U << BOMB_RANK;
    int previous = -1;

    foreach (rank, army_of(self->pool, side)) {
      if (previous >= 0 && (dividers & ((2U << rank) - 1)) >> previous == 0)
        outcomes[count - 1].weight++;
      else
        outcomes[count++] = (Outcome){ side * N_RANKS + (int)rank, 1 };
      previous = (int)rank;
    }
  }
  return count;
}

static inline gboolean
state_is_over(const State *self)
{
  return self->pool == 0 &&
         (self->quiet >= QUIET_LIMIT || self->count[0] == 0 || self->count[1] == 0);
}

/* The lead that a side keeps however the game goes: trades leave a lead as it is, so it can
 * shrink only by the pieces that some enemy outranks. */
static inline int
state_sure_lead(const State *self, int side)
{
  int best_enemy = first_bit(army_of(self->alive, !side) | 1U << BOMB_RANK);
  guint32 outranked = (army_of(self->alive, side) & ~(1U << BOMB_RANK)) >> (best_enemy + 1);

  return self->count[side] - self->count[!side] - count_bits(outranked);
}

/* Tells whether the result is beyond doubt without any search, and gives its value. */
static inline gboolean
state_is_settled(const State *self, int *value)
{
  int lead = state_lead(self);

  *value = ((lead > 0) - (lead < 0)) * VALUE_WIN;
  if (state_is_over(self))
    return TRUE;
  return lead != 0 && !self->open && state_sure_lead(self, self->turn ^ (lead < 0)) > 0;
}

/* Hashes everything but the quiet count. */
static inline guint64
state_layout_key(const State *self)
{
  guint64 words[3];

  G_STATIC_ASSERT(G_STRUCT_OFFSET(State, face_down) == sizeof words);
  memcpy(words, self, sizeof words);
  return hash_mix(hash_mix(words[0]) + words[1]) ^
         hash_mix(hash_mix(~words[2]) + ((guint64)self->face_down << 32 | self->pool));
}
