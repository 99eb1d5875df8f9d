/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "floyd-distances.h"

/* No edge leaves a face-down piece or enters a face-up one. */
static gboolean
has_edge(const FanqiPosition *position, int from, int to)
{
  FanqiPiece target = fanqi_position_get_piece(position, to);

  return fanqi_point_is_adjacent(from, to) &&
         fanqi_position_get_piece(position, from) != FANQI_FACE_DOWN &&
         (target == FANQI_EMPTY || target == FANQI_FACE_DOWN);
}

void
floyd_distances_init(FloydDistances *self, const FanqiPosition *position)
{
  for (int from = 0; from < FANQI_N_POINTS; from++) {
    for (int to = 0; to < FANQI_N_POINTS; to++)
      self->steps[from][to] = has_edge(position, from, to) ? 1 : FLOYD_UNREACHABLE;
    self->steps[from][from] = 0;
  }

  /* Floyd–Warshall. */
  for (int via = 0; via < FANQI_N_POINTS; via++)
    for (int from = 0; from < FANQI_N_POINTS; from++)
      for (int to = 0; to < FANQI_N_POINTS; to++)
        self->steps[from][to] =
            MIN(self->steps[from][to], self->steps[from][via] + self->steps[via][to]);
}
