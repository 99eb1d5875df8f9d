/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "inputs.h"

#define LARGE_POOL 7

enum {
  DANGER_NONE,
  DANGER_APPROACH,
  DANGER_TRADE,
  DANGER_CAPTURE,
};

/* One side's face-up pieces, gathered by rank. */
typedef struct {
  /* Where the pieces stronger than each rank stand, and the points next to them. */
  guint32 above[N_RANKS + 1];
  guint32 reach_above[N_RANKS + 1];
  guint32 bomb;
} Army;

static int
describe_standing(guint32 enemies, int rank, guint8 *grade, guint8 *worth)
{
  static const guint8 prey_classes[N_RANKS] = { 0, 1, 1, 2, 2, 2, 2, 2, 2, 2 };
  static const guint8 worths[N_RANKS] = { 0, 1, 2, 2, 3, 3, 3, 3, 3, 3 };
  int stronger, weaker, unequal;

  if (rank == BOMB_RANK) {
    *grade = N_GRADES - 1;
    *worth = N_WORTHS - 1;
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

static inline void
gather_army(const guint8 *where, Army *army)
{
  guint32 points = 0, reach = 0;

  army->above[0] = army->reach_above[0] = 0;
#pragma GCC unroll 10
  for (int rank = 0; rank < N_RANKS; rank++) {
    army->above[rank + 1] = points |= (1U << where[rank]) & ALL_POINTS;
    army->reach_above[rank + 1] = reach |= neighbors[where[rank]];
  }
  army->bomb = (1U << where[BOMB_RANK]) & ALL_POINTS;
}

/* Written without branches, which a processor could not predict here. */
static inline int
describe_side(const State *state, const Material *material, const Army *armies, int side, Row *rows)
{
  const Army *own = &armies[side], *enemy = &armies[!side];
  guint32 empty = state_empty_points(state);
  guint theirs = side != state->turn;
  int count = 0;

  foreach (rank, army_of(state->alive & ~state->pool, side)) {
    guint piece = side * N_RANKS + rank;
    guint point = state->places.of_kind[piece];
    guint32 around = neighbors[point];
    guint32 unless_bomb = -(guint32)(rank != BOMB_RANK);
    guint32 captors = around & enemy->above[rank] & unless_bomb;
    guint32 attacked = enemy->reach_above[rank] & unless_bomb;
    guint32 prey = enemy->above[BOMB_RANK] & ~(enemy->above[rank + 1] & unless_bomb);
    guint32 exits = around & empty & (CAMPS | ~attacked);
    guint approach = (around & empty & attacked) != 0;
    guint trade = (around & (enemy->above[rank + 1] | enemy->bomb)) != 0;
    guint danger = MAX(MAX(approach, trade * DANGER_TRADE), (captors != 0) * (guint)DANGER_CAPTURE);
    guint escape = MAX((guint)count_few_bits(exits), ((exits & CAMPS) != 0) * 3U);
    guint hunt = ((around & prey) != 0) + ((around & prey & ~CAMPS) != 0);
    /* Under attack, what matters is who could take back; otherwise, what could turn up. */
    int captor = state_rank_at(state, first_bit(captors | 1U << (N_POINTS - 1)));
    guint32 avengers = own->above[captor + 1] | own->bomb;
    guint company = (around & (captors ? avengers : state->face_down)) != 0;
    guint role = (theirs * N_WORTHS + material->worth[piece]) * 2 + (CAMPS >> point & 1);
    guint spot = theirs * N_POINTS + point;

    rows[count++] = ROWS_PLACE + spot * N_GRADES + material->grade[piece];
    rows[count++] = ROWS_SAFETY + (spot * N_DANGERS + danger) * N_ESCAPES + escape;
    rows[count++] = ROWS_TACTICS +
                    (((role * N_DANGERS + danger) * 2 + (exits != 0)) * N_HUNTS + hunt) * 2 +
                    company;
  }
  return count;
}

FOR_EACH_PROCESSOR int
inputs_of_pieces(const State *state, const Material *material, Row *rows)
{
  Army armies[2];
  int count;

  gather_army(state->places.of_kind, &armies[0]);
  gather_army(state->places.of_kind + N_RANKS, &armies[1]);
  count = describe_side(state, material, armies, 0, rows);
  return count + describe_side(state, material, armies, 1, rows + count);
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

  rows[count++] = ROWS_FLIP_POINT + point * 3 + count_few_bits(camps);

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
