/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the network sees of chains, blind attacks, charges and diagonals. */

#include "inputs.h"

/* A chain is followed through this many face-down pieces. */
#define MAX_BLIND_LINKS 2

/* What one piece could take in a turn, by how many blind attacks must succeed first. The board is
 * taken to stay as it is. */
typedef struct {
  Points prey[MAX_BLIND_LINKS + 1];
  Points hidden[MAX_BLIND_LINKS + 1];
} ChainReach;

/* Where the enemies stand that each of a side's ranks takes with a step. */
static inline void
find_step_prey(const State *state, int side, Points *prey)
{
  const Points *enemy = state_ranks(state, !side);
  Points weaker = enemy[PAWN_RANK] | enemy[CANNON_RANK];

  for (int rank = KNIGHT_RANK; rank >= KING_RANK; rank--)
    prey[rank] = weaker |= enemy[rank];
  prey[KING_RANK] &= ~enemy[PAWN_RANK];
  prey[CANNON_RANK] = 0;
  prey[PAWN_RANK] = enemy[PAWN_RANK] | enemy[KING_RANK];
}

/* Follows the attacks of the piece on @origin, as if it stood on @start. */
static inline ChainReach
follow_chain(const State *state, int origin, int start, Points step_prey_points, int blind_links)
{
  Rules rules = state->rules;
  int rank = state_rank_at(state, origin);
  Points hidden = rules_have(rules, FANQI_OPTION_BLIND) ? state->face_down : 0;
  Points beside = step_prey(rules, rank) ? step_prey_points | hidden : 0;
  Points ranged = state->points[state->kind_at[origin] < N_RANKS] | hidden;
  Points occupied = ~(state_empty_points(state) | POINT(origin) | POINT(start));
  Points going_on = rules_have(rules, FANQI_OPTION_CHAIN) ? ALL_POINTS : 0;
  Points front = POINT(start), seen = front;
  ChainReach reach = { 0 };

  for (int links = 0; links <= blind_links && front != 0; links++) {
    while (front != 0) {
      Points targets =
          ((SPREAD(front) & beside) | (ranged_reach(rules, rank, front, occupied) & ranged)) &
          ~seen;

      seen |= targets;
      reach.hidden[links] |= targets & hidden;
      reach.prey[links] |= targets & ~hidden;
      front = targets & ~hidden & going_on;
    }
    front = reach.hidden[links] & going_on;
  }
  return reach;
}

static inline int
sum_worths(const State *state, const Material *material, Points points)
{
  int sum = 0;

  foreach (point, points)
    sum += material->worth[state->kind_at[point]];
  return MIN(sum, N_HAULS - 1);
}

/* The share of the pool that some pieces of it make up, in 1 / @steps, rounded up. */
static inline int
share_of_pool(const State *state, guint32 pieces, int steps)
{
  int pool_size = count_bits(state->pool);

  return (count_bits(pieces) * steps + pool_size - 1) / pool_size;
}

static inline int
find_odds(const State *state, int side, guint32 prey)
{
  guint32 enemies = army_of(state->pool, !side);
  int odds = share_of_pool(state, enemies & prey, 8);

  if (rules_have(state->rules, FANQI_OPTION_FATAL))
    odds -= share_of_pool(state, enemies & ~prey, 8);
  return CLAMP(odds, 0, N_ODDS - 1);
}

/* Also gives the side's best certain haul and its best blind one, in @hauls. */
static inline int
describe_chains(const State *state, const Material *material, int side, int *hauls, Row *rows)
{
  Points prey[N_RANKS], risks[N_RISKS] = { 0 }, described = 0;
  int theirs = side != state->turn;
  int count = 0;

  find_step_prey(state, side, prey);
  foreach (point, state->points[side]) {
    int rank = state_rank_at(state, point);
    int who = theirs * N_GRADES + material->grade[state->kind_at[point]];
    ChainReach reach = follow_chain(state, (int)point, (int)point, prey[rank], MAX_BLIND_LINKS);

    if (reach.prey[0] != 0) {
      rows[count++] = ROWS_CHAIN + who * 3 + MIN(count_bits(reach.prey[0]), 3) - 1;
      hauls[0] = MAX(hauls[0], sum_worths(state, material, reach.prey[0]));
      risks[0] |= reach.prey[0];
    }
    if (reach.hidden[0] != 0) {
      gboolean any_rank =
          has_ranged_attack(state->rules, rank) && (reach.hidden[0] & ~SPREAD(POINT(point))) != 0;
      int odds = find_odds(state, side, any_rank ? WHOLE_ARMY : prey_of[rank]);
      int targets = MIN(count_bits(reach.hidden[0]), 3), behind = count_bits(reach.hidden[1]);
      int haul = odds * (5 + MIN(behind, 3) + 2 * sum_worths(state, material, reach.prey[1])) / 8;

      rows[count++] = ROWS_BLIND + ((who * N_ODDS + odds) * 3 + targets - 1) * 2 + (behind >= 2);
      hauls[1] = MAX(hauls[1], MIN(haul, N_HAULS - 1));
      risks[1] |= odds >= 3 ? reach.prey[1] : 0;
      risks[2] |= (odds >= 1 ? reach.prey[1] : 0) | (odds >= 3 ? reach.prey[2] : 0);
    }
  }

  for (int risk = 0; risk < N_RISKS; described |= risks[risk++])
    foreach (point, risks[risk] & ~described)
      rows[count++] = ROWS_RISK + risk +
                      (!theirs * N_GRADES + material->grade[state->kind_at[point]]) * N_RISKS;
  return count;
}

FOR_EACH_PROCESSOR int
inputs_of_chains(const State *state, const Material *material, Row *rows)
{
  int own[2] = { 0, 0 }, other[2] = { 0, 0 };
  int count = describe_chains(state, material, state->turn, own, rows);

  count += describe_chains(state, material, !state->turn, other, rows + count);
  for (int blind = 0; blind < 2; blind++)
    rows[count++] = ROWS_HAULS + (blind * N_HAULS + own[blind]) * N_HAULS + other[blind];
  return count;
}

FOR_EACH_PROCESSOR int
inputs_of_ranged_flip(const State *state, const Material *material, int point, Row *rows)
{
  Points face_up = state->points[0] | state->points[1], occupied = ~state_empty_points(state);
  int count = 0;

  for (int rank = ROOK_RANK; rank <= KNIGHT_RANK; rank++) {
    foreach (far, ranged_reach(state->rules, rank, POINT(point), occupied) & face_up) {
      int kind = state->kind_at[far], side = kind >= N_RANKS;
      int who = ((rank - ROOK_RANK) * 2 + (side != state->turn)) * N_GRADES + material->grade[kind];

      rows[count++] =
          ROWS_FLIP_RANGED + who * 3 + count_to_two(army_of(state->pool, !side) & rank_masks[rank]);
    }
  }
  return count;
}

/* Whether an enemy could take the actor's piece of @rank on @point. */
static inline gboolean
is_attacked(const State *state, int rank, int point, Points occupied)
{
  const Points *enemy = state_ranks(state, !state->turn);

  foreach (near, SPREAD(POINT(point)) & state->points[!state->turn])
    if (step_prey(state->rules, state_rank_at(state, near)) & rank_masks[rank])
      return TRUE;
  for (int ranged = ROOK_RANK; ranged <= CANNON_RANK; ranged++)
    if (enemy[ranged] && ranged_reach(state->rules, ranged, POINT(point), occupied) & enemy[ranged])
      return TRUE;
  return FALSE;
}

FOR_EACH_PROCESSOR int
inputs_of_blind_attack(const State *state, const Material *material, Move move, Row *rows)
{
  int origin = move_origin(move), target = move_target(move), rank = state_rank_at(state, origin);
  int grade = material->grade[state->kind_at[origin]];
  guint32 enemies = army_of(state->pool, !state->turn), prey = state_find_prey(state, move);
  guint32 avengers = enemies & ~prey & captors_of[rank];
  int odds = MIN(share_of_pool(state, enemies & prey, 8), N_ODDS - 1);
  Points occupied = ~state_empty_points(state), step_prey_points[N_RANKS];
  ChainReach next = { 0 };
  int gain = 0;

  find_step_prey(state, state->turn, step_prey_points);
  if (rules_have(state->rules, FANQI_OPTION_CHAIN))
    next = follow_chain(state, origin, target, step_prey_points[rank], 0);
  foreach (piece, enemies & prey)
    gain += material->worth[!state->turn * N_RANKS + army_ranks[piece]];

  rows[0] = ROWS_ATTACK_ODDS + grade * N_SHARES +
            MIN(share_of_pool(state, enemies & prey, 12), N_SHARES - 1);
  rows[1] = ROWS_ATTACK_FAILURE + grade * N_SHARES +
            MIN(share_of_pool(state, avengers, 16), N_SHARES - 1);
  rows[2] = ROWS_ATTACK_NEXT + (odds * 4 + MIN(count_bits(next.hidden[0]), 3)) * (N_HAULS / 2) +
            MIN((sum_worths(state, material, next.prey[0]) + 1) / 2, N_HAULS / 2 - 1);
  rows[3] =
      ROWS_ATTACK_DANGER +
      ((grade * (N_ODDS / 2) + odds / 2) * 2 + is_attacked(state, rank, origin, occupied)) * 2 +
      is_attacked(state, rank, target, occupied & ~POINT(origin));
  rows[4] = ROWS_ATTACK_GAIN + MIN(4 * gain / count_bits(state->pool), N_HAULS - 1);
  return 5;
}
