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

static inline gboolean
state_has_lost(const State *self, int side)
{
  return self->count[side] == 0;
}

static inline gboolean
state_can_step(const State *self)
{
  return (SPREAD(self->points[self->turn]) & state_empty_points(self)) != 0;
}
