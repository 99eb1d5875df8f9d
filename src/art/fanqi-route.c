/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-route.h"

#include <math.h>

FanqiPath
fanqi_path_for(FanqiState *state, const FanqiAction *action)
{
  FanqiPath path = { { action->origin, action->target }, 2 };
  int points[FANQI_MAX_POINTS];

  path.jumps =
      action->kind == FANQI_ACTION_ATTACK &&
      fanqi_piece_get_role(fanqi_state_get_piece(state, action->origin)) == FANQI_ROLE_CANNON;
  if (action->origin == action->target ||
      !(fanqi_state_get_reach(state, action->origin) >> action->target & 1))
    return path;

  path.n_points = fanqi_state_fill_path(state, action, points);
  for (int i = 0; i < path.n_points; i++)
    path.points[i] = points[i];
  return path;
}

static double
get_leg(const FanqiRoute *self, int end)
{
  return hypot(self->places[end].x - self->places[end - 1].x,
               self->places[end].y - self->places[end - 1].y);
}

FanqiRoute
fanqi_route_for(const FanqiGeometry *geometry, const FanqiPath *path)
{
  FanqiRoute route = { .n_places = path->n_points, .jumps = path->jumps };

  for (int i = 0; i < path->n_points; i++) {
    route.places[i] = fanqi_geometry_locate(geometry, path->points[i]);
    route.length += i > 0 ? get_leg(&route, i) : 0;
  }
  return route;
}

FanqiVector
fanqi_route_follow(const FanqiRoute *self, double fraction)
{
  double left = fraction * self->length;

  for (int i = 1; i < self->n_places; i++) {
    FanqiVector from = self->places[i - 1], to = self->places[i];
    double leg = get_leg(self, i);

    if (left < leg)
      return (FanqiVector){ from.x + (to.x - from.x) * left / leg,
                            from.y + (to.y - from.y) * left / leg };
    left -= leg;
  }
  return self->places[self->n_places - 1];
}
