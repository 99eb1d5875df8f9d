/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "move-inputs.h"

/* One side's pieces that can move. */
typedef struct {
  Points at[N_RANKS];
  Points reach[N_RANKS];
  /* The points that any of them reaches, and those that several do. */
  Points once;
  Points twice;
} Army;

/* The position as the actor's pieces meet it. */
typedef struct {
  Army own;
  Army enemy;
  Points empty;
  /* By the actor's rank: the enemies that it may attack, its superiors, and what those reach. */
  Points prey[N_RANKS];
  Points superiors[N_RANKS];
  Points attacked[N_RANKS];
  Points great_enemies;
  Points threatened;
  /* One more than the greatest worth that is threatened, or 0. */
  int threat;
  /* The points within one line of the actor's or the enemy's mines or flag, two, and so on. */
  Points near_goals[2][N_GOAL_LINES - 1];
} Survey;

/* What the moves of one piece have in common. */
typedef struct {
  int origin;
  int rank;
  int grade;
  Points reach;
  /* Steps to the nearest prey and superior, and the points that are nearer to them. */
  int hunt;
  int flight;
  Points towards_prey;
  Points towards_superior;
} Mover;

static inline void
gather_army(const State *state, int side, Army *army)
{
  Points empty = state_empty_points(state);

  UNROLLED_FOR (rank, N_RANKS)
    army->at[rank] = army->reach[rank] = 0;
  army->once = army->twice = 0;
  foreach (point, state_movers(state, side)) {
    int rank = state->kind_at[point] - side * N_RANKS;
    Points reach = piece_reach(rank, (int)point, empty);

    army->at[rank] |= POINT(point);
    army->reach[rank] |= reach;
    army->twice |= army->once & reach;
    army->once |= reach;
  }
}

static inline void
survey_init(Survey *self, const State *state, const Material *material)
{
  gather_army(state, state->turn, &self->own);
  gather_army(state, !state->turn, &self->enemy);
  self->empty = state_empty_points(state);
  self->great_enemies = self->threatened = 0;

  UNROLLED_FOR (rank, N_MOVING_RANKS) {
    Points prey = 0, superiors = 0, attacked = 0;

    UNROLLED_FOR (other, N_MOVING_RANKS) {
      gboolean is_superior = other != rank && other != UNRANKED && rank_attacks(other, rank);

      prey |= rank_attacks(rank, other) ? self->enemy.at[other] : 0;
      superiors |= is_superior ? self->enemy.at[other] : 0;
      attacked |= is_superior ? self->enemy.reach[other] : 0;
    }
    self->prey[rank] = prey & ~CAMPS;
    self->superiors[rank] = superiors;
    self->attacked[rank] = attacked;
    self->threatened |= self->own.at[rank] & (attacked | self->enemy.reach[UNRANKED]) & ~CAMPS;
    if (material->worth[!state->turn * N_RANKS + rank] >= GREAT_WORTH)
      self->great_enemies |= self->enemy.at[rank];
  }

  self->threat = 0;
  foreach (point, self->threatened)
    self->threat = MAX(self->threat, material->worth[state->kind_at[point]] + 1);

  for (int theirs = 0; theirs < 2 * HAS_FLAG; theirs++) {
    Points within = state_goals(state, state->turn ^ theirs);

    for (int i = 0; i < N_GOAL_LINES - 1; i++)
      self->near_goals[theirs][i] = within |= spread(within);
  }
}

static inline int
survey_find_peril(const Survey *self, int rank, int point)
{
  int peril = (int)(self->enemy.reach[rank] >> point & 1);

  peril = MAX(peril, (int)(self->enemy.reach[UNRANKED] >> point & 1) * 2);
  peril = MAX(peril, (int)(self->attacked[rank] >> point & 1) * 3);
  return MAX(peril, (int)((Points)CAMPS >> point & 1) * 4);
}

/* One of N_GOAL_LINES for the enemy's mines or flag, then one for the actor's. */
static inline int
survey_count_goal_lines(const Survey *self, int point)
{
  int lines = 0;

  for (int i = 0; i < N_GOAL_LINES - 1; i++)
    lines += (int)((~self->near_goals[1][i] >> point & 1) * N_GOAL_LINES +
                   (~self->near_goals[0][i] >> point & 1));
  return lines;
}

/* Counts the empty points between @origin and the nearest of @goals, up to @most. */
static inline int
count_steps(Points goals, int origin, Points empty, int most, Points *nearer)
{
  int steps = goals == 0 ? most : 0;

  for (*nearer = goals; steps < most; steps++) {
    Points further = spread(*nearer);

    if (further >> origin & 1)
      return steps;
    *nearer |= further & empty;
  }
  return most;
}

static inline Mover
find_mover(const State *state, const Material *material, const Survey *survey, int origin)
{
  int rank = state_rank_at(state, origin);
  Mover self = { origin, rank, material->grade[state->kind_at[origin]],
                 piece_reach(rank, origin, survey->empty) };

  self.hunt =
      count_steps(survey->prey[rank], origin, survey->empty, N_HUNT_STEPS - 1, &self.towards_prey);
  self.flight = count_steps(survey->superiors[rank], origin, survey->empty, N_FLIGHT_STEPS - 1,
                            &self.towards_superior);
  return self;
}

static inline Row
describe_outcome(const State *state, const Material *material, const Survey *survey,
                 const Mover *mover, int target)
{
  if (survey->empty >> target & 1)
    return ROWS_MOVE_STEP + (mover->grade * (N_WORTHS + 1) + survey->threat) * 2 +
           has_any(mover->reach & survey->prey[mover->rank]);
  return ROWS_MOVE_ATTACK +
         (mover->grade * N_GRADES + material->grade[state->kind_at[target]]) * 2 +
         attacker_survives(mover->rank, state_rank_at(state, target));
}

static inline void
describe_move(const State *state, const Material *material, const Survey *survey,
              const Mover *mover, int target, Row *rows)
{
  int origin = mover->origin, rank = mover->rank, grade = mover->grade;
  Points reach = piece_reach(rank, target, survey->empty | POINT(origin)) & ~POINT(origin);
  Points prey = reach & survey->prey[rank], row;
  /* A piece is no guard to itself. */
  Points guarded = (survey->own.once & ~mover->reach) | survey->own.twice;

  rows[0] = ROWS_MOVE_ORIGIN + grade * N_POINTS + origin;
  rows[1] = ROWS_MOVE_TARGET + grade * N_POINTS + target;

  row = (grade * N_PERILS + survey_find_peril(survey, rank, origin)) * 2 + (guarded >> origin & 1);
  row = (row * N_PERILS + survey_find_peril(survey, rank, target)) * 2 + (guarded >> target & 1);
  rows[2] = ROWS_MOVE_SAFETY + row;
  rows[3] = describe_outcome(state, material, survey, mover, target);

  row = (grade * 3 + count_to_two(prey)) * 2 + has_any(prey & survey->great_enemies);
  row = (row * 2 + has_any(prey & ~mover->reach)) * 2 + has_any(reach & survey->threatened);
  rows[4] =
      ROWS_MOVE_REACH + row * 3 + count_to_two(reach & survey->empty & ~survey->attacked[rank]);

  row = grade * N_HIDDEN + MIN(count_bits(mover->reach & state->face_down), N_HIDDEN - 1);
  row = row * N_HIDDEN + MIN(count_bits(reach & state->face_down), N_HIDDEN - 1);
  row = row * 2 + has_any(reach & CAMPS & survey->empty);
  rows[5] = ROWS_MOVE_HIDDEN + row * 3 + count_to_two(reach & state->points[state->turn]);

  row = (grade * N_HUNT_STEPS + mover->hunt) * 2 + (mover->towards_prey >> target & 1);
  row = (row * N_FLIGHT_STEPS + mover->flight) * 2 + (mover->towards_superior >> target & 1);
  rows[6] = ROWS_MOVE_HUNT + row;

  if (HAS_FLAG) {
    row = grade * N_GOAL_LINES * N_GOAL_LINES + survey_count_goal_lines(survey, origin);
    row = row * N_GOAL_LINES * N_GOAL_LINES + survey_count_goal_lines(survey, target);
    rows[N_MOVE_ROWS - 1] = ROWS_MOVE_GOAL + row;
  }
}

/* A pass, or all the reveals as one. */
static inline void
describe_other(const State *state, const Survey *survey, Move move, Row *rows)
{
  Points own = survey->own.once, enemy = survey->enemy.once;
  const Points sets[N_REVEAL_SETS] = {
    spread(state->points[state->turn] & CAMPS),
    spread(state_movers(state, !state->turn) & ~CAMPS) & ~own,
    own & ~enemy,
    ~own & ~enemy,
  };

  for (int i = 0; i < N_MOVE_ROWS; i++)
    rows[i] = ROWS_MOVE_BLANK;
  if (move == MOVE_PASS) {
    rows[0] = ROWS_MOVE_PASS;
    return;
  }
  for (int i = 0; i < N_REVEAL_SETS; i++)
    rows[i] = ROWS_REVEAL_SETS + i * N_HIDDEN + count_to_three(sets[i] & state->face_down);
  rows[N_REVEAL_SETS] = ROWS_REVEAL_THREAT + survey->threat;
}

FOR_EACH_PROCESSOR void
inputs_of_moves(const State *state, const Material *material, const Move *moves, int n_moves,
                MoveRows *results)
{
  Mover mover = { .origin = OFF_BOARD };
  Survey survey;

  survey_init(&survey, state, material);
  for (int i = 0; i < n_moves; i++) {
    int origin = move_origin(moves[i]);

    if (origin >= OFF_BOARD) {
      describe_other(state, &survey, moves[i], results[i].rows);
      continue;
    }
    if (origin != mover.origin)
      mover = find_mover(state, material, &survey, origin);
    describe_move(state, material, &survey, &mover, move_target(moves[i]), results[i].rows);
  }
}
