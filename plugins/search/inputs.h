/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the network sees. Each fact about a position selects one row of its first layer, from the
 * families that the game's rows.h lists.
 *
 * Facts are stated from the actor's side, and strength is counted against the enemies still
 * alive, so colours never appear. */

#pragma once

#include "rows.h"

typedef guint16 Row;

/* The part of the description that steps do not change. */
typedef struct {
  /* For each kind: which of N_GRADES describes it, and roughly what losing it would cost. */
  guint8 grade[N_KINDS];
  guint8 worth[N_KINDS];
  guint8 head;
} Material;

/* These append to @rows and return how many they added. A position is its material, its pieces
 * and its quiet count; a flip about to be made has its own rows in place of the last. */
int inputs_of_material(const State *state, Material *material, Row *rows);
int inputs_of_pieces(const State *state, const Material *material, Row *rows);
int inputs_of_quiet_count(const State *state, Row *rows);
int inputs_of_flip(const State *state, const Material *material, int point, Row *rows);

/* Only Banqi has these, in house-inputs.c. The first two add to inputs_of_pieces() and
 * inputs_of_flip(), and a blind attack has the rows of its target's flip as well as its own. */
int inputs_of_chains(const State *state, const Material *material, Row *rows);
int inputs_of_ranged_flip(const State *state, const Material *material, int point, Row *rows);
int inputs_of_blind_attack(const State *state, const Material *material, Move move, Row *rows);

static inline int
inputs_of_reveal(const State *state, const Material *material, Move move, Row *rows)
{
  int count = inputs_of_flip(state, material, move_target(move), rows);

  if (rules_have(state->rules, FANQI_OPTION_BLIND) && !move_is_flip(move))
    count += inputs_of_blind_attack(state, material, move, rows + count);
  return count;
}

static inline int
head_of_reveal(const Material *material, Move move)
{
  return material->head + HEAD_FLIP_OFFSET * (move_is_flip(move) ? 1 : 2);
}

/* For Banqi and Junqi. */
static inline Row
describe_place(const State *state, const Material *material, int point)
{
  int kind = state->kind_at[point], theirs = (kind >= N_RANKS) != state->turn;

  return ROWS_PLACE + (theirs * N_GRADES + material->grade[kind]) * N_POINTS + point;
}

/* Which of N_OPENINGS the open colours are in: what each player last flipped. */
static inline int
describe_open_colors(const State *state)
{
  int other = state->last_flips[1] == NO_SIDE ? 2 : state->last_flips[1] == state->turn;

  return (state->last_flips[0] == NO_SIDE) * 3 + other;
}

/* Adds a row for each side, from the family at @first: the share of the pool that is enemies
 * among its @victims, and the share among its @captors. Shares are in steps of 1 / @steps,
 * rounded up, so that 0 means that it cannot happen. */
static inline int
describe_flip_shares(const State *state, const guint32 *victims, const guint32 *captors, int steps,
                     int first, Row *rows)
{
  int pool_size = count_bits(state->pool);

  for (int side = 0; side < 2; side++) {
    guint32 enemies = army_of(state->pool, !side);
    int gain = (count_bits(enemies & victims[side]) * steps + pool_size - 1) / pool_size;
    int loss = (count_bits(enemies & captors[side]) * steps + pool_size - 1) / pool_size;

    rows[side] = first + ((side != state->turn) * N_SHARES + MIN(gain, N_SHARES - 1)) * N_SHARES +
                 MIN(loss, N_SHARES - 1);
  }
  return 2;
}
