/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "threats.h"

#define LARGE_POOL 20

enum {
  DANGER_NONE,
  DANGER_APPROACH,
  DANGER_EQUAL,
  DANGER_BOMB,
  DANGER_CAPTURE,
};

/* Grades below these are those of numbers, by their superiors. */
enum {
  GRADE_UNTOUCHABLE = 0,
  GRADE_DIGGER = 7,
  GRADE_BOMB,
  GRADE_MINE,
  GRADE_GUARDED_FLAG,
  GRADE_OPEN_FLAG,
};

/* One side's face-up pieces, gathered by rank. */
typedef struct {
  /* Where the numbers stronger than each rank stand, and the points that they reach. */
  Points above[BOMB_RANK + 1];
  Points reach_above[BOMB_RANK + 1];
  Points reach[BOMB_RANK + 1];
} Army;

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
    int equals = count_few_bits(enemies & rank_masks[rank]);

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
             count_few_bits(enemies & rank_masks[BOMB_RANK])) *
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

/* Also notes each piece's own reach, in @reaches by point. */
static inline void
gather_army(const State *state, int side, Army *army, Points *reaches)
{
  Points empty = state_empty_points(state);

  memset(army->reach, 0, sizeof army->reach);
  foreach (point, state_movers(state, side)) {
    int rank = state->kind_at[point] - side * N_RANKS;

    army->reach[rank] |= reaches[point] = piece_reach(rank, (int)point, empty);
  }
  army->above[0] = army->reach_above[0] = 0;
  for (int rank = 0; rank < BOMB_RANK; rank++) {
    army->above[rank + 1] = army->above[rank] | state_ranks(state, side)[rank];
    army->reach_above[rank + 1] = army->reach_above[rank] | army->reach[rank];
  }
}

/* Whether the strongest enemy that reaches the point could be taken there in turn. */
static inline gboolean
is_guarded(const Army *own, const Army *enemy, int point)
{
  int captor = 0;

  while (captor < ENGINEER_RANK && !(enemy->reach[captor] >> point & 1))
    captor++;
  return (own->reach_above[captor + 1] | own->reach[BOMB_RANK]) >> point & 1;
}

static inline int
describe_movers(const State *state, const Material *material, const Army *armies,
                const Points *reaches, int side, Threats *threats, Row *rows)
{
  const Army *own = &armies[side], *enemy = &armies[!side];
  Points empty = state_empty_points(state);
  Points covered = own->reach_above[BOMB_RANK] | own->reach[BOMB_RANK];
  int count = 0;

  foreach (point, state_movers(state, side)) {
    int kind = state->kind_at[point], rank = kind - side * N_RANKS;
    guint who = (side != state->turn) * N_GRADES + material->grade[kind];
    /* To a bomb, whatever is weak enough to be worth losing is a captor, and the rest is prey. */
    int divide = rank == BOMB_RANK ? 3 : rank + 1;
    Points prey =
        rank == BOMB_RANK ? enemy->above[divide] : enemy->above[BOMB_RANK] & ~enemy->above[divide];
    Points attacked = enemy->reach_above[rank];
    Points steps = reaches[point] & empty;
    guint attacking = (reaches[point] & prey & ~CAMPS) != 0;
    guint escape = MAX((steps & ~attacked) != 0, ((steps & CAMPS) != 0) * 2);
    guint danger = (steps & attacked) != 0;
    guint guarded = covered >> point & 1;

    rows[count++] = ROWS_PLACE + who * N_POINTS + point;
    if (CAMPS >> point & 1) {
      int hidden = count_bits(reaches[point] & state->face_down);

      rows[count++] = ROWS_CAMP + (who * 5 + MIN(hidden, 4)) * 2 + attacking;
      continue;
    }
    if (attacked >> point & 1) {
      danger = DANGER_CAPTURE;
      guarded = rank == BOMB_RANK ? !((attacked & ~enemy->reach_above[divide]) >> point & 1)
                                  : is_guarded(own, enemy, (int)point);
      threats_add(threats, guarded ? 0 : material->worth[kind] - (rank == BOMB_RANK));
    } else if (enemy->reach[BOMB_RANK] >> point & 1) {
      danger = DANGER_BOMB;
      threats_add(threats, MAX(material->worth[kind] - 2, 0));
    } else if (enemy->reach[rank] >> point & 1) {
      danger = DANGER_EQUAL;
    }
    rows[count++] = ROWS_TACTICS +
                    (((who * N_DANGERS + danger) * N_ESCAPES + escape) * 2 + guarded) * 2 +
                    attacking;
  }
  return count;
}

/* Describes the mines or, once they are gone, the flag, by how far away their attackers are. */
static inline int
describe_targets(const State *state, const Army *armies, int side, Threats *threats, Row *rows)
{
  const Army *own = &armies[side], *enemy = &armies[!side];
  gboolean mined = state_has_mines(state, side);
  int digger = state_digger_rank(state, !side);
  int which = (side != state->turn) * 3 + (mined ? digger != ENGINEER_RANK : 2);
  Points targets = state_ranks(state, side)[mined ? MINE_RANK : FLAG_RANK];
  Points reached = mined || only_digger_takes_flag(state->rules)
                       ? enemy->reach[digger]
                       : enemy->reach_above[BOMB_RANK] | enemy->reach[BOMB_RANK];
  Points covered = own->reach_above[BOMB_RANK] | own->reach[BOMB_RANK];
  Points empty = state_empty_points(state);
  int count = 0;

  if (!mined && (targets & reached) != 0)
    threats_add(threats, N_WORTHS - 1);

  for (int distance = 0; targets != 0; distance++) {
    Points further = reached | spread(reached & empty);

    foreach (point, distance == N_DISTANCES - 1 ? targets : targets & reached)
      rows[count++] = ROWS_TARGET + (which * N_DISTANCES + distance) * 2 + (covered >> point & 1);
    targets &= distance == N_DISTANCES - 1 ? 0 : ~reached;
    if (further == reached)
      distance = MAX(distance, N_DISTANCES - 2);
    reached = further;
  }
  return count;
}

FOR_EACH_PROCESSOR int
inputs_of_pieces(const State *state, const Material *material, Row *rows)
{
  Army armies[2];
  Points reaches[N_POINTS];
  Threats threats[2] = { 0 };
  int count = 0;

  for (int side = 0; side < 2; side++)
    gather_army(state, side, &armies[side], reaches);
  for (int side = 0; side < 2; side++) {
    count += describe_movers(state, material, armies, reaches, side, &threats[side], rows + count);
    count += describe_targets(state, armies, side, &threats[side], rows + count);
    foreach (point, state->points[side] & ~state_movers(state, side))
      rows[count++] =
          ROWS_PLACE + point +
          ((side != state->turn) * N_GRADES + material->grade[state->kind_at[point]]) * N_POINTS;
  }
  rows[count++] = describe_threats(threats[state->turn], threats[!state->turn]);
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

  rows[count++] = ROWS_FLIP_POINT + point * 3 + count_few_bits(reach & CAMPS & empty);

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
