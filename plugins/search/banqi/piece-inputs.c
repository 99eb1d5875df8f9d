/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inputs that describe where the face-up pieces stand. */

#include "lanes.h"
#include "threats.h"

#define EDGE_ROWS 0xff0000ffU
#define EDGES (EDGE_ROWS | FIRST_COLUMN | LAST_COLUMN)

enum {
  DANGER_NONE,
  DANGER_APPROACH,
  DANGER_EQUAL,
  DANGER_CAPTURE,
  DANGER_CANNON,
};

/* A set of points for each rank, worked on all at once. */
typedef Points ByRank __attribute__((vector_size(8 * sizeof(Points))));

/* What threatens one side, by the rank of the piece threatened. */
typedef struct {
  /* Where the enemies stand that take it with a step, and the points next to them. */
  ByRank captors;
  ByRank attacked;
  /* The points that the enemy's ranged attacks cover. */
  Points ranged;
} AttackMaps;

/* What the descriptions of one side's pieces have in common. */
typedef struct {
  guint theirs;
  Points empty;
  Points face_down;
  Points ranged;
  Points great_enemies;
  Points guarded;
  Points attacking;
} Scene;

/* Pieces of one side, a lane each. */
typedef struct {
  Points at[N_LANES];
  guint grade[N_LANES];
  guint worth[N_LANES];
  Points captors[N_LANES];
  Points equals[N_LANES];
  Points prey[N_LANES];
  /* The description, two rows to a word. */
  Points words[2][N_LANES];
} Batch;

static inline void
find_attack_maps(const State *state, int side, AttackMaps *maps)
{
  const Points *enemy = state_ranks(state, !side);
  Points empty = state_empty_points(state);
  Points guards = enemy[KING_RANK] | enemy[1], ministers = guards | enemy[2];
  Points rooks = ministers | enemy[ROOK_RANK],
         knights = rooks | (moves_diagonally(state->rules, KNIGHT_RANK) ? 0 : enemy[KNIGHT_RANK]);

  maps->captors = (ByRank){
    enemy[KING_RANK] | enemy[PAWN_RANK],
    guards,
    ministers,
    rooks,
    knights,
    knights,
    (knights & ~enemy[KING_RANK]) | enemy[PAWN_RANK],
  };
  maps->attacked = SPREAD(maps->captors);

  maps->ranged = 0;
  foreach (point, enemy[CANNON_RANK])
    maps->ranged |= cannon_reach((int)point, ~empty);
  if (rules_have(state->rules, FANQI_OPTION_CHARGE | FANQI_OPTION_DIAGONAL))
    maps->ranged |= ranged_reach(state->rules, ROOK_RANK, enemy[ROOK_RANK], ~empty) |
                    ranged_reach(state->rules, KNIGHT_RANK, enemy[KNIGHT_RANK], ~empty);
}

/* Whether every enemy that could take the piece would be taken in turn. */
static inline gboolean
is_guarded(const State *state, const AttackMaps *own, const AttackMaps *enemy, int point)
{
  Points avenged = own->ranged & POINT(point) ? enemy->attacked[CANNON_RANK] : ALL_POINTS;

  foreach (captor, SPREAD(POINT(point)) & own->captors[state_rank_at(state, point)])
    avenged &= enemy->attacked[state_rank_at(state, captor)];
  return (avenged | enemy->ranged) >> point & 1;
}

/* Adds up the threats to a side, and returns its guarded pieces. One that is not under attack only
 * needs a friend alongside. */
static inline Points
find_guarded(const State *state, const Material *material, const AttackMaps *maps, int side,
             Threats *threats)
{
  const AttackMaps *own = &maps[side];
  Points attacked = state->points[side] & own->ranged, guarded;

  for (int rank = 0; rank < N_RANKS; rank++)
    attacked |= state_ranks(state, side)[rank] & own->attacked[rank];
  guarded = SPREAD(state->points[side]) & ~attacked;

  foreach (point, attacked) {
    gboolean has_guard = is_guarded(state, own, &maps[!side], (int)point);
    /* Even when guarded, a great piece is a loss to a cannon or, for the king, to a pawn. */
    Points costly = own->ranged | (state_ranks(state, side)[KING_RANK] &
                                   SPREAD(state_ranks(state, !side)[PAWN_RANK]));

    guarded |= (Points)has_guard << point;
    if (!has_guard || costly >> point & 1)
      threats_add(threats, MAX(material->worth[state->kind_at[point]] - 2 * has_guard, 0));
  }
  return guarded;
}

static inline void
describe_lane(Scene scene, Batch *batch, int lane)
{
  Points at = batch->at[lane], around = spread(at);
  Points captors = batch->captors[lane], superiors = captors & ~batch->equals[lane];
  Points prey = batch->prey[lane];
  Points safe = scene.empty & ~spread(captors) & ~scene.ranged;
  Points exits = around & safe, room = exits, touched = around;
  Points two_steps = spread(around & scene.empty);
  guint who = scene.theirs * N_GRADES + batch->grade[lane];
  guint distance = 0, hunt = 1 - has_any(around & prey & scene.great_enemies), danger, row;

  UNROLLED_FOR (steps, N_DISTANCES - 1) {
    touched |= steps > 0 ? spread(touched & scene.empty) : 0;
    distance += (touched & captors) == 0;
    hunt += steps < N_HUNTS - 2 && (touched & prey) == 0;
  }
  room |= spread(room) & safe;
  room |= spread(room) & safe;
  danger =
      MAX(distance == 1, has_any(around & captors) * DANGER_EQUAL + has_any(around & superiors));
  danger = MAX(danger, has_any(at & scene.ranged) * DANGER_CANNON);

  row = (who * N_DANGERS + danger) * 3 + count_to_two(exits);
  row = (row * 2 + has_any(at & scene.guarded)) * 2 + has_any(at & scene.attacking);
  batch->words[0][lane] = ROWS_TACTICS + row;

  row = (who * N_DISTANCES + distance) * 3 + count_to_two(around & scene.face_down);
  batch->words[0][lane] |= (ROWS_PURSUIT + row) << ROW_BITS;

  row = (scene.theirs * N_WORTHS + batch->worth[lane]) * 2 + has_any(at & EDGES);
  row = (row * 5 + count_to_four(room)) * 3 + count_to_two(two_steps & superiors);
  row = row * 2 + has_any(spread_diagonally(at) & superiors);
  row = row * 3 + count_to_two(spread(spread(around) | around) & superiors);
  batch->words[1][lane] = ROWS_ROOM + row;

  row = (who * N_HUNTS + hunt) * 3 + count_to_two(touched & superiors);
  row = (row * 3 + count_to_two(touched & prey)) * 2 + has_any(touched & batch->equals[lane]);
  batch->words[1][lane] |= (ROWS_HUNT + row) << ROW_BITS;
}

static inline int
describe_side(const State *state, const Material *material, const AttackMaps *maps, int side,
              Threats *threats, Row *rows)
{
  const Points *enemies = state_ranks(state, !side);
  Scene scene = {
    .theirs = side != state->turn,
    .empty = state_empty_points(state),
    .face_down = state->face_down,
    .ranged = maps[side].ranged,
    .guarded = find_guarded(state, material, maps, side, threats),
  };
  Points prey[N_RANKS] = { 0 };
  Batch batch = { 0 };
  int count = 0;

  if (maps[!side].ranged & state->points[!side])
    scene.attacking = state_ranks(state, side)[CANNON_RANK];
  UNROLLED_FOR (rank, N_RANKS) {
    scene.attacking |= SPREAD(enemies[rank]) & maps[!side].captors[rank];
    if (material->worth[!side * N_RANKS + rank] >= GREAT_WORTH)
      scene.great_enemies |= enemies[rank];
    UNROLLED_FOR (hunter, N_RANKS)
      prey[hunter] |= hunter != rank && takes_by_step(hunter, rank) ? enemies[rank] : 0;
  }

  for (Points left = state->points[side]; left != 0;) {
    int n_used = 0;

    for (; left != 0 && n_used < N_LANES; left = without_first(left), n_used++) {
      int point = first_bit(left), kind = state->kind_at[point], rank = kind - side * N_RANKS;

      rows[count++] = describe_place(state, material, point);
      batch.at[n_used] = POINT(point);
      batch.grade[n_used] = material->grade[kind];
      batch.worth[n_used] = material->worth[kind];
      batch.captors[n_used] = maps[side].captors[rank];
      batch.equals[n_used] = enemies[rank];
      batch.prey[n_used] = prey[rank];
    }
    FOR_EACH_LANE (lane)
      describe_lane(scene, &batch, lane);
    count += copy_lanes(batch.words[0], n_used, rows + count);
    count += copy_lanes(batch.words[1], n_used, rows + count);
  }
  return count;
}

/* A chase turns on the exact offset: its parity, and whether the hunter has the diagonal. */
static inline int
describe_chases(const State *state, const Material *material, const AttackMaps *maps, int side,
                Row *rows)
{
  int count = 0;

  foreach (prey, state->points[side]) {
    int rank = state_rank_at(state, prey);
    int edges = (int)((EDGE_ROWS >> prey & 1) + ((FIRST_COLUMN | LAST_COLUMN) >> prey & 1));

    foreach (point, maps->captors[rank]) {
      int hunter = state_rank_at(state, point) == rank
                       ? 0
                       : 1 + (material->grade[state->kind_at[point]] <= GRADE_MATCHED);
      int columns = ABS((int)(prey % N_COLUMNS) - (int)(point % N_COLUMNS));
      int lines = ABS((int)(prey / N_COLUMNS) - (int)(point / N_COLUMNS));

      rows[count++] = ROWS_CHASE +
                      (((side != state->turn) * N_HUNTERS + hunter) * 3 + edges) * N_POINTS +
                      lines * N_COLUMNS + columns;
    }
  }
  return count;
}

FOR_EACH_PROCESSOR int
inputs_of_pieces(const State *state, const Material *material, Row *rows)
{
  AttackMaps maps[2];
  Threats threats[2] = { 0 };
  int count = 0;

  for (int side = 0; side < 2; side++)
    find_attack_maps(state, side, &maps[side]);
  for (int side = 0; side < 2; side++) {
    count += describe_side(state, material, maps, side, &threats[side], rows + count);
    if (material->head == HEAD_CHASE)
      count += describe_chases(state, material, &maps[side], side, rows + count);
  }
  rows[count++] = describe_threats(threats[state->turn], threats[!state->turn]);
  if (rules_have(state->rules, ATTACK_OPTIONS))
    count += inputs_of_chains(state, material, rows + count);
  return count;
}
