/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The inputs that describe where the face-up pieces stand. */

#include "armies.h"
#include "threats.h"

/* A bomb is well spent on a number stronger than this rank. */
#define BOMB_PREY_RANK 3

enum {
  DANGER_NONE,
  DANGER_APPROACH,
  DANGER_EQUAL,
  DANGER_BOMB,
  DANGER_CAPTURE,
};

/* What the descriptions of one side's movers have in common. The sets are of those movers. */
typedef struct {
  int side;
  Points theirs;
  Points face_down;
  Points outranked;
  Points bombed;
  Points matched;
  Points guarded;
} Scene;

/* Movers of one side, a lane each. */
typedef struct {
  Points at[N_LANES];
  Points grade[N_LANES];
  Points reach[N_LANES];
  /* The points that a superior reaches, and the enemies worth attacking. */
  Points attacked[N_LANES];
  Points prey[N_LANES];
} Batch;

static inline Scene
find_scene(const State *state, const Armies *armies, int side)
{
  const Army *own = &armies->of_side[side], *enemy = &armies->of_side[!side];
  const Points *ranks = state_ranks(state, side);
  Scene scene = { side, side != state->turn, state->face_down };
  /* Where the strongest enemy that reaches a point could not be taken in turn. */
  Points unavenged = 0;

  UNROLLED_FOR (rank, N_MOVING_RANKS) {
    scene.outranked |= ranks[rank] & enemy->reach_above[rank] & ~CAMPS;
    scene.matched |= ranks[rank] & enemy->reach[rank];
    if (rank < BOMB_RANK)
      unavenged |= enemy->reach[rank] & ~own->reach_above[rank + 1] & ~own->reach[BOMB_RANK];
  }
  scene.bombed = own->movers & enemy->reach[BOMB_RANK] & ~CAMPS;
  scene.guarded = (own->covered & ~scene.outranked) |
                  (scene.outranked & ~ranks[BOMB_RANK] & ~unavenged) |
                  (scene.outranked & ranks[BOMB_RANK] & enemy->reach_above[BOMB_PREY_RANK]);
  return scene;
}

static inline Threats
find_threats(const State *state, const Material *material, const Armies *armies, Scene scene)
{
  const Army *own = &armies->of_side[scene.side];
  Threats threats = { 0 };

  foreach (point, scene.outranked & ~scene.guarded)
    threats_add(&threats, material->worth[state->kind_at[point]] -
                              (state_rank_at(state, point) == BOMB_RANK));
  foreach (point, scene.bombed & ~scene.outranked)
    threats_add(&threats, MAX(material->worth[state->kind_at[point]] - 2, 0));
  if (own->stage == 0 && own->targets & armies_get_within(armies, 1, !scene.side, FROM_DIGGERS))
    threats_add(&threats, N_WORTHS - 1);
  return threats;
}

/* How near a mover is to the targets of @side, which are its own or not. */
static inline Points
describe_approach(const Armies *armies, int side, Points is_own, Points role, Points at)
{
  const Army *army = &armies->of_side[side];
  Points row = (is_own * N_STAGES + army->stage) * 2 * N_ROLES + role;

  row = (row * 4 + armies_count_moves(armies, side, FROM_TARGETS, at, 3)) * N_DISTANCES;
  UNROLLED_FOR (i, N_DISTANCES - 1)
    row += (army->near_targets[i] & at) == 0;
  return ROWS_APPROACH + row;
}

/* Returns four rows in one word. */
static inline Points
describe_lane(const Armies *armies, Scene scene, Points sacrifices, const Batch *batch, int lane)
{
  Points at = batch->at[lane], reach = batch->reach[lane];
  Points steps = reach & armies->empty, attacked = batch->attacked[lane];
  Points who = scene.theirs * N_GRADES + batch->grade[lane];
  Points role = scene.theirs * N_ROLES + (at & sacrifices ? ROLE_SACRIFICE : batch->grade[lane]);
  Points attacking = has_any(reach & batch->prey[lane] & ~CAMPS);
  Points escape = steps & CAMPS ? 2 : has_any(steps & ~attacked);
  Points danger = has_any(steps & attacked), row, camp_row, tactics, room;

  danger = at & scene.matched ? DANGER_EQUAL : danger;
  danger = at & scene.bombed ? DANGER_BOMB : danger;
  danger = at & scene.outranked ? DANGER_CAPTURE : danger;

  row = ((who * N_DANGERS + danger) * N_ESCAPES + escape) * 2 + has_any(at & scene.guarded);
  camp_row = ROWS_CAMP + (who * 5 + count_to_four(reach & scene.face_down)) * 2;
  tactics = (at & CAMPS ? camp_row : ROWS_TACTICS + row * 2) + attacking;

  row = (role * 2 + has_any(at & CAMPS)) * 4 + count_to_three(steps & (CAMPS | ~attacked));
  row = row * 3 + count_to_two(steps & attacked);
  row = row * 2 + has_any(reach & armies->of_side[scene.side].movers);
  row = row * 2 + has_any(reach & armies->of_side[!scene.side].movers);
  room = ROWS_ROOM + row * 2 + has_any(reach & scene.face_down);

  return tactics | room << ROW_BITS |
         describe_approach(armies, !scene.side, FALSE, role, at) << 2 * ROW_BITS |
         describe_approach(armies, scene.side, TRUE, role, at) << 3 * ROW_BITS;
}

static inline int
describe_movers(const State *state, const Material *material, const Armies *armies, Scene scene,
                Row *rows)
{
  const Army *own = &armies->of_side[scene.side], *enemy = &armies->of_side[!scene.side];
  Points sacrifices = enemy->target_kind == 1 ? own->diggers : 0;
  Points words[N_LANES];
  Batch batch = { 0 };
  int count = 0;

  for (Points left = own->movers; left != 0;) {
    int n_used = 0;

    for (; left != 0 && n_used < N_LANES; left = without_first(left), n_used++) {
      int point = first_bit(left), kind = state->kind_at[point], rank = kind - scene.side * N_RANKS;

      rows[count++] = describe_place(state, material, point);
      batch.at[n_used] = POINT(point);
      batch.grade[n_used] = material->grade[kind];
      batch.reach[n_used] = armies->reaches[point];
      batch.attacked[n_used] = enemy->reach_above[rank];
      batch.prey[n_used] = rank == BOMB_RANK ? enemy->above[BOMB_PREY_RANK]
                                             : enemy->above[BOMB_RANK] & ~enemy->above[rank + 1];
    }
    FOR_EACH_LANE (lane)
      words[lane] = describe_lane(armies, scene, sacrifices, &batch, lane);
    count += copy_lanes(words, n_used, rows + count);
  }
  return count;
}

static inline int
describe_targets(const Armies *armies, Scene scene, Row *rows)
{
  const Army *own = &armies->of_side[scene.side], *enemy = &armies->of_side[!scene.side];
  Points which = scene.theirs * N_TARGET_KINDS + own->target_kind;
  int count = 0;

  foreach (point, own->targets) {
    Points at = POINT(point), around = junqi_board.at[point].neighbors, row;

    row = which * N_JOURNEYS + armies_measure_journey(armies, !scene.side, FROM_DIGGERS, at);
    row = row * N_JOURNEYS + armies_measure_journey(armies, !scene.side, FROM_DIGGERS_SAFELY, at);
    row = row * 3 + armies_count_moves(armies, scene.side, FROM_MOVERS, at, 2);
    row = row * 3 + armies_count_moves(armies, !scene.side, FROM_MOVERS, at, 2);
    rows[count++] = ROWS_DIGGERS + row;

    row = which * 3 + count_to_two(around & armies->empty & ~own->covered);
    row = row * 3 + count_to_two(around & armies->empty & own->covered);
    row = (row * 3 + count_to_two(around & own->movers)) * 2 + has_any(around & enemy->movers);
    rows[count++] = ROWS_ACCESS + row * 2 + has_any(around & CAMPS & ~own->movers);
  }
  return count;
}

/* Each line of a digger's way counts, so that the search sees progress. */
static inline int
describe_ways(const Armies *armies, Scene scene, Row *rows)
{
  const Army *own = &armies->of_side[scene.side];
  Points which = scene.theirs * N_TARGET_KINDS + own->target_kind;
  Points reached = armies_get_within(armies, 1, !scene.side, FROM_DIGGERS);
  int count = 0, lines = 0;

  for (Points targets = own->targets; targets != 0; lines++) {
    Points further = reached | spread(reached & armies->empty);
    Points found = lines == N_WAYS - 1 ? targets : targets & reached;

    foreach (point, found)
      rows[count++] = ROWS_TARGET + (which * N_WAYS + lines) * 2 + (own->covered >> point & 1);
    targets &= ~found;
    if (further == reached)
      lines = MAX(lines, N_WAYS - 2);
    reached = further;
  }
  return count;
}

/* The strongest number on any of @points, or BOMB_RANK for none. */
static inline int
find_best_rank(const Army *army, Points points)
{
  int rank = 0;

  for (int i = 1; i < BOMB_RANK; i++)
    rank += (army->above[i] & points) == 0;
  return rank + ((army->above[BOMB_RANK] & points) == 0);
}

/* Weighs the attackers near a side's targets against the defenders that are a move nearer. */
static inline int
describe_siege(const Armies *armies, Scene scene, Row *rows)
{
  const Army *own = &armies->of_side[scene.side], *enemy = &armies->of_side[!scene.side];
  Points which = scene.theirs * N_STAGES + own->stage;
  Points near = armies_get_within(armies, 1, scene.side, FROM_TARGETS);
  Points far = armies_get_within(armies, 2, scene.side, FROM_TARGETS);
  Points row =
      (which * 3 + count_to_two(far & enemy->movers)) * 3 + count_to_two(near & own->movers);

  rows[0] = ROWS_SIEGE + row * 4 + count_to_three(far & own->movers);
  for (int i = 0; i < 2; i++) {
    Points defenders = armies_get_within(armies, i + 1, scene.side, FROM_TARGETS) & own->movers;
    Points attackers = armies_get_within(armies, i + 2, scene.side, FROM_TARGETS) & enemy->movers;
    int attack = find_best_rank(enemy, attackers), defence = find_best_rank(own, defenders);
    int balance = defence == BOMB_RANK ? 1 : 2 + (attack >= defence) + (attack > defence);

    row = (which * 2 + i) * 2 + has_any(defenders & ~own->above[BOMB_RANK]);
    rows[1 + i] = ROWS_BALANCE + row * N_BALANCES + (attackers != 0 ? balance : 0);
  }
  return 3;
}

static inline Points
describe_progress(const Armies *armies, int side)
{
  const Army *enemy = &armies->of_side[!side];

  return enemy->stage * N_JOURNEYS +
         armies_measure_journey(armies, side, FROM_DIGGERS, enemy->targets);
}

FOR_EACH_PROCESSOR int
inputs_of_pieces(const State *state, const Material *material, Row *rows)
{
  Armies armies;
  Threats threats[2];
  int count = 0;

  armies_init(&armies, state);
  NOT_UNROLLED_FOR (side, 2) {
    const Army *own = &armies.of_side[side];
    Scene scene = find_scene(state, &armies, side);
    Points space = armies.empty & own->covered & ~armies.of_side[!side].covered;

    threats[side] = find_threats(state, material, &armies, scene);
    count += describe_movers(state, material, &armies, scene, rows + count);
    count += describe_targets(&armies, scene, rows + count);
    count += describe_ways(&armies, scene, rows + count);
    count += describe_siege(&armies, scene, rows + count);
    rows[count++] = ROWS_SPACE + (scene.theirs * N_POINTS + count_bits(space)) / 2;
    foreach (point, state->points[side] & ~own->movers)
      rows[count++] = describe_place(state, material, (int)point);
  }
  rows[count++] = ROWS_RACE + describe_progress(&armies, state->turn) * N_STAGES * N_JOURNEYS +
                  describe_progress(&armies, !state->turn);
  rows[count++] = describe_threats(threats[state->turn], threats[!state->turn]);
  return count;
}
