/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-threats.h"

guint32
fanqi_threats_get_attackers(const FanqiPosition *position, FanqiPiece piece, int point)
{
  guint32 attackers = 0;

  if (fanqi_point_is_camp(point))
    return 0;
  for (guint32 rest = fanqi_point_get_neighbors(point); rest != 0; rest &= rest - 1) {
    int from = __builtin_ctz(rest);

    if (fanqi_piece_clash(fanqi_position_get_piece(position, from), piece) != FANQI_CLASH_NONE)
      attackers |= 1U << from;
  }
  return attackers;
}

guint32
fanqi_threats_get_targets(const FanqiPosition *position, FanqiPiece piece, int point)
{
  guint32 targets = 0;

  for (guint32 rest = fanqi_point_get_neighbors(point); rest != 0; rest &= rest - 1) {
    int to = __builtin_ctz(rest);

    if (!fanqi_point_is_camp(to) &&
        fanqi_piece_clash(piece, fanqi_position_get_piece(position, to)) != FANQI_CLASH_NONE)
      targets |= 1U << to;
  }
  return targets;
}

guint32
fanqi_threats_get_attacked(const FanqiPosition *position, FanqiColor color)
{
  guint32 attacked = 0;

  for (int point = 0; point < FANQI_N_POINTS; point++) {
    FanqiPiece piece = fanqi_position_get_piece(position, point);

    if (fanqi_piece_get_color(piece) == color &&
        fanqi_threats_get_attackers(position, piece, point) != 0)
      attacked |= 1U << point;
  }
  return attacked;
}
