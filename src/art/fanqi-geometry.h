/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where a variant's points lie in a given room.
 *
 * The art has its own units, in which a round piece is 65 across on every board. A place is a
 * vector in those units, rightwards and downwards from the board's top left corner. */

#pragma once

#include <fanqi.h>

typedef struct {
  double x, y;
} FanqiVector;

typedef struct {
  const FanqiVariant *variant;
  gboolean turned;   /* A quarter turn clockwise, which puts a1 at the top left. */
  gboolean inverted; /* Half a turn, as well. */
  double scale;      /* Pixels for each unit. */
  int width, height; /* Of the board, in pixels. */
} FanqiGeometry;

/* The largest board that fits in so many pixels, after @turns quarter turns clockwise. With none,
 * a board that lies flat still turns where that makes it clearly larger, as on a phone. */
FanqiGeometry fanqi_geometry_fit(const FanqiVariant *variant, int turns, int width, int height);

FanqiGeometry fanqi_geometry_make(const FanqiVariant *variant, int turns, double scale);

/* From 0 to 3. */
int fanqi_geometry_get_turns(const FanqiGeometry *self);

/* The smallest board on which a pointer or a finger can still play. */
FanqiGeometry fanqi_geometry_least(const FanqiVariant *variant);

/* Every point falls on a whole pixel. */
FanqiVector fanqi_geometry_locate(const FanqiGeometry *self, int point);

/* The width and height of the cell round a point, in units. */
FanqiVector fanqi_geometry_get_cell(const FanqiGeometry *self);

/* The point whose cell holds @place, or -1. */
int fanqi_geometry_point_at(const FanqiGeometry *self, FanqiVector place);

/* The point so many cells from @point as the board is seen, stopping at the edge. */
int fanqi_geometry_step(const FanqiGeometry *self, int point, int right, int down);
