/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Moves along a straight line, given as the set of its points. */

#pragma once

#include "state.h"

/* The points of @ray up to its lowest piece, that one included. */
static inline Points
slide_up(Points ray, Points occupied)
{
  Points blockers = ray & occupied;

  return ray & (blockers ^ (blockers - 1));
}

/* The points of @ray down to its highest piece, that one included. */
static inline Points
slide_down(Points ray, Points occupied)
{
  return ray & ~(Points)0 << last_bit((ray & occupied) | 1);
}

static inline Points
points_above(int point)
{
  return ~(Points)1 << point;
}

static inline Points
points_below(int point)
{
  return POINT(point) - 1;
}
