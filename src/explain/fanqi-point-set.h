/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets of points, in which bit N stands for point N, and the pieces on them. */

#pragma once

#include <fanqi.h>

static inline guint64
fanqi_points_of(int point)
{
  return G_GUINT64_CONSTANT(1) << point;
}

/* Takes one point out of @points. FALSE if there was none. */
static inline gboolean
fanqi_points_pop(guint64 *points, int *point)
{
  if (*points == 0)
    return FALSE;
  *point = __builtin_ctzll(*points);
  *points &= *points - 1;
  return TRUE;
}

/* The face-up pieces of @color. */
guint64 fanqi_points_of_color(FanqiState *state, FanqiColor color);

/* Whether @piece is more worth naming than @other: the flag, and then the order of the table. */
gboolean fanqi_piece_is_chief(FanqiPiece piece, FanqiPiece other);

/* Where the chief piece of @points stands, or -1 for an empty set. */
int fanqi_points_find_chief(FanqiState *state, guint64 points);

/* That piece, or FANQI_EMPTY. */
FanqiPiece fanqi_points_get_chief(FanqiState *state, guint64 points);

/* The fewest lines from one point to the other over empty points; FANQI_MAX_POINTS for no way. */
int fanqi_points_get_distance(FanqiState *state, int from, int to);
