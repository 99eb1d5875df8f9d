/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-art.h"
#include "fanqi-brush.h"

#include <math.h>

#define RING 41.0
#define BADGE 28.5

typedef struct {
  guint32 action, trade, last, advice, on_badge;
} Inks;

static const Inks *
get_inks(const FanqiLook *look)
{
  static const Inks light = { 0x1a66d0, 0x9c4d00, 0x54350f, 0x7b2fa3, 0xffffff };
  static const Inks dark = { 0x8cc2ff, 0xffbe5c, 0xf6e3bd, 0xe3b0ff, 0x1d1710 };

  return look->dark ? &dark : &light;
}

static void
paint_shadow(cairo_t *cr)
{
  cairo_pattern_t *fade = cairo_pattern_create_radial(0, 5, 26, 0, 5, 39);

  cairo_pattern_add_color_stop_rgba(fade, 0, 0.1, 0.05, 0, 0.45);
  cairo_pattern_add_color_stop_rgba(fade, 0.6, 0.1, 0.05, 0, 0.12);
  cairo_pattern_add_color_stop_rgba(fade, 1, 0.1, 0.05, 0, 0);
  cairo_set_source(cr, fade);
  cairo_paint(cr);
  cairo_pattern_destroy(fade);
}

static void
paint_ring(cairo_t *cr, double radius, double width)
{
  fanqi_brush_circle(cr, 0, 0, radius);
  fanqi_brush_stroke(cr, width);
}

/* Leaves the origin on the badge, ready for its sign. */
static void
paint_badge(cairo_t *cr, const Inks *inks)
{
  cairo_translate(cr, BADGE, -BADGE);
  fanqi_brush_circle(cr, 0, 0, 11);
  cairo_fill(cr);
  fanqi_brush_color(cr, inks->on_badge, 1);
}

static void
paint_step(cairo_t *cr, const Inks *inks)
{
  fanqi_brush_circle(cr, 0, 0, 10.5);
  cairo_fill(cr);
  fanqi_brush_color(cr, inks->on_badge, 1);
  paint_ring(cr, 10.5, 2.4);
}

static void
paint_capture(cairo_t *cr, const Inks *inks)
{
  paint_ring(cr, RING - 1, 3.4);
  paint_badge(cr, inks);
  fanqi_brush_line(cr, -4.3, -4.3, 4.3, 4.3);
  fanqi_brush_line(cr, -4.3, 4.3, 4.3, -4.3);
  fanqi_brush_stroke(cr, 2.4);
}

static void
paint_trade(cairo_t *cr, const Inks *inks)
{
  fanqi_brush_color(cr, inks->trade, 1);
  fanqi_brush_dashed_ring(cr, RING - 1, 20, 3.6);
  paint_badge(cr, inks);
  fanqi_brush_line(cr, -4.6, -2.8, 4.6, -2.8);
  fanqi_brush_line(cr, -4.6, 2.8, 4.6, 2.8);
  fanqi_brush_stroke(cr, 2.4);
}

static void
paint_corners(cairo_t *cr, double reach, double length)
{
  for (int corner = 0; corner < 4; corner++) {
    fanqi_brush_line(cr, reach - length, reach, reach, reach);
    cairo_line_to(cr, reach, reach - length);
    cairo_rotate(cr, G_PI_2);
  }
  fanqi_brush_stroke(cr, 2.6);
}

static void
paint_threat(cairo_t *cr)
{
  cairo_translate(cr, -BADGE + 2, -BADGE + 1);
  fanqi_brush_line(cr, 0, -13, 13, 9.5);
  cairo_line_to(cr, -13, 9.5);
  cairo_close_path(cr);
  fanqi_brush_color(cr, 0xffd21f, 1);
  cairo_fill_preserve(cr);
  fanqi_brush_color(cr, 0x241a00, 1);
  fanqi_brush_stroke(cr, 1.6);
  fanqi_brush_line(cr, 0, -5, 0, 1);
  fanqi_brush_line(cr, 0, 5.4, 0, 5.5);
  fanqi_brush_stroke(cr, 2.6);
}

static void
paint_beacon(cairo_t *cr, const Inks *inks)
{
  fanqi_brush_color(cr, inks->advice, 1);
  paint_ring(cr, RING - 2, 3.4);
  for (int ray = 0; ray < 12; ray++) {
    fanqi_brush_line(cr, RING + 3, 0, RING + 7, 0);
    cairo_rotate(cr, G_PI / 6);
  }
  fanqi_brush_stroke(cr, 2.8);
}

void
fanqi_art_paint_marker(cairo_t *cr, FanqiMarker marker, const FanqiLook *look)
{
  const Inks *inks = get_inks(look);

  cairo_save(cr);
  fanqi_brush_color(cr, inks->action, 1);
  switch (marker) {
  case FANQI_MARKER_SHADOW:
    paint_shadow(cr);
    break;
  case FANQI_MARKER_SELECTED:
    paint_ring(cr, RING + 1, 4);
    fanqi_brush_circle(cr, 0, 0, RING);
    fanqi_brush_color(cr, inks->action, 0.22);
    cairo_fill(cr);
    break;
  case FANQI_MARKER_STEP:
    paint_step(cr, inks);
    break;
  case FANQI_MARKER_CAPTURE:
    paint_capture(cr, inks);
    break;
  case FANQI_MARKER_TRADE:
    paint_trade(cr, inks);
    break;
  case FANQI_MARKER_LAST_TARGET:
    fanqi_brush_color(cr, inks->last, 1);
    paint_corners(cr, RING, 10);
    break;
  case FANQI_MARKER_LAST_ORIGIN:
    fanqi_brush_color(cr, inks->last, 0.75);
    fanqi_brush_dashed_ring(cr, 17, 10, 2.2);
    break;
  case FANQI_MARKER_THREAT:
    paint_threat(cr);
    break;
  case FANQI_MARKER_BEACON:
    paint_beacon(cr, inks);
    break;
  default:
    g_assert_not_reached();
  }
  cairo_restore(cr);
}

void
fanqi_art_paint_arrow(cairo_t *cr, double x, double y, const FanqiLook *look)
{
  const Inks *inks = get_inks(look);
  double tail = 30, tip = hypot(x, y) * FANQI_ART_CELL - 20, neck = tip - 24;

  cairo_save(cr);
  cairo_rotate(cr, atan2(y, x));
  fanqi_brush_line(cr, tail, -6, neck, -6);
  cairo_line_to(cr, neck, -16);
  cairo_line_to(cr, tip, 0);
  cairo_line_to(cr, neck, 16);
  cairo_line_to(cr, neck, 6);
  cairo_line_to(cr, tail, 6);
  cairo_close_path(cr);
  fanqi_brush_color(cr, inks->advice, 1);
  cairo_fill_preserve(cr);
  fanqi_brush_color(cr, inks->on_badge, 1);
  fanqi_brush_stroke(cr, 2);
  cairo_restore(cr);
}
