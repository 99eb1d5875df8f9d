/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-brush.h"

#include <math.h>

#define RGB(color)                                                                                 \
  ((color) >> 16 & 0xff) / 255.0, ((color) >> 8 & 0xff) / 255.0, ((color)&0xff) / 255.0

void
fanqi_brush_color(cairo_t *cr, guint32 color, double alpha)
{
  cairo_set_source_rgba(cr, RGB(color), alpha);
}

void
fanqi_brush_gradient(cairo_t *cr, guint32 from, guint32 to, double x, double y)
{
  cairo_pattern_t *pattern = cairo_pattern_create_linear(-x, -y, x, y);

  cairo_pattern_add_color_stop_rgb(pattern, 0, RGB(from));
  cairo_pattern_add_color_stop_rgb(pattern, 1, RGB(to));
  cairo_set_source(cr, pattern);
  cairo_pattern_destroy(pattern);
}

void
fanqi_brush_circle(cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path(cr);
  cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path(cr);
}

void
fanqi_brush_line(cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to(cr, x1, y1);
  cairo_line_to(cr, x2, y2);
}

void
fanqi_brush_rounded_box(cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path(cr);
  cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path(cr);
}

void
fanqi_brush_stroke(cairo_t *cr, double width)
{
  cairo_set_line_width(cr, width);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);
}

void
fanqi_brush_dashes(cairo_t *cr, double length, int dashes, double width)
{
  double pattern[] = { length / dashes * 0.6, length / dashes * 0.4 };

  cairo_save(cr);
  cairo_set_dash(cr, pattern, G_N_ELEMENTS(pattern), 0);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
  cairo_restore(cr);
}

void
fanqi_brush_dashed_ring(cairo_t *cr, double radius, int dashes, double width)
{
  fanqi_brush_circle(cr, 0, 0, radius);
  fanqi_brush_dashes(cr, 2 * G_PI * radius, dashes, width);
}

void
fanqi_brush_star(cairo_t *cr, double x, double y, double radius, double waist, int rays)
{
  cairo_new_sub_path(cr);
  for (int i = 0; i < 2 * rays; i++) {
    double reach = i % 2 == 0 ? radius : waist;

    cairo_line_to(cr, x + reach * sin(i * G_PI / rays), y - reach * cos(i * G_PI / rays));
  }
  cairo_close_path(cr);
}

void
fanqi_brush_polygon(cairo_t *cr, const double *coordinates, gsize n_coordinates)
{
  cairo_new_sub_path(cr);
  for (gsize i = 0; i + 1 < n_coordinates; i += 2)
    cairo_line_to(cr, coordinates[i], coordinates[i + 1]);
  cairo_close_path(cr);
}
