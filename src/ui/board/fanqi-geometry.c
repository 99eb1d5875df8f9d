/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-geometry.h"

#include <math.h>

static int
get_side(int cell)
{
  return (FANQI_COLUMNS - 1) * cell + 2 * (int)((float)cell * FANQI_BOARD_MARGIN);
}

FanqiGeometry
fanqi_geometry_fit(int width, int height)
{
  int cell = 2, side;

  while (get_side(cell + 2) <= MIN(width, height))
    cell += 2;
  side = get_side(cell);

  return (FanqiGeometry){ cell, side, (width - side) / 2, (height - side) / 2 };
}

graphene_point_t
fanqi_geometry_place_of_point(int point)
{
  int row = FANQI_COLUMNS - 1 - point / FANQI_COLUMNS;

  return (graphene_point_t){ (float)(point % FANQI_COLUMNS), (float)row };
}

static float
get_margin(const FanqiGeometry *self)
{
  return (float)(self->side - (FANQI_COLUMNS - 1) * self->cell) / 2;
}

graphene_point_t
fanqi_geometry_to_pixels(const FanqiGeometry *self, graphene_point_t place)
{
  return (graphene_point_t){ (float)self->x + get_margin(self) + place.x * (float)self->cell,
                             (float)self->y + get_margin(self) + place.y * (float)self->cell };
}

graphene_point_t
fanqi_geometry_to_place(const FanqiGeometry *self, double x, double y)
{
  return (graphene_point_t){ (float)((x - self->x - get_margin(self)) / self->cell),
                             (float)((y - self->y - get_margin(self)) / self->cell) };
}

int
fanqi_geometry_point_at(graphene_point_t place)
{
  int column = (int)floorf(place.x + 0.5F);
  int row = FANQI_COLUMNS - 1 - (int)floorf(place.y + 0.5F);

  if (column < 0 || column >= FANQI_COLUMNS || row < 0 || row >= FANQI_COLUMNS)
    return -1;
  return row * FANQI_COLUMNS + column;
}
