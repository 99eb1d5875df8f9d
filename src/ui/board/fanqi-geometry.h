/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where the points are. A cell is the distance between two neighbours in a row. */

#pragma once

#include <fanqi.h>
#include <graphene.h>

#define FANQI_COLUMNS 5

/* The side of the board, and the distance from its edge to the outer points, in cells. */
#define FANQI_BOARD_CELLS 5.2F
#define FANQI_BOARD_MARGIN 0.6F

typedef struct {
  int cell;
  int side;
  int x; /* The board's corner in the widget. */
  int y;
} FanqiGeometry;

/* The largest centred board whose points all fall on whole pixels. */
FanqiGeometry fanqi_geometry_fit(int width, int height);

/* A place is measured in cells, rightwards and downwards from a5. */
graphene_point_t fanqi_geometry_place_of_point(int point);
graphene_point_t fanqi_geometry_to_pixels(const FanqiGeometry *self, graphene_point_t place);
graphene_point_t fanqi_geometry_to_place(const FanqiGeometry *self, double x, double y);

/* The point whose cell holds @place, or -1. */
int fanqi_geometry_point_at(graphene_point_t place);
