/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far apart the points are, for a piece that walks over empty points. */

#pragma once

#include "fanqi-tactics.h"

/* Counting stops here: a longer walk is as good as none. */
#define FLOYD_UNREACHABLE 25

typedef struct {
  guint8 steps[FANQI_MAX_POINTS][FANQI_MAX_POINTS]; /* From the first point to the second. */
} FloydDistances;

void floyd_distances_init(FloydDistances *self, const FanqiTactics *now);
