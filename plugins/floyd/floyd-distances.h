/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far apart the points are, for a piece that walks over empty points. */

#pragma once

#include <fanqi.h>

/* Longer than any path. */
#define FLOYD_UNREACHABLE FANQI_N_POINTS

typedef struct {
  int steps[FANQI_N_POINTS][FANQI_N_POINTS]; /* From the first point to the second. */
} FloydDistances;

void floyd_distances_init(FloydDistances *self, const FanqiPosition *position);
