/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Junqi's rules. */

#pragma once

#include "lines.h"
#include "shared-rules.h"

/* The part of an army that has a number, and the part that moves. */
#define NUMBERED 0x7ffffU
#define MOBILE 0x1fffffU

/* The points that have a line, or a railway, to the next column and to the next row. */
typedef struct {
  Points east;
  Points north;
} Links;

/* The board, as rules_init() reads it from libfanqi. */
typedef struct {
  Links lines;
  Links rails;
  struct {
    Points neighbors;
    /* The straight railways that leave the point: east and north, then west and south. */
    Points up[2];
    Points down[2];
    /* The points within one line, two, and so on, whatever stands between. */
    Points within[4];
  } at[N_POINTS];
} Board;

extern Board junqi_board G_GNUC_INTERNAL;

static inline Points
links_spread(Links links, Points set)
{
  return (set & links.east) << 1 | (set >> 1 & links.east) | (set & links.north) << N_COLUMNS |
         (set >> N_COLUMNS & links.north);
}

static inline Points
diagonals_of(Points set)
{
  return set << (N_COLUMNS - 1) | set << (N_COLUMNS + 1) | set >> (N_COLUMNS - 1) |
         set >> (N_COLUMNS + 1);
}

/* The points one line from any of a set. No camp is on an edge, so no diagonal wraps round. */
static inline Points
spread(Points set)
{
  return links_spread(junqi_board.lines, set) | diagonals_of(set & CAMPS) |
         (diagonals_of(set) & CAMPS);
}

/* The points that a piece could step to or attack, whatever stands on them. */
static inline Points
straight_reach(int point, Points empty)
{
  Points reach = junqi_board.at[point].neighbors;

  for (int i = 0; i < 2; i++)
    reach |= slide_up(junqi_board.at[point].up[i], ~empty) |
             slide_down(junqi_board.at[point].down[i], ~empty);
  return reach;
}

/* Where a set could get to along the railways that have @links, both ways, by doubling strides. */
static inline Points
slide_along(Points set, Points empty, Points links, int stride, int n_doublings)
{
  Points up = set, open_up = links << stride & empty;
  Points down = set, open_down = links & empty;

  UNROLLED_FOR (i, n_doublings) {
    up |= up << (stride << i) & open_up;
    down |= down >> (stride << i) & open_down;
    open_up &= open_up << (stride << i);
    open_down &= open_down >> (stride << i);
  }
  return (up & links) << stride | (down >> stride & links);
}

/* straight_reach(), from any of a set. */
static inline Points
spread_by_move(Points set, Points empty)
{
  return spread(set) | slide_along(set, empty, junqi_board.rails.east, 1, 2) |
         slide_along(set, empty, junqi_board.rails.north, N_COLUMNS, 4);
}

static inline Points
engineer_reach(int point, Points empty)
{
  Points reach = 0;

  for (Points front = POINT(point); front != 0; front &= empty) {
    front = links_spread(junqi_board.rails, front) & ~reach;
    reach |= front;
  }
  return (reach | junqi_board.at[point].neighbors) & ~POINT(point);
}

static inline Points
piece_reach(int rank, int point, Points empty)
{
  return rank == ENGINEER_RANK ? engineer_reach(point, empty) : straight_reach(point, empty);
}

/* For the ranks that move. */
static inline gboolean
rank_attacks(int attacker, int defender)
{
  return attacker <= defender || attacker == BOMB_RANK;
}

static inline gboolean
attacker_survives(int attacker, int defender)
{
  if (defender == MINE_RANK)
    return attacker == ENGINEER_RANK;
  return attacker != BOMB_RANK && defender != BOMB_RANK && attacker != defender;
}

/* Besides bombs, the one rank that may attack a mine: the weakest living number, which is the
 * engineer while there is one. With `engineers` it is the engineer or nobody. */
static inline int
state_digger_rank(const State *self, int side)
{
  if (rules_have(self->rules, FANQI_OPTION_ENGINEERS))
    return ENGINEER_RANK;
  return army_ranks[last_bit((army_of(self->alive, side) & NUMBERED) | 1)];
}

static inline gboolean
only_digger_takes_flag(Rules rules)
{
  return rules_have(rules, FANQI_OPTION_WEAKFLAG | FANQI_OPTION_ENGINEERS);
}

static inline gboolean
state_has_mines(const State *self, int side)
{
  return (army_of(self->alive, side) & rank_masks[MINE_RANK]) != 0;
}

static inline Points
state_movers(const State *self, int side)
{
  const Points *ranks = state_ranks(self, side);

  return self->points[side] & ~ranks[MINE_RANK] & ~ranks[FLAG_RANK];
}

/* The face-up mines or, once all mines are gone, the flag. */
static inline Points
state_goals(const State *self, int side)
{
  return state_ranks(self, side)[state_has_mines(self, side) ? MINE_RANK : FLAG_RANK];
}

static inline gboolean
state_has_lost(const State *self, int side)
{
  return (army_of(self->alive, side) & rank_masks[FLAG_RANK]) == 0;
}

static inline gboolean
state_can_step(const State *self)
{
  return (spread(state_movers(self, self->turn)) & state_empty_points(self)) != 0;
}
