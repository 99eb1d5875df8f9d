/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-art-effects.h"

#include "fanqi-brush.h"

#include <math.h>

static void
paint_wave(cairo_t *cr, double x, double radius, double width)
{
  fanqi_brush_circle(cr, x, 0, radius);
  fanqi_brush_stroke(cr, width);
}

/* A ring of golden strokes bursts from under the winner. */
static void
paint_capture(cairo_t *cr, double spread, double fade)
{
  fanqi_brush_color(cr, 0xfff3c4, fade);
  paint_wave(cr, 0, 36 + 20 * spread, 5 * fade);
  fanqi_brush_color(cr, 0xf59b00, fade);
  for (int ray = 0; ray < 10; ray++) {
    fanqi_brush_line(cr, 40 + 30 * spread, 0, 52 + 22 * spread, 0);
    cairo_rotate(cr, G_PI / 5);
  }
  fanqi_brush_stroke(cr, 4);
}

/* Two equal rings part, one for each piece. */
static void
paint_trade(cairo_t *cr, double spread, double fade)
{
  for (int side = -1; side <= 1; side += 2) {
    fanqi_brush_color(cr, 0xffffff, fade);
    paint_wave(cr, side * 26 * spread, 24 + 24 * spread, 7 * fade);
    fanqi_brush_color(cr, side < 0 ? 0xd63a2c : 0x2e3646, fade);
    paint_wave(cr, side * 26 * spread, 24 + 24 * spread, 3.5 * fade);
  }
}

static void
paint_flame(cairo_t *cr, double radius, guint32 color, double alpha)
{
  cairo_new_sub_path(cr);
  for (int i = 0; i < 22; i++) {
    double reach = radius * (i % 2 == 0 ? 0.9 + 0.1 * sin(i * 1.7) : 0.62);

    cairo_line_to(cr, reach * cos(i * G_PI / 11), reach * sin(i * G_PI / 11));
  }
  fanqi_brush_color(cr, color, alpha);
  cairo_fill(cr);
}

/* A fireball, with soot thrown beyond it. */
static void
paint_bomb(cairo_t *cr, double spread, double fade)
{
  double glow = MIN(1, 1.6 * fade);

  fanqi_brush_color(cr, 0x3a302a, fade * 0.8);
  for (int i = 0; i < 12; i++) {
    double reach = (74 + 14 * sin(i * 2.3)) * spread;

    fanqi_brush_circle(cr, reach * cos(i * G_PI / 6 + 0.2), reach * sin(i * G_PI / 6 + 0.2),
                       2 + 5 * fade);
  }
  cairo_fill(cr);

  paint_flame(cr, 24 + 56 * spread, 0xf0560f, glow * glow);
  paint_flame(cr, 16 + 42 * spread, 0xffb01f, glow);
  paint_flame(cr, (12 + 34 * spread) * fade, 0xfffbe0, glow);
}

/* Fast at first, and slowing. */
static double
get_spread(double progress)
{
  return 1 - pow(1 - progress, 3);
}

double
fanqi_art_get_clash_reach(FanqiClash clash, double progress)
{
  double spread = get_spread(progress);

  if (clash == FANQI_CLASH_CAPTURE)
    return 54 + 22 * spread;
  return clash == FANQI_CLASH_TRADE ? 28 + 48 * spread : 25 + 67 * spread;
}

void
fanqi_art_paint_clash(cairo_t *cr, FanqiClash clash, double progress)
{
  double fade = 1 - progress;
  double spread = get_spread(progress);

  cairo_save(cr);
  /* The effect is too quick for finer curves to show. */
  cairo_set_tolerance(cr, 0.4);
  cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
  if (clash == FANQI_CLASH_CAPTURE)
    paint_capture(cr, spread, fade);
  else if (clash == FANQI_CLASH_TRADE)
    paint_trade(cr, spread, fade);
  else if (clash == FANQI_CLASH_BOMB)
    paint_bomb(cr, spread, fade);
  cairo_restore(cr);
}
