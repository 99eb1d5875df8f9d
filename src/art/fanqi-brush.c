/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-brush.h"

#include <pango/pangocairo.h>

/* Text is laid out at one size and scaled, so that one loaded font serves every board. */
#define LAYOUT_SIZE 64.0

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
fanqi_brush_dashed_ring(cairo_t *cr, double radius, int dashes, double width)
{
  double period = 2 * G_PI * radius / dashes;
  double pattern[] = { period * 0.6, period * 0.4 };

  cairo_save(cr);
  cairo_set_dash(cr, pattern, G_N_ELEMENTS(pattern), 0);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_width(cr, width);
  fanqi_brush_circle(cr, 0, 0, radius);
  cairo_stroke(cr);
  cairo_restore(cr);
}

static PangoLayout *
lay_out(const char *text)
{
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  g_autoptr(PangoFontDescription) font =
      pango_font_description_from_string("Cantarell, Sans Ultra-Bold");
  cairo_font_options_t *options = cairo_font_options_create();
  PangoLayout *layout;

  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);

  layout = pango_layout_new(context);
  g_object_unref(context);
  pango_font_description_set_absolute_size(font, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_text(layout, text, -1);
  return layout;
}

gboolean
fanqi_brush_text(cairo_t *cr, const char *text, double x, double y, double size)
{
  g_autoptr(PangoLayout) layout = lay_out(text);
  PangoRectangle ink;

  if (pango_layout_get_unknown_glyphs_count(layout) > 0)
    return FALSE;

  pango_layout_get_extents(layout, &ink, NULL);
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, size / LAYOUT_SIZE, size / LAYOUT_SIZE);
  cairo_move_to(cr, -(ink.x + ink.width / 2.0) / PANGO_SCALE,
                -(ink.y + ink.height / 2.0) / PANGO_SCALE);
  pango_cairo_layout_path(cr, layout);
  cairo_restore(cr);
  cairo_fill(cr);
  return TRUE;
}
