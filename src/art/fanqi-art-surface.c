/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-art-surface.h"

#include "fanqi-brush.h"
#include "fanqi-lettering.h"

#include <math.h>
#include <string.h>

/* Sines of unrelated periods look random, and give the same board every time. */
static void
paint_streaks(cairo_t *cr, double width, double height, const FanqiStreaks *streaks, guint32 color)
{
  double length = streaks->length > 0 ? streaks->length : 1.3 * width;
  /* Slanted strokes must start beyond the board to reach its corners. */
  double beyond = fabs(tan(streaks->slant)) * length / 2;

  for (int i = 0; i * streaks->pitch < height + 2 * beyond; i++) {
    double x = streaks->length > 0 ? width * fmod(fabs(sin(i * 12.9)) * 437, 1) : width / 2;
    double sway = streaks->sway * (sin(i * 0.45) + sin(i * 1.9) / 3);

    cairo_save(cr);
    cairo_translate(cr, x, i * streaks->pitch - beyond + 5 * sin(i * 2.4));
    cairo_rotate(cr, streaks->slant + streaks->spread * sin(i * 7.3));
    cairo_move_to(cr, -length / 2, 0);
    cairo_curve_to(cr, -length / 6, sway, length * 0.13, -sway * 1.4, length / 2, sway / 2);
    fanqi_brush_color(cr, color, streaks->alpha * (1 + 0.7 * sin(i * 5.1)));
    fanqi_brush_stroke(cr, streaks->width * (1 + 0.7 * sin(i * 3.3)));
    cairo_restore(cr);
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
fanqi_art_paint_surface(cairo_t *cr, const FanqiGeometry *geometry, const FanqiArt *art)
{
  const FanqiBoardTheme *theme = fanqi_art_get_theme(art);
  const FanqiBoardColors *colors = fanqi_art_get_board_colors(art);
  double width = geometry->width / geometry->scale, height = geometry->height / geometry->scale;

  fanqi_brush_rounded_box(cr, 0, theme->thickness, width, height - theme->thickness, theme->corner);
  fanqi_brush_color(cr, colors->edge, 1);
  cairo_fill(cr);

  cairo_save(cr);
  fanqi_brush_rounded_box(cr, 0, 0, width, height - theme->thickness, theme->corner);
  cairo_translate(cr, 0, height / 2);
  fanqi_brush_gradient(cr, colors->top, colors->bottom, 0, height / 2);
  cairo_translate(cr, 0, -height / 2);
  cairo_fill_preserve(cr);
  cairo_clip_preserve(cr);
  fanqi_brush_color(cr, colors->edge, 0.35);
  fanqi_brush_stroke(cr, 2);
  paint_streaks(cr, width, height, &theme->streaks, colors->streak);
  cairo_restore(cr);

  fanqi_brush_color(cr, colors->line, 1);
  if (!art->look.no_coordinates)
    paint_coordinates(cr, geometry, height);
}
