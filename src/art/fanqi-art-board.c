/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-art.h"
#include "fanqi-brush.h"
#include "fanqi-geometry.h"

#include <math.h>

#define HALF (FANQI_BOARD_CELLS * FANQI_ART_CELL / 2)
#define CORNER 22.0
#define THICKNESS 5.0

typedef struct {
  guint32 top, bottom, edge, grain, line, camp;
} Wood;

static const Wood maple = { 0xf2dbad, 0xdfb97c, 0xb4843f, 0x9a6a2a, 0x74501f, 0xf9eed6 };
static const Wood walnut = { 0x6d533b, 0x503a27, 0x2f2115, 0x1c1209, 0xd8b988, 0x8b7052 };
static const Wood pale = { 0xfff6e0, 0xfff6e0, 0x000000, 0xfff6e0, 0x000000, 0xffffff };
static const Wood ebony = { 0x2a2118, 0x2a2118, 0xffffff, 0x2a2118, 0xffffff, 0x55473a };

static graphene_point_t
locate(int point)
{
  graphene_point_t place = fanqi_geometry_place_of_point(point);

  return (graphene_point_t){ (place.x - 2) * (float)FANQI_ART_CELL,
                             (place.y - 2) * (float)FANQI_ART_CELL };
}

static void
paint_grain(cairo_t *cr, const Wood *wood)
{
  for (int i = 0; i < 46; i++) {
    double y = -HALF + i * 11.5 + 5 * sin(i * 2.4);
    double sway = 9 * sin(i * 0.45) + 3 * sin(i * 1.9);

    cairo_move_to(cr, -HALF, y);
    cairo_curve_to(cr, -90, y + sway, 70, y - sway * 1.4, HALF, y + sway / 2);
    fanqi_brush_color(cr, wood->grain, 0.035 + 0.025 * sin(i * 5.1));
    fanqi_brush_stroke(cr, 1.6 + 1.1 * sin(i * 3.3));
  }
}

static void
paint_slab(cairo_t *cr, const Wood *wood)
{
  fanqi_brush_rounded_box(cr, -HALF, -HALF + THICKNESS, 2 * HALF, 2 * HALF - THICKNESS, CORNER);
  fanqi_brush_color(cr, wood->edge, 1);
  cairo_fill(cr);

  cairo_save(cr);
  fanqi_brush_rounded_box(cr, -HALF, -HALF, 2 * HALF, 2 * HALF - THICKNESS, CORNER);
  fanqi_brush_gradient(cr, wood->top, wood->bottom, 0, HALF);
  cairo_fill_preserve(cr);
  cairo_clip_preserve(cr);
  fanqi_brush_color(cr, wood->edge, 0.35);
  fanqi_brush_stroke(cr, 2);
  paint_grain(cr, wood);
  cairo_restore(cr);
}

static void
paint_lines(cairo_t *cr, gboolean diagonal, double width)
{
  for (int from = 0; from < FANQI_N_POINTS; from++) {
    for (int to = from + 1; to < FANQI_N_POINTS; to++) {
      graphene_point_t a = locate(from), b = locate(to);
      gboolean straight = to == from + 1 || to == from + FANQI_COLUMNS;

      if (fanqi_point_is_adjacent(from, to) && straight != diagonal)
        fanqi_brush_line(cr, a.x, a.y, b.x, b.y);
    }
  }
  fanqi_brush_stroke(cr, width);
}

static void
paint_point(cairo_t *cr, int point, const Wood *wood)
{
  graphene_point_t centre = locate(point);

  cairo_save(cr);
  cairo_translate(cr, centre.x, centre.y);
  if (fanqi_point_is_camp(point)) {
    fanqi_brush_circle(cr, 0, 0, FANQI_ART_CAMP_RADIUS);
    fanqi_brush_color(cr, wood->camp, 1);
    cairo_fill_preserve(cr);
    fanqi_brush_color(cr, wood->line, 1);
    fanqi_brush_stroke(cr, 2);
    fanqi_brush_dashed_ring(cr, FANQI_ART_CAMP_RADIUS - 4, 40, 0.8);
  } else {
    fanqi_brush_circle(cr, 0, 0, 4.2);
    cairo_fill(cr);
  }
  cairo_restore(cr);
}

static void
paint_coordinates(cairo_t *cr)
{
  for (int i = 0; i < FANQI_COLUMNS; i++) {
    char letter[] = { (char)('a' + i), 0 }, digit[] = { (char)('5' - i), 0 };
    double along = (i - 2) * FANQI_ART_CELL;
    /* Text is centred by its ink, so the tall letters go up to share a baseline. */
    double ascender = i % 2 == 1 ? 1.5 : 0;

    fanqi_brush_text(cr, letter, along, HALF - 11.5 - ascender, 14);
    fanqi_brush_text(cr, digit, -HALF + 9.5, along, 14);
  }
}

void
fanqi_art_paint_board(cairo_t *cr, const FanqiLook *look)
{
  const Wood *plain = look->dark ? &walnut : &maple;
  const Wood *stark = look->dark ? &ebony : &pale;
  const Wood *wood = look->high_contrast ? stark : plain;

  paint_slab(cr, wood);
  fanqi_brush_color(cr, wood->line, 1);
  paint_lines(cr, FALSE, 2);
  paint_lines(cr, TRUE, look->high_contrast ? 2 : 1.3);
  for (int point = 0; point < FANQI_N_POINTS; point++)
    paint_point(cr, point, wood);
  paint_coordinates(cr);
}
