/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inputs that describe the material, the quiet count and a flip. */

#include "inputs.h"

#define LARGE_POOL 7

static int
describe_standing(guint32 enemies, int rank, guint8 *grade, guint8 *worth)
{
  static const guint8 prey_classes[N_RANKS] = { 0, 1, 1, 2, 2, 2, 2, 2, 2, 2 };
  static const guint8 worths[N_RANKS] = { 4, 3, 2, 2, 1, 1, 1, 1, 1, 1 };
  int stronger, weaker, unequal;

  if (rank == BOMB_RANK) {
    *grade = N_GRADES - 1;
    *worth = 0;
    return N_STANDINGS - 1;
  }
  stronger = count_bits(enemies & ((1U << rank) - 1));
  weaker = count_bits((enemies & ~(1U << BOMB_RANK)) >> (rank + 1));
  unequal = stronger + weaker;
  *grade = MIN(stronger, 4) * 3 + prey_classes[weaker];
  *worth = worths[stronger];
  return (unequal * (unequal + 1) / 2 + stronger) * 2 + (int)(enemies >> rank & 1);
}

FOR_EACH_PROCESSOR int
inputs_of_material(const State *state, Material *material, Row *rows)
{
  int pool_size = count_bits(state->pool);
  int count = 0;

  for (int side = 0; side < 2; side++) {
    foreach (rank, army_of(state->alive, side)) {
      int piece = side * N_RANKS + (int)rank;
      int group = (side != state->turn) * 2 + (int)(state->pool >> piece & 1);

      rows[count++] = ROWS_STANDING + group * N_STANDINGS +
                      describe_standing(army_of(state->alive, !side), (int)rank,
                                        &material->grade[piece], &material->worth[piece]);
    }
  }
  foreach (point, state->face_down)
    rows[count++] = ROWS_FACE_DOWN + point;
  rows[count++] =
      ROWS_COUNTS + state->count[state->turn] * (N_RANKS + 1) + state->count[!state->turn];
  rows[count++] = ROWS_POOL_SIZE + pool_size;

  material->head = (pool_size > 0) + (pool_size >= LARGE_POOL);
  if (state->open) {
    rows[count++] = ROWS_OPEN + describe_open_colors(state);
    material->head = HEAD_OPEN;
  }
  return count;
}

int
inputs_of_quiet_count(const State *state, Row *rows)
{
  int lead = CLAMP(state_lead(state), -2, 2) + 2;

  rows[0] = ROWS_QUIET + ((state->pool != 0) * N_LEADS + lead) * (QUIET_LIMIT + 1) + state->quiet;
  return 1;
}

FOR_EACH_PROCESSOR int
inputs_of_flip(const State *state, const Material *material, int point, Row *rows)
{
  guint32 camps = neighbors[point] & CAMPS & state_empty_points(state);
  /* The ranks that each side's neighbours could capture, and that could capture one of them. */
  guint32 victims[2] = { 0, 0 }, captors[2] = { 0, 0 };
  int count = 0;

  rows[count++] = ROWS_FLIP_POINT + point * 3 + count_to_two(camps);

  foreach (near, neighbors[point] & (state->points[0] | state->points[1])) {
    int piece = state->kind_at[near];
    int side = piece >= N_RANKS;
    int rank = state_rank_at(state, near);
    int in_camp = (int)(CAMPS >> near & 1);

    rows[count++] = ROWS_FLIP_NEIGHBOR + ((side != state->turn) * 2 + in_camp) * N_GRADES +
                    material->grade[piece];
    if (rank != BOMB_RANK) {
      victims[side] |= (1U << BOMB_RANK) - (2U << rank);
      captors[side] |= in_camp ? 0 : (1U << rank) - 1;
    }
  }
  return count + describe_flip_shares(state, victims, captors, 10, ROWS_FLIP_SHARES, rows + count);
}
