/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-art-board.h"

#include "fanqi-art-surface.h"
#include "fanqi-brush.h"

#define CAMP_RADIUS 42.0

typedef enum {
  LINE_STRAIGHT,
  LINE_DIAGONAL,
  LINE_RAILWAY,
} Line;

static Line
classify_line(const FanqiVariant *variant, int from, int to)
{
  if (fanqi_variant_get_rail_neighbors(variant, from) >> to & 1)
    return LINE_RAILWAY;
  return to == from + 1 || to == from + fanqi_variant_get_n_columns(variant) ? LINE_STRAIGHT
                                                                             : LINE_DIAGONAL;
}

static void
trace_lines(cairo_t *cr, const FanqiGeometry *geometry, Line line)
{
  int n_points = fanqi_variant_get_n_points(geometry->variant);

  for (int from = 0; from < n_points; from++) {
    for (int to = from + 1; to < n_points; to++) {
      if (fanqi_variant_get_neighbors(geometry->variant, from) >> to & 1 &&
          classify_line(geometry->variant, from, to) == line) {
        FanqiVector a = fanqi_geometry_locate(geometry, from);
        FanqiVector b = fanqi_geometry_locate(geometry, to);

        fanqi_brush_line(cr, a.x, a.y, b.x, b.y);
      }
    }
  }
}

/* As on a map: a dark band with pale dashes in it. */
static void
paint_railways(cairo_t *cr, const FanqiGeometry *geometry, const FanqiArt *art)
{
  const FanqiBoardColors *colors = fanqi_art_get_board_colors(art);

  cairo_save(cr);
  trace_lines(cr, geometry, LINE_RAILWAY);
  fanqi_brush_stroke(cr, 10);
  trace_lines(cr, geometry, LINE_RAILWAY);
  fanqi_brush_color(cr, art->look.dark ? colors->edge : colors->field, 1);
  cairo_set_dash(cr, (const double[]){ 7.45, 7 }, 2, 7.45 / 2);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_width(cr, 6);
  cairo_stroke(cr);
  cairo_restore(cr);
}

static void
fill_and_edge(cairo_t *cr, guint32 fill, const FanqiBoardColors *colors, double width)
{
  fanqi_brush_color(cr, fill, 1);
  cairo_fill_preserve(cr);
  fanqi_brush_color(cr, colors->line, 1);
  fanqi_brush_stroke(cr, width);
}

static void
trace_camp(cairo_t *cr, double half_width, double half_height)
{
  fanqi_brush_rounded_box(cr, -half_width, -half_height, 2 * half_width, 2 * half_height,
                          half_height);
}

/* Large enough to show all round the piece in it. */
static void
paint_camp(cairo_t *cr, double half_width, double half_height, guint32 fill,
           const FanqiBoardColors *colors)
{
  trace_camp(cr, half_width, half_height);
  fill_and_edge(cr, fill, colors, 2);
  trace_camp(cr, half_width - 4, half_height - 4);
  fanqi_brush_dashes(cr, 4 * (half_width - half_height) + 2 * G_PI * (half_height - 4), 40, 0.8);
}

/* A fort, wide enough to show on both sides of a tile. */
static void
paint_headquarters(cairo_t *cr, const FanqiBoardColors *colors)
{
  FANQI_BRUSH_POLYGON(cr, -57, 27, -57, -31, -44, -31, -44, -23, -32, -23, -32, -31, -19, -31, -19,
                      -23, -7, -23, -7, -31, 7, -31, 7, -23, 19, -23, 19, -31, 32, -31, 32, -23, 44,
                      -23, 44, -31, 57, -31, 57, 27);
  fill_and_edge(cr, colors->field, colors, 2);
}

static void
paint_junqi_point(cairo_t *cr, const FanqiGeometry *geometry, int point,
                  const FanqiBoardColors *colors)
{
  gboolean is_headquarters = fanqi_variant_get_headquarters(geometry->variant) >> point & 1;
  gboolean is_far = 2 * point >= fanqi_variant_get_n_points(geometry->variant);

  /* A turned fort has its battlements towards the other side. */
  cairo_save(cr);
  cairo_rotate(cr, geometry->turned ? (is_far != geometry->inverted ? -G_PI_2 : G_PI_2) : 0);
  if (fanqi_variant_get_camps(geometry->variant) >> point & 1) {
    paint_camp(cr, 62.5, 32, colors->camp, colors);
  } else if (is_headquarters) {
    paint_headquarters(cr, colors);
  } else {
    fanqi_brush_rounded_box(cr, -31, -15, 62, 30, 5);
    fill_and_edge(cr, colors->top, colors, 1.8);
  }
  cairo_restore(cr);

  if (is_headquarters) {
    fanqi_brush_color(cr, colors->line, 0.45);
    fanqi_brush_star(cr, 0, 3, 16, 6.4, 5);
    cairo_fill(cr);
  }
}

static void
paint_peak(cairo_t *cr, double x, double foot, double height, const FanqiBoardColors *colors)
{
  double half = height * 0.86, top = foot - height;

  FANQI_BRUSH_POLYGON(cr, x - half, foot, x, top, x + half, foot);
  fill_and_edge(cr, colors->field, colors, 1.6);
  FANQI_BRUSH_POLYGON(cr, x, top, x + half, foot, x + half * 0.1, foot, x + half * 0.28,
                      foot - height * 0.35, x - half * 0.08, foot - height * 0.6);
  fanqi_brush_color(cr, colors->line, 0.55);
  cairo_fill(cr);
}

/* Mountains stand wherever two points that face each other have no line between them. */
static void
paint_mountains(cairo_t *cr, const FanqiGeometry *geometry, const FanqiBoardColors *colors)
{
  int n_columns = fanqi_variant_get_n_columns(geometry->variant);

  for (int far = n_columns; far < fanqi_variant_get_n_points(geometry->variant); far++) {
    FanqiVector a = fanqi_geometry_locate(geometry, far - n_columns);
    FanqiVector b = fanqi_geometry_locate(geometry, far);
    double x = (a.x + b.x) / 2, y = (a.y + b.y) / 2;

    if (fanqi_variant_get_neighbors(geometry->variant, far) >> (far - n_columns) & 1)
      continue;
    if (geometry->turned) {
      for (int i = -1; i <= 2; i++)
        paint_peak(cr, x + (i & 1 ? -2 : 2), y + i * 24, 20, colors);
    } else {
      paint_peak(cr, x - 50, y + 15, 16, colors);
      paint_peak(cr, x + 50, y + 15, 14, colors);
      paint_peak(cr, x - 27, y + 15, 23, colors);
      paint_peak(cr, x + 28, y + 15, 25, colors);
      paint_peak(cr, x, y + 15, 31, colors);
    }
  }
}

static void
paint_network(cairo_t *cr, const FanqiGeometry *geometry, const FanqiArt *art)
{
  const FanqiBoardColors *colors = fanqi_art_get_board_colors(art);

  trace_lines(cr, geometry, LINE_STRAIGHT);
  fanqi_brush_stroke(cr, 2);
  trace_lines(cr, geometry, LINE_DIAGONAL);
  fanqi_brush_stroke(cr, art->look.high_contrast || art->game == FANQI_GAME_JUNQI ? 2 : 1.3);
  paint_railways(cr, geometry, art);

  for (int point = 0; point < fanqi_variant_get_n_points(geometry->variant); point++) {
    FanqiVector centre = fanqi_geometry_locate(geometry, point);

    cairo_save(cr);
    cairo_translate(cr, centre.x, centre.y);
    if (art->game == FANQI_GAME_JUNQI) {
      paint_junqi_point(cr, geometry, point, colors);
    } else if (fanqi_variant_get_camps(geometry->variant) >> point & 1) {
      paint_camp(cr, CAMP_RADIUS, CAMP_RADIUS, colors->field, colors);
    } else {
      fanqi_brush_circle(cr, 0, 0, 4.2);
      cairo_fill(cr);
    }
    cairo_restore(cr);
  }
  paint_mountains(cr, geometry, colors);
}

/* The little corners that mark where soldiers and cannons start in Chinese chess. */
static void
trace_post(cairo_t *cr, int column, int row, double cell)
{
  for (int x = -1; x <= 1; x += 2) {
    for (int y = -1; y <= 1 && ABS(column + x) <= 4; y += 2) {
      fanqi_brush_line(cr, column * cell + x * 11, row * cell + y * 4, column * cell + x * 4,
                       row * cell + y * 4);
      cairo_line_to(cr, column * cell + x * 4, row * cell + y * 11);
    }
  }
}

/* Banqi is played in the squares of half a Chinese chess board, so it keeps that board's palace and
 * posts. Lines are counted from the middle one. */
static void
paint_grid(cairo_t *cr, const FanqiGeometry *geometry, const FanqiBoardColors *colors)
{
  FanqiVector first = fanqi_geometry_locate(geometry, 0);
  FanqiVector last =
      fanqi_geometry_locate(geometry, fanqi_variant_get_n_points(geometry->variant) - 1);
  double cell = fanqi_geometry_get_cell(geometry).x;

  cairo_translate(cr, (first.x + last.x) / 2, (first.y + last.y) / 2);
  cairo_rotate(cr, fanqi_geometry_get_turns(geometry) * G_PI_2);

  cairo_rectangle(cr, -4 * cell, -2 * cell, 8 * cell, 4 * cell);
  fanqi_brush_color(cr, colors->field, 0.3);
  cairo_fill(cr);

  fanqi_brush_color(cr, colors->line, 1);
  for (int column = -4; column <= 4; column++)
    fanqi_brush_line(cr, column * cell, -2 * cell, column * cell, 2 * cell);
  for (int row = -2; row <= 2; row++)
    fanqi_brush_line(cr, -4 * cell, row * cell, 4 * cell, row * cell);
  fanqi_brush_stroke(cr, 1.5);
  cairo_rectangle(cr, -4 * cell - 4, -2 * cell - 4, 8 * cell + 8, 4 * cell + 8);
  fanqi_brush_stroke(cr, 2.6);

  /* Faint, since nothing moves along them. */
  fanqi_brush_color(cr, colors->line, 0.2);
  fanqi_brush_line(cr, -cell, 0, cell, 2 * cell);
  fanqi_brush_line(cr, cell, 0, -cell, 2 * cell);
  fanqi_brush_stroke(cr, 1.2);
  fanqi_brush_color(cr, colors->line, 0.6);
  for (int column = -4; column <= 4; column += 2)
    trace_post(cr, column, -1, cell);
  trace_post(cr, -3, 0, cell);
  trace_post(cr, 3, 0, cell);
  fanqi_brush_stroke(cr, 1.2);
}

void
fanqi_art_paint_board(cairo_t *cr, const FanqiGeometry *geometry, const FanqiLook *look)
{
  FanqiArt art = fanqi_art_for(geometry, look);
  const FanqiBoardColors *colors = fanqi_art_get_board_colors(&art);

  cairo_save(cr);
  fanqi_art_paint_surface(cr, geometry, &art);
  fanqi_brush_color(cr, colors->line, 1);
  if (art.game == FANQI_GAME_BANQI)
    paint_grid(cr, geometry, colors);
  else
    paint_network(cr, geometry, &art);
  cairo_restore(cr);
}
