/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inputs that describe where the face-up pieces stand. */

#include "lanes.h"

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

/* What the descriptions of one side's pieces have in common. */
typedef struct {
  Points empty;
  Points face_down;
  /* Of its pieces that are next to a superior, those that a friend would avenge. */
  Points avenged;
} Scene;

/* Pieces of one side, a lane each. */
typedef struct {
  /* Whose piece it is, crossed with its point and with its worth. */
  guint spot[N_LANES];
  guint standing[N_LANES];
  Points at[N_LANES];
  Points superiors[N_LANES];
  /* The enemies that would trade with it, and those that it would capture. */
  Points equals[N_LANES];
  Points prey[N_LANES];
  /* The description, two rows to a word. */
  Points words[2][N_LANES];
} Batch;

static inline void
gather_army(const guint8 *where, Army *army)
{
  guint32 points = 0, reach = 0;

  army->above[0] = army->reach_above[0] = 0;
  UNROLLED_FOR (rank, N_RANKS) {
    army->above[rank + 1] = points |= (1U << where[rank]) & ALL_POINTS;
    army->reach_above[rank + 1] = reach |= neighbors[where[rank]];
  }
  army->bomb = (1U << where[BOMB_RANK]) & ALL_POINTS;
}

static inline Points
find_avenged(const State *state, const Army *own, const Army *enemy)
{
  Points attacked = 0, avenged = 0;

  UNROLLED_FOR (rank, BOMB_RANK)
    attacked |= own->above[rank + 1] & ~own->above[rank] & enemy->reach_above[rank];
  foreach (point, attacked) {
    Points captors = neighbors[point] & enemy->above[state_rank_at(state, point)];
    int captor = state_rank_at(state, first_bit(captors));

    avenged |= has_any(neighbors[point] & (own->above[captor + 1] | own->bomb)) << point;
  }
  return avenged;
}

/* One of N_DISTANCES, given the points within one step of the piece, two and three. */
static inline guint
describe_distance(Points goals, Points one, Points two, Points three)
{
  return 4 - has_any(goals & one) - has_any(goals & two) - has_any(goals & three) - has_any(goals);
}

static inline void
describe_lane(Scene scene, Batch *batch, int lane)
{
  Points at = batch->at[lane], superiors = batch->superiors[lane], prey = batch->prey[lane];
  Points around = spread(at), attacked = spread(superiors);
  Points safe = scene.empty & (CAMPS | ~attacked), exits = around & safe, beyond = spread(exits);
  Points second = spread(around & scene.empty), two = around | second;
  Points three = two | spread(two & scene.empty);
  guint role = batch->standing[lane] * 2 + has_any(at & CAMPS);
  guint danger = has_any(around & scene.empty & attacked), row;
  /* Under attack, what matters is who could take back; otherwise, what could turn up. */
  guint company = has_any(at & attacked ? at & scene.avenged : around & scene.face_down);

  danger = around & batch->equals[lane] ? DANGER_TRADE : danger;
  danger = at & attacked ? DANGER_CAPTURE : danger;

  row = (batch->spot[lane] * N_DANGERS + danger) * N_ESCAPES;
  batch->words[0][lane] = ROWS_SAFETY + row + MAX(count_to_two(exits), has_any(exits & CAMPS) * 3);

  row = ((role * N_DANGERS + danger) * 2 + has_any(exits)) * N_HUNTS;
  row = (row + has_any(around & prey) + has_any(around & prey & ~CAMPS)) * 2 + company;
  batch->words[0][lane] |= (ROWS_TACTICS + row) << ROW_BITS;

  row = role * N_DISTANCES + describe_distance(superiors, around, two, three);
  row = row * N_DISTANCES + describe_distance(prey & ~CAMPS, around, two, three);
  batch->words[1][lane] = ROWS_PURSUIT + row * 3 + count_to_two(second & superiors & ~around);

  row = (role * 4 + count_to_three(exits)) * 4 + count_to_three(beyond & safe & ~exits);
  row = (row * 3 + count_to_two(beyond & prey & ~CAMPS)) * 2 + has_any(two & superiors & CAMPS);
  batch->words[1][lane] |= (ROWS_ROOM + row) << ROW_BITS;
}

static inline int
describe_side(const State *state, const Material *material, const Army *armies, int side, Row *rows)
{
  const Army *own = &armies[side], *enemy = &armies[!side];
  Scene scene = { state_empty_points(state), state->face_down, find_avenged(state, own, enemy) };
  guint theirs = side != state->turn;
  Batch batch = { 0 };
  int count = 0;

  for (guint32 left = army_of(state->alive & ~state->pool, side); left != 0;) {
    int n_used = 0;

    for (; left != 0 && n_used < N_LANES; left = without_first(left), n_used++) {
      int rank = first_bit(left), piece = side * N_RANKS + rank;
      guint point = state->places.of_kind[piece], spot = theirs * N_POINTS + point;
      Points unless_bomb = -(Points)(rank != BOMB_RANK);

      rows[count++] = ROWS_PLACE + spot * N_GRADES + material->grade[piece];
      batch.spot[n_used] = spot;
      batch.standing[n_used] = theirs * N_WORTHS + N_WORTHS - 1 - material->worth[piece];
      batch.at[n_used] = POINT(point);
      batch.superiors[n_used] = enemy->above[rank] & unless_bomb;
      batch.equals[n_used] = enemy->above[rank + 1] | enemy->bomb;
      batch.prey[n_used] = enemy->above[BOMB_RANK] & ~(enemy->above[rank + 1] & unless_bomb);
    }
    FOR_EACH_LANE (lane)
      describe_lane(scene, &batch, lane);
    count += copy_lanes(batch.words[0], n_used, rows + count);
    count += copy_lanes(batch.words[1], n_used, rows + count);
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
