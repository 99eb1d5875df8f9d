/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inputs that describe the material, the quiet count and a flip. */

#include "inputs.h"

#define LARGE_POOL 20

/* The numbers that outrank @rank. */
static inline guint32
superiors_of(int rank)
{
  return (rank_masks[rank] & -rank_masks[rank]) - 1;
}

static int
describe_kind(const State *state, int side, int rank, Material *material, Row *rows)
{
  static const guint8 classes[] = { 0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 8, 8, 9, 9, 9 };
  static const guint8 grades[N_SUPERIORS] = { 1, 2, 3, 3, 4, 4, 5, 5, 6, 6 };
  static const guint8 worths[N_GRADES] = { 5, 5, 4, 3, 2, 1, 1, 2, 3, 1, 0, 5 };
  guint32 enemies = army_of(state->alive, !side);
  guint32 living = army_of(state->alive, side) & rank_masks[rank];
  guint32 hidden = army_of(state->pool, side) & rank_masks[rank];
  int theirs = side != state->turn;
  int grade = GRADE_BOMB + rank - BOMB_RANK + (rank == FLAG_RANK && !state_has_mines(state, side));
  int count = 0;

  rows[count++] = ROWS_KIND_COUNT +
                  ((theirs * N_RANKS + rank) * N_KIND_COUNTS + count_bits(living)) * N_KIND_COUNTS +
                  count_bits(hidden);
  if (rank < BOMB_RANK) {
    int superiors = classes[count_bits(enemies & superiors_of(rank))];
    int equals = count_to_two(enemies & rank_masks[rank]);

    grade = superiors + equals == 0 ? GRADE_UNTOUCHABLE : grades[superiors];
    if (rank == ENGINEER_RANK && state_has_mines(state, !side))
      grade = GRADE_DIGGER;
    foreach (piece, living)
      rows[count++] = ROWS_STANDING +
                      ((theirs * 2 + (hidden >> piece & 1)) * N_SUPERIORS + superiors) * N_EQUALS +
                      equals;
  }
  material->grade[side * N_RANKS + rank] = grade;
  material->worth[side * N_RANKS + rank] = worths[grade];
  return count;
}

/* What a side has for the way to the flag: the mines must go first, and each may cost a piece. */
static int
describe_force(const State *state, int side, Row *rows)
{
  guint32 own = army_of(state->alive, side), enemies = army_of(state->alive, !side);
  int movers = count_bits(own & MOBILE);
  int force = movers <= 5 ? movers : movers <= 9 ? 6 : 7;
  int mines = count_bits(enemies & rank_masks[MINE_RANK]);
  int engineers = count_bits(own & rank_masks[ENGINEER_RANK]);
  int mastery =
      count_bits(own & superiors_of(army_ranks[first_bit(enemies | rank_masks[BOMB_RANK])]));
  int theirs = side != state->turn;

  rows[0] = ROWS_DIGGING +
            ((theirs * N_KIND_COUNTS + mines) * N_KIND_COUNTS + engineers) * N_FORCES + force;
  rows[1] = ROWS_MASTERY +
            ((theirs * N_MASTERIES + MIN(mastery, N_MASTERIES - 1)) * 3 +
             count_to_two(enemies & rank_masks[BOMB_RANK])) *
                N_KIND_COUNTS +
            mines;
  return 2;
}

FOR_EACH_PROCESSOR int
inputs_of_material(const State *state, Material *material, Row *rows)
{
  int pool_size = count_bits(state->pool);
  int count = 0;

  for (int side = 0; side < 2; side++) {
    for (int rank = 0; rank < N_RANKS; rank++)
      count += describe_kind(state, side, rank, material, rows + count);
    count += describe_force(state, side, rows + count);
  }
  foreach (point, state->face_down)
    rows[count++] = ROWS_FACE_DOWN + point;
  rows[count++] = ROWS_LEAD + CLAMP(state_lead(state) + N_LEADS / 2, 0, N_LEADS - 1);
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
  rows[0] = ROWS_QUIET + (state->pool != 0) * N_QUIETS + state_scaled_quiet(state) / QUIET_STEP;
  return 1;
}

FOR_EACH_PROCESSOR int
inputs_of_flip(const State *state, const Material *material, int point, Row *rows)
{
  Points empty = state_empty_points(state);
  Points reach = straight_reach(point, empty);
  /* The pieces that each side could take there, and those that could take one of its own. */
  guint32 victims[2] = { 0, 0 }, captors[2] = { 0, 0 };
  int count = 0;

  rows[count++] = ROWS_FLIP_POINT + point * 3 + count_to_two(reach & CAMPS & empty);

  foreach (near, reach & (state->points[0] | state->points[1])) {
    int kind = state->kind_at[near], side = kind >= N_RANKS, rank = rank_of(kind);
    int in_camp = (int)(CAMPS >> near & 1);

    rows[count++] = ROWS_FLIP_NEIGHBOR + ((side != state->turn) * 2 + in_camp) * N_GRADES +
                    material->grade[kind];
    if (rank < BOMB_RANK) {
      victims[side] |= NUMBERED & ~superiors_of(rank + 1);
      captors[side] |= in_camp ? 0 : superiors_of(rank);
    }
  }
  return count + describe_flip_shares(state, victims, captors, 16, ROWS_FLIP_SHARES, rows + count);
}
