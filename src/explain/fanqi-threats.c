/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-threats.h"

#include "fanqi-point-set.h"

/* The pieces of @color for which @get_enemies finds any. */
static guint64
find_pieces(FanqiState *state, FanqiColor color, guint64 (*get_enemies)(FanqiState *, int))
{
  guint64 pieces = fanqi_points_of_color(state, color);
  guint64 found = 0;

  for (int point; fanqi_points_pop(&pieces, &point);)
    if (get_enemies(state, point) != 0)
      found |= fanqi_points_of(point);
  return found;
}

guint64
fanqi_threats_get_attacked(FanqiState *state, FanqiColor color)
{
  return find_pieces(state, color, fanqi_state_get_attackers);
}

guint64
fanqi_threats_get_prey(FanqiState *state, FanqiColor color)
{
  return find_pieces(state, color, fanqi_threats_get_hunters);
}

guint64
fanqi_threats_get_hunters(FanqiState *state, int point)
{
  guint64 attackers = fanqi_state_get_attackers(state, point);
  guint64 hunters = 0;

  for (int from; fanqi_points_pop(&attackers, &from);)
    if (fanqi_state_get_clash(state, fanqi_state_get_piece(state, from),
                              fanqi_state_get_piece(state, point)) == FANQI_CLASH_CAPTURE)
      hunters |= fanqi_points_of(from);
  return hunters;
}

guint64
fanqi_threats_get_targets(FanqiState *state, int point)
{
  FanqiColor color = fanqi_piece_get_color(fanqi_state_get_piece(state, point));

  return fanqi_state_get_reach(state, point) &
         fanqi_points_of_color(state, fanqi_color_get_other(color));
}
