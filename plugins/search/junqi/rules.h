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
