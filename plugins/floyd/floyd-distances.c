/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "floyd-distances.h"

#include <string.h>

/* Whole rows of bytes, so that the compiler can use vector instructions. */
static void
relax(guint8 *restrict steps, guint8 to_via, const guint8 *restrict from_via)
{
  for (int to = 0; to < FANQI_MAX_POINTS; to++) {
    guint8 through = to_via + from_via[to];

    steps[to] = MIN(steps[to], through);
  }
}

void
floyd_distances_init(FloydDistances *self, const FanqiTactics *now)
{
  guint64 face_up = now->own | now->enemies;
  int n_points = fanqi_variant_get_n_points(now->variant);

  memset(self->steps, FLOYD_UNREACHABLE, sizeof self->steps);
  for (int point = 0; point < n_points; point++)
    self->steps[point][point] = 0;

  /* No edge leaves a face-down piece or enters a face-up one. */
  fanqi_foreach_point (from, face_up | now->empty)
    fanqi_foreach_point (to, fanqi_variant_get_neighbors(now->variant, (int)from) & ~face_up)
      self->steps[from][to] = 1;

  /* Floyd–Warshall. Only an empty point can lie in the middle of a path. */
  fanqi_foreach_point (via, now->empty)
    for (int from = 0; from < n_points; from++)
      if (from != (int)via)
        relax(self->steps[from], self->steps[from][via], self->steps[via]);
}
