/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Small Cairo strokes that all of the art shares. Colours are 0xRRGGBB. */

#pragma once

#include <cairo.h>
#include <glib.h>

void fanqi_brush_color(cairo_t *cr, guint32 color, double alpha);

/* Shades from one colour at (-x, -y) to another at (x, y). */
void fanqi_brush_gradient(cairo_t *cr, guint32 from, guint32 to, double x, double y);

void fanqi_brush_circle(cairo_t *cr, double x, double y, double radius);
void fanqi_brush_line(cairo_t *cr, double x1, double y1, double x2, double y2);
void fanqi_brush_rounded_box(cairo_t *cr, double x, double y, double width, double height,
                             double radius);
void fanqi_brush_stroke(cairo_t *cr, double width);

/* Strokes a closed path of @length as evenly spaced dashes. */
void fanqi_brush_dashes(cairo_t *cr, double length, int dashes, double width);
void fanqi_brush_dashed_ring(cairo_t *cr, double radius, int dashes, double width);

void fanqi_brush_star(cairo_t *cr, double x, double y, double radius, double waist, int rays);
void fanqi_brush_polygon(cairo_t *cr, const double *coordinates, gsize n_coordinates);

/* Traces the polygon whose corners are the pairs of numbers after @cr. */
#define FANQI_BRUSH_POLYGON(cr, ...)                                                               \
  fanqi_brush_polygon(cr, (const double[]){ __VA_ARGS__ },                                         \
                      sizeof((const double[]){ __VA_ARGS__ }) / sizeof(double))
