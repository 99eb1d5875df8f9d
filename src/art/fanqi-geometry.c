/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-geometry.h"

#include <math.h>

/* Players know a board upright, so it turns only for this much of a gain. */
#define TURNING_GAIN 1.12
/* Scales come in steps, so that a board fitted to its own size stays the same. */
#define SCALE_STEPS 1000.0
#define EPSILON 1e-6

/* The upright board, in units. */
typedef struct {
  FanqiVector cell;
  FanqiVector margin; /* From the edge to the outer points. */
  double middle_gap;  /* More room between the two middle rows. */
  double least_scale;
} Metrics;

static const Metrics all_metrics[] = {
  [FANQI_GAME_POCKET] = { { 100, 100 }, { 60, 60 }, 0, 0.44 },
  [FANQI_GAME_BANQI] = { { 78, 78 }, { 64, 66 }, 0, 0.42 },
  [FANQI_GAME_JUNQI] = { { 130, 67 }, { 78, 53 }, 30, 0.37 },
};

static const Metrics *
get_metrics(const FanqiVariant *variant)
{
  return &all_metrics[fanqi_variant_get_game(variant)];
}

static FanqiVector
swap_if(gboolean turned, FanqiVector size)
{
  return turned ? (FanqiVector){ size.y, size.x } : size;
}

static FanqiVector
get_size(const FanqiVariant *variant, gboolean turned)
{
  const Metrics *metrics = get_metrics(variant);
  FanqiVector span = { (fanqi_variant_get_n_columns(variant) - 1) * metrics->cell.x,
                       (fanqi_variant_get_n_rows(variant) - 1) * metrics->cell.y +
                           metrics->middle_gap };

  return swap_if(turned,
                 (FanqiVector){ span.x + 2 * metrics->margin.x, span.y + 2 * metrics->margin.y });
}

FanqiGeometry
fanqi_geometry_make(const FanqiVariant *variant, int turns, double scale)
{
  FanqiVector size = get_size(variant, turns % 2);

  return (FanqiGeometry){ variant,
                          turns % 2,
                          turns / 2,
                          scale,
                          (int)ceil(size.x * scale - EPSILON),
                          (int)ceil(size.y * scale - EPSILON) };
}

static double
get_scale_to_fit(const FanqiVariant *variant, gboolean turned, int width, int height)
{
  FanqiVector size = get_size(variant, turned);
  double scale = MIN(width / size.x, height / size.y);

  return MAX(floor(scale * SCALE_STEPS + EPSILON), 1) / SCALE_STEPS;
}

FanqiGeometry
fanqi_geometry_fit(const FanqiVariant *variant, int turns, int width, int height)
{
  FanqiVector size = get_size(variant, FALSE);

  if (turns == 0 && size.x > size.y &&
      get_scale_to_fit(variant, TRUE, width, height) >
          get_scale_to_fit(variant, FALSE, width, height) * TURNING_GAIN)
    turns = 1;
  return fanqi_geometry_make(variant, turns, get_scale_to_fit(variant, turns % 2, width, height));
}

int
fanqi_geometry_get_turns(const FanqiGeometry *self)
{
  return 2 * self->inverted + self->turned;
}

FanqiGeometry
fanqi_geometry_least(const FanqiVariant *variant)
{
  return fanqi_geometry_make(variant, FALSE, get_metrics(variant)->least_scale);
}

FanqiVector
fanqi_geometry_locate(const FanqiGeometry *self, int point)
{
  const Metrics *metrics = get_metrics(self->variant);
  int n_columns = fanqi_variant_get_n_columns(self->variant);
  int n_rows = fanqi_variant_get_n_rows(self->variant);
  int index = self->inverted ? n_columns * n_rows - 1 - point : point;
  int column = index % n_columns;
  int row = self->turned ? index / n_columns : n_rows - 1 - index / n_columns;
  double x = metrics->margin.x + column * metrics->cell.x;
  double y =
      metrics->margin.y + row * metrics->cell.y + (row >= n_rows / 2 ? metrics->middle_gap : 0);

  return swap_if(self->turned, (FanqiVector){ round(x * self->scale) / self->scale,
                                              round(y * self->scale) / self->scale });
}

FanqiVector
fanqi_geometry_get_cell(const FanqiGeometry *self)
{
  return swap_if(self->turned, get_metrics(self->variant)->cell);
}

int
fanqi_geometry_point_at(const FanqiGeometry *self, FanqiVector place)
{
  FanqiVector cell = fanqi_geometry_get_cell(self);
  /* Rounding may leave a pixel between two cells, and a click there must not be lost. */
  double least = 1 / self->scale;
  int nearest = -1;

  for (int point = 0; point < fanqi_variant_get_n_points(self->variant); point++) {
    FanqiVector centre = fanqi_geometry_locate(self, point);
    double outside =
        MAX(2 * fabs(place.x - centre.x) - cell.x, 2 * fabs(place.y - centre.y) - cell.y);

    if (outside <= least) {
      least = outside;
      nearest = point;
    }
  }
  return nearest;
}

int
fanqi_geometry_step(const FanqiGeometry *self, int point, int right, int down)
{
  int n_columns = fanqi_variant_get_n_columns(self->variant);
  int n_rows = fanqi_variant_get_n_rows(self->variant);
  int sign = self->inverted ? -1 : 1;
  int column = point % n_columns + sign * (self->turned ? down : right);
  int row = point / n_columns + sign * (self->turned ? right : -down);

  return CLAMP(row, 0, n_rows - 1) * n_columns + CLAMP(column, 0, n_columns - 1);
}
