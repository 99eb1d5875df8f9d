/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The way that a piece really takes: along a line, round the railways, or over a screen. */

#pragma once

#include "fanqi-geometry.h"

typedef struct {
  guint8 points[FANQI_MAX_POINTS]; /* From the origin to the target. */
  int n_points;
  gboolean jumps;
} FanqiPath;

/* A path as it lies on one board. */
typedef struct {
  FanqiVector places[FANQI_MAX_POINTS];
  int n_places;
  double length;
  gboolean jumps;
} FanqiRoute;

/* For an action that is not legal in @state, a straight one. */
FanqiPath fanqi_path_for(FanqiState *state, const FanqiAction *action);

FanqiRoute fanqi_route_for(const FanqiGeometry *geometry, const FanqiPath *path);

/* The place that lies @fraction of the way along. */
FanqiVector fanqi_route_follow(const FanqiRoute *self, double fraction);
