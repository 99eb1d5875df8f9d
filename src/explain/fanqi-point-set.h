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

static inline int
fanqi_points_count(guint64 points)
{
  return __builtin_popcountll(points);
}

/* The face-up pieces of @color. */
guint64 fanqi_points_of_color(FanqiState *state, FanqiColor color);

/* Where the pieces on @points stand once the action that led to @after is played. */
guint64 fanqi_points_follow(guint64 points, FanqiState *after);

/* A rule of thumb, in which a pawn is 2. It only decides which pieces are worth a mention: the
 * engine judges the actions. */
int fanqi_piece_get_worth(FanqiPiece piece);
int fanqi_points_get_worth(FanqiState *state, guint64 points);

/* The point of the most valuable piece among @points, or -1 for an empty set. */
int fanqi_points_find_best(FanqiState *state, guint64 points);

/* The same as a set. */
guint64 fanqi_points_keep_best(FanqiState *state, guint64 points);
