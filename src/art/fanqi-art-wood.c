/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-art-wood.h"

#include "fanqi-brush.h"
#include "fanqi-lettering.h"

#include <math.h>
#include <string.h>

#define CORNER 22.0
#define THICKNESS 5.0
#define GRAIN_PITCH 11.5

const FanqiWood *
fanqi_art_get_wood(const FanqiArt *art)
{
  static const FanqiWood maple = { 0xf2dbad, 0xdfb97c, 0xb4843f, 0x9a6a2a, 0x74501f, 0xf9eed6 };
  /* Deeper, so that pale wooden pieces stand out from it. */
  static const FanqiWood cherry = { 0xe2b676, 0xcd9851, 0x9a6629, 0x7d4a16, 0x5c3710, 0xf0d5a5 };
  static const FanqiWood walnut = { 0x6d533b, 0x503a27, 0x2f2115, 0x1c1209, 0xd8b988, 0x8b7052 };
  static const FanqiWood pale = { 0xfff6e0, 0xfff6e0, 0x000000, 0xfff6e0, 0x000000, 0xffffff };
  static const FanqiWood ebony = { 0x2a2118, 0x2a2118, 0xffffff, 0x2a2118, 0xffffff, 0x55473a };

  if (art->look.high_contrast)
    return art->look.dark ? &ebony : &pale;
  if (art->look.dark)
    return &walnut;
  return art->game == FANQI_GAME_BANQI ? &cherry : &maple;
}

/* Sines of unrelated periods look random, and give the same board every time. */
static void
paint_grain(cairo_t *cr, double width, double height, const FanqiWood *wood)
{
  for (int i = 0; i * GRAIN_PITCH < height; i++) {
    double y = i * GRAIN_PITCH + 5 * sin(i * 2.4);
    double sway = 9 * sin(i * 0.45) + 3 * sin(i * 1.9);

    cairo_move_to(cr, 0, y);
    cairo_curve_to(cr, width / 3, y + sway, width * 0.63, y - sway * 1.4, width, y + sway / 2);
    fanqi_brush_color(cr, wood->grain, 0.035 + 0.025 * sin(i * 5.1));
    fanqi_brush_stroke(cr, 1.6 + 1.1 * sin(i * 3.3));
  }
}

static void
paint_coordinate(cairo_t *cr, const char *text, double x, double y, double size)
{
  /* Text is centred by its ink, so letters that rise or hang are moved to share a baseline. */
  double shift = strchr("bdfh", text[0]) ? -0.11 : text[0] == 'g' ? 0.11 : 0;

  fanqi_lettering_paint(cr, text, FANQI_FONT_PLAIN, x, y + shift * size, size);
}

static void
paint_coordinates(cairo_t *cr, const FanqiGeometry *geometry, double height)
{
  int n_columns = fanqi_variant_get_n_columns(geometry->variant);
  /* Larger on a small board, to stay readable, as far as the margin allows. */
  double size = CLAMP(8 / geometry->scale, 14, 18);
  double left = fanqi_variant_get_n_rows(geometry->variant) == n_columns ? 9.5 : 12.5;

  for (int point = 0; point < fanqi_variant_get_n_points(geometry->variant); point++) {
    const char *name = fanqi_variant_get_point_name(geometry->variant, point);
    const char letter[] = { name[0], '\0' };
    FanqiVector place = fanqi_geometry_locate(geometry, point);

    if (fanqi_geometry_step(geometry, point, 0, 1) == point)
      paint_coordinate(cr, geometry->turned ? name + 1 : letter, place.x, height - 13, size);
    if (fanqi_geometry_step(geometry, point, -1, 0) == point)
      paint_coordinate(cr, geometry->turned ? letter : name + 1, left, place.y, size);
  }
}

void
fanqi_art_paint_slab(cairo_t *cr, const FanqiGeometry *geometry, const FanqiWood *wood)
{
  double width = geometry->width / geometry->scale, height = geometry->height / geometry->scale;

  fanqi_brush_rounded_box(cr, 0, THICKNESS, width, height - THICKNESS, CORNER);
  fanqi_brush_color(cr, wood->edge, 1);
  cairo_fill(cr);

  cairo_save(cr);
  fanqi_brush_rounded_box(cr, 0, 0, width, height - THICKNESS, CORNER);
  cairo_translate(cr, 0, height / 2);
  fanqi_brush_gradient(cr, wood->top, wood->bottom, 0, height / 2);
  cairo_translate(cr, 0, -height / 2);
  cairo_fill_preserve(cr);
  cairo_clip_preserve(cr);
  fanqi_brush_color(cr, wood->edge, 0.35);
  fanqi_brush_stroke(cr, 2);
  paint_grain(cr, width, height, wood);
  cairo_restore(cr);

  fanqi_brush_color(cr, wood->line, 1);
  paint_coordinates(cr, geometry, height);
}
