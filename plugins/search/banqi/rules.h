/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Banqi's rules. */

#pragma once

#include "lines.h"
#include "shared-rules.h"

#define FIRST_ROW 0xffU
#define FIRST_COLUMN 0x01010101U
#define LAST_COLUMN 0x80808080U

/* The points next to any of a set. It is a macro so that it also works on a vector of sets. */
#define SPREAD(set)                                                                                \
  (((set) & ~LAST_COLUMN) << 1 | ((set) & ~FIRST_COLUMN) >> 1 | (set) << N_COLUMNS |               \
   (set) >> N_COLUMNS)

static inline Points
spread(Points set)
{
  return SPREAD(set);
}

static inline Points
spread_diagonally(Points set)
{
  Points sideways = (set & ~LAST_COLUMN) << 1 | (set & ~FIRST_COLUMN) >> 1;

  return sideways << N_COLUMNS | sideways >> N_COLUMNS;
}

/* The part of the enemy's army that each rank takes with a step, and the part that takes it. */
static const guint32 prey_of[N_RANKS] = { 0x07ff, 0xfffe, 0xfff8, 0xffe0, 0xff80, 0, 0xf801 };
static const guint32 captors_of[N_RANKS] = { 0xf801, 0x7, 0x1f, 0x7f, 0x1ff, 0x1ff, 0xf9fe };

static inline gboolean
takes_by_step(int attacker, int defender)
{
  return (prey_of[attacker] & rank_masks[defender]) != 0;
}

static inline gboolean
attacker_survives(int attacker, int defender)
{
  return TRUE;
}

static inline Points
jump_along(Points line, int point, Points occupied)
{
  Points above = line & points_above(point), below = line & points_below(point);

  return slide_up(above & ~slide_up(above, occupied), occupied) |
         slide_down(below & ~slide_down(below, occupied), occupied);
}

/* The points that have exactly one piece between them and @point. */
static inline Points
cannon_reach(int point, Points occupied)
{
  return jump_along(FIRST_ROW << (point & ~(N_COLUMNS - 1)), point, occupied) |
         jump_along(FIRST_COLUMN << point % N_COLUMNS, point, occupied);
}

/* The points that a piece could attack by the standard rules, whatever stands on them. */
static inline Points
piece_reach(int rank, int point, Points empty)
{
  return rank == CANNON_RANK ? cannon_reach(point, ~empty) : SPREAD(POINT(point));
}

static inline gboolean
rank_attacks(int attacker, int defender)
{
  return attacker == CANNON_RANK || takes_by_step(attacker, defender);
}

/* The points in a straight line from @point, up to the first piece, that are not next to it. */
static inline Points
charge_reach(int point, Points occupied)
{
  Points row = FIRST_ROW << (point & ~(N_COLUMNS - 1)), column = FIRST_COLUMN << point % N_COLUMNS;
  Points reach = slide_up(row & points_above(point), occupied) |
                 slide_up(column & points_above(point), occupied) |
                 slide_down(row & points_below(point), occupied) |
                 slide_down(column & points_below(point), occupied);

  return reach & ~SPREAD(POINT(point));
}

static inline gboolean
moves_diagonally(Rules rules, int rank)
{
  return rank == KNIGHT_RANK && rules_have(rules, FANQI_OPTION_DIAGONAL);
}

/* The points one step from any of a set. */
static inline Points
step_reach(Rules rules, int rank, Points set)
{
  return moves_diagonally(rules, rank) ? spread_diagonally(set) : SPREAD(set);
}

/* The part of the enemy's army that a rank takes beside it, along a row or column. */
static inline guint32
step_prey(Rules rules, int rank)
{
  return moves_diagonally(rules, rank) ? 0 : prey_of[rank];
}

/* A ranged attack takes any rank: a cannon's jump, a rook's charge, or a knight's diagonal. */
static inline gboolean
has_ranged_attack(Rules rules, int rank)
{
  return rank == CANNON_RANK || moves_diagonally(rules, rank) ||
         (rank == ROOK_RANK && rules_have(rules, FANQI_OPTION_CHARGE));
}

/* The points that the ranged attacks of some pieces of one rank cover. */
static inline Points
ranged_reach(Rules rules, int rank, Points set, Points occupied)
{
  Points reach = 0;

  if (!has_ranged_attack(rules, rank))
    return 0;
  if (rank == KNIGHT_RANK)
    return spread_diagonally(set);
  foreach (point, set)
    reach |= rank == CANNON_RANK ? cannon_reach((int)point, occupied)
                                 : charge_reach((int)point, occupied);
  return reach;
}

static inline gboolean
state_has_lost(const State *self, int side)
{
  return self->count[side] == 0;
}

static inline gboolean
state_can_step(const State *self)
{
  Points own = self->points[self->turn];
  Points knights = rules_have(self->rules, FANQI_OPTION_DIAGONAL)
                       ? state_ranks(self, self->turn)[KNIGHT_RANK]
                       : 0;

  return ((SPREAD(own & ~knights) | spread_diagonally(knights)) & state_empty_points(self)) != 0;
}
