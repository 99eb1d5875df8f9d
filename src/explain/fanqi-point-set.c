/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-point-set.h"

guint64
fanqi_points_of_color(FanqiState *state, FanqiColor color)
{
  int n_points = fanqi_variant_get_n_points(fanqi_state_get_variant(state));
  guint64 points = 0;

  for (int point = 0; color != FANQI_COLOR_NONE && point < n_points; point++)
    if (fanqi_piece_get_color(fanqi_state_get_piece(state, point)) == color)
      points |= fanqi_points_of(point);
  return points;
}

gboolean
fanqi_piece_is_chief(FanqiPiece piece, FanqiPiece other)
{
  if (other == FANQI_EMPTY || fanqi_piece_get_role(piece) == FANQI_ROLE_FLAG)
    return TRUE;
  return fanqi_piece_get_role(other) != FANQI_ROLE_FLAG &&
         fanqi_piece_get_number(piece) < fanqi_piece_get_number(other);
}

int
fanqi_points_find_chief(FanqiState *state, guint64 points)
{
  FanqiPiece chief = FANQI_EMPTY;
  int found = -1;

  for (int point; fanqi_points_pop(&points, &point);) {
    if (fanqi_piece_is_chief(fanqi_state_get_piece(state, point), chief)) {
      chief = fanqi_state_get_piece(state, point);
      found = point;
    }
  }
  return found;
}

FanqiPiece
fanqi_points_get_chief(FanqiState *state, guint64 points)
{
  return points ? fanqi_state_get_piece(state, fanqi_points_find_chief(state, points))
                : FANQI_EMPTY;
}

int
fanqi_points_get_distance(FanqiState *state, int from, int to)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  guint64 edge = fanqi_variant_get_neighbors(variant, from);
  guint64 reached = edge;

  for (int steps = 1; edge != 0; steps++) {
    guint64 next = 0;

    if (edge & fanqi_points_of(to))
      return steps;
    for (int point; fanqi_points_pop(&edge, &point);)
      if (fanqi_state_get_piece(state, point) == FANQI_EMPTY)
        next |= fanqi_variant_get_neighbors(variant, point);
    edge = next & ~reached;
    reached |= next;
  }
  return FANQI_MAX_POINTS;
}
