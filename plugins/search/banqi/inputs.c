/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inputs that describe the material, the quiet count and a flip. */

#include "inputs.h"

#define MIDDLE_POOL 7
#define LARGE_POOL 17
/* With no more pairs of enemies than this, every hunter and prey are described together. */
#define CHASE_PAIRS 30
/* With so few pieces left, a cannon seldom finds a screen. */
#define FEW_SCREENS 10

static int
grade_piece(const State *state, int rank, guint32 enemies, int superiors)
{
  static const guint8 plain_grades[N_SUPERIORS] = { GRADE_MATCHED, 2, 3, 3, 4, 4, 5, 5 };

  if (rank == CANNON_RANK)
    return state->count[0] + state->count[1] <= FEW_SCREENS ? GRADE_LATE_CANNON : GRADE_CANNON;
  if (rank == PAWN_RANK && enemies & rank_masks[KING_RANK])
    return GRADE_KING_HUNTER;
  if (superiors == 0)
    return enemies & rank_masks[rank] ? GRADE_MATCHED : GRADE_UNTOUCHABLE;
  if (rank == KING_RANK)
    return superiors <= 2 ? GRADE_KING_FEW_PAWNS : GRADE_KING;
  return rank == PAWN_RANK ? GRADE_PAWN : plain_grades[superiors];
}

static int
describe_kind(const State *state, int side, int rank, Material *material, Row *rows)
{
  static const guint8 roles[N_RANKS] = { 1, 0, 0, 0, 0, 2, 3 };
  static const guint8 worths[N_GRADES] = { 5, 5, 4, 3, 2, 2, 5, 5, 4, 2, 2, 1 };
  static const guint8 prey_classes[ARMY_SIZE + 1] = {
    0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5,
  };
  guint32 enemies = army_of(state->alive, !side);
  guint32 living = army_of(state->alive, side) & rank_masks[rank];
  int superiors = MIN(count_bits(enemies & captors_of[rank] & ~rank_masks[rank]), N_SUPERIORS - 1);
  int standing =
      (roles[rank] * N_SUPERIORS + superiors) * N_EQUALS + count_to_two(enemies & rank_masks[rank]);
  int prey = prey_classes[count_bits(rank == CANNON_RANK ? enemies : enemies & prey_of[rank])];
  int grade = grade_piece(state, rank, enemies, superiors);
  int theirs = side != state->turn;
  int count = 0;

  material->grade[side * N_RANKS + rank] = grade;
  material->worth[side * N_RANKS + rank] = worths[grade];
  rows[count++] =
      ROWS_KIND_COUNT + (theirs * N_RANKS + rank) * (MAX_OF_A_KIND + 1) + count_bits(living);
  if (living != 0)
    rows[count++] = ROWS_PREY + (theirs * N_GRADES + grade) * N_PREY_CLASSES + prey;
  foreach (piece, living) {
    int group = theirs * 2 + (int)(army_of(state->pool, side) >> piece & 1);

    rows[count++] = ROWS_STANDING + group * N_ROLES * N_SUPERIORS * N_EQUALS + standing;
  }
  return count;
}

FOR_EACH_PROCESSOR int
inputs_of_material(const State *state, Material *material, Row *rows)
{
  int pool_size = count_bits(state->pool);
  int count = 0;

  for (int side = 0; side < 2; side++)
    for (int rank = 0; rank < N_RANKS; rank++)
      count += describe_kind(state, side, rank, material, rows + count);
  foreach (point, state->face_down)
    rows[count++] = ROWS_FACE_DOWN + point;
  rows[count++] =
      ROWS_COUNTS + state->count[state->turn] * (ARMY_SIZE + 1) + state->count[!state->turn];
  rows[count++] = ROWS_POOL_SIZE + pool_size;

  material->head = HEAD_SMALL_POOL + (pool_size >= MIDDLE_POOL) + (pool_size >= LARGE_POOL);
  if (pool_size == 0)
    material->head =
        state->count[0] * state->count[1] <= CHASE_PAIRS ? HEAD_CHASE : HEAD_ALL_FACE_UP;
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
  Points face_up = state->points[0] | state->points[1], empty = state_empty_points(state);
  Points around = SPREAD(POINT(point));
  /* The pieces that each side could take there, and those that could take one of its own. */
  guint32 victims[2] = { 0, 0 }, captors[2] = { 0, 0 };
  int pool_size = count_bits(state->pool);
  int count = 0;

  rows[count++] = ROWS_FLIP_POINT + point * 3 + count_to_two(around & empty);

  foreach (near, around & face_up) {
    int kind = state->kind_at[near], side = kind >= N_RANKS, rank = rank_of(kind);
    int who = (side != state->turn) * N_GRADES + material->grade[kind];
    int boxed_in = (SPREAD(POINT(near)) & empty) == 0;
    /* In eighths, rounded up. */
    int risk = (count_bits(army_of(state->pool, !side) & captors_of[rank]) * 8 + pool_size - 1) /
               pool_size;

    rows[count++] = ROWS_FLIP_NEIGHBOR + (who * 2 + boxed_in) * 4 + MIN(risk, 3);
    victims[side] |= prey_of[rank];
    captors[side] |= captors_of[rank];
  }
  foreach (far, cannon_reach(point, ~empty) & face_up) {
    int kind = state->kind_at[far], side = kind >= N_RANKS;
    int who = (side != state->turn) * N_GRADES + material->grade[kind];

    rows[count++] = ROWS_FLIP_JUMP + who * 3 +
                    count_to_two(army_of(state->pool, !side) & rank_masks[CANNON_RANK]);
    victims[side] |= rank_of(kind) == CANNON_RANK ? WHOLE_ARMY : 0;
    captors[side] |= rank_masks[CANNON_RANK];
  }
  if (rules_have(state->rules, FANQI_OPTION_CHARGE | FANQI_OPTION_DIAGONAL))
    count += inputs_of_ranged_flip(state, material, point, rows + count);
  return count + describe_flip_shares(state, victims, captors, 12, ROWS_FLIP_SHARES, rows + count);
}
