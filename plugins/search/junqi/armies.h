/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each side reaches, now and in a few moves. The inputs are read from this. */

#pragma once

#include "lanes.h"

/* A point that is not reached in this many moves is taken to be shut off. */
#define LONGEST_PATH 7

/* Where a path starts. A digger is whatever may attack the other side's targets. */
enum {
  FROM_TARGETS,
  FROM_MOVERS,
  FROM_DIGGERS,
  /* It stops only on points that no enemy reaches. */
  FROM_DIGGERS_SAFELY,
  N_STARTS,
};

/* One side's face-up pieces. */
typedef struct {
  Points movers;
  Points diggers;
  Points targets;
  /* The points that any mover reaches. */
  Points covered;
  /* Where the numbers stronger than each rank stand, and the points that they reach. */
  Points above[BOMB_RANK + 1];
  Points reach_above[BOMB_RANK + 1];
  Points reach[BOMB_RANK + 1];
  /* The points within one line of a target, two, and so on. */
  Points near_targets[N_DISTANCES - 1];
  /* One of N_STAGES, and of N_TARGET_KINDS. */
  int stage;
  int target_kind;
} Army;

typedef struct {
  Army of_side[2];
  Points empty;
  /* By point, what the mover there reaches. */
  Points reaches[N_POINTS];
  /* The points within one move, two, and so on, by side and then by start. */
  Points paths[LONGEST_PATH][2 * N_STARTS];
} Armies;

static inline Points
armies_get_within(const Armies *self, int moves, int side, int start)
{
  return self->paths[moves - 1][side * N_STARTS + start];
}

/* How many moves, less one, a path needs to any of @goals. It counts no further than @most. */
static inline Points
armies_count_moves(const Armies *self, int side, int start, Points goals, int most)
{
  Points count = 0;

  UNROLLED_FOR (i, most)
    count += (armies_get_within(self, i + 1, side, start) & goals) == 0;
  return count;
}

/* One of N_JOURNEYS. */
static inline Points
armies_measure_journey(const Armies *self, int side, int start, Points goals)
{
  return armies_count_moves(self, side, start, goals, N_JOURNEYS - 2) +
         ((armies_get_within(self, LONGEST_PATH, side, start) & goals) == 0);
}

static inline void
gather_army(Armies *self, const State *state, int side)
{
  const Points *ranks = state_ranks(state, side);
  int mines = count_to_two(army_of(state->alive, side) & rank_masks[MINE_RANK]);
  Army *army = &self->of_side[side];

  army->movers = state_movers(state, side);
  memset(army->reach, 0, sizeof army->reach);
  foreach (point, army->movers) {
    int rank = state->kind_at[point] - side * N_RANKS;

    army->reach[rank] |= self->reaches[point] = piece_reach(rank, (int)point, self->empty);
  }
  army->above[0] = army->reach_above[0] = 0;
  UNROLLED_FOR (rank, BOMB_RANK) {
    army->above[rank + 1] = army->above[rank] | ranks[rank];
    army->reach_above[rank + 1] = army->reach_above[rank] | army->reach[rank];
  }
  army->covered = army->reach_above[BOMB_RANK] | army->reach[BOMB_RANK];

  army->stage = mines;
  army->target_kind = mines == 0 ? 2 : state_digger_rank(state, !side) != ENGINEER_RANK;
  army->targets = state_goals(state, side);
  memset(army->near_targets, 0, sizeof army->near_targets);
  foreach (point, army->targets)
    for (int i = 0; i < N_DISTANCES - 1; i++)
      army->near_targets[i] |= junqi_board.at[point].within[i];
}

static inline void
armies_init(Armies *self, const State *state)
{
  Points stops[2 * N_STARTS], starts[2 * N_STARTS] = { 0 }, reached[2 * N_STARTS] = { 0 };
  Points empty = self->empty = state_empty_points(state);

  gather_army(self, state, 0);
  gather_army(self, state, 1);

  UNROLLED_FOR (side, 2) {
    Army *own = &self->of_side[side];
    const Army *enemy = &self->of_side[!side];
    gboolean any_digs = enemy->stage == 0 && !only_digger_takes_flag(state->rules);
    int rank = state_digger_rank(state, side), first = side * N_STARTS;

    own->diggers = any_digs ? own->movers : state_ranks(state, side)[rank];
    starts[first + FROM_TARGETS] = own->targets;
    reached[first + FROM_MOVERS] = own->covered;
    reached[first + FROM_DIGGERS] = any_digs ? own->covered : own->reach[rank];
    reached[first + FROM_DIGGERS_SAFELY] = reached[first + FROM_DIGGERS];
    stops[first + FROM_TARGETS] = stops[first + FROM_MOVERS] = stops[first + FROM_DIGGERS] = empty;
    stops[first + FROM_DIGGERS_SAFELY] = empty & (CAMPS | ~enemy->covered);
  }

  G_STATIC_ASSERT(2 * N_STARTS == N_LANES);
  FOR_EACH_LANE (lane) {
    Points front = starts[lane], within = reached[lane];

    UNROLLED_FOR (i, LONGEST_PATH) {
      self->paths[i][lane] = within |= spread_by_move(front, empty);
      front = within & stops[lane];
    }
  }
}
