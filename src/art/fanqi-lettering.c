/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-lettering.h"

#include <pango/pangocairo.h>

/* Text is laid out at one size and scaled, so that one loaded font serves every board. */
#define LAYOUT_SIZE 64.0
/* More than all the faces, coordinates and percentages together. */
#define MOST_OUTLINES 512

typedef struct {
  cairo_path_t *path;
  double width;
} Outline;

/* The language picks each script's own forms of the characters that they share. */
static const struct {
  const char *description, *language;
} fonts[] = {
  [FANQI_FONT_PLAIN] = { "Cantarell, Sans Ultra-Bold", "en" },
  [FANQI_FONT_SIMPLIFIED] = { "Noto Sans CJK SC, Sans Bold", "zh-cn" },
  [FANQI_FONT_TRADITIONAL] = { "Noto Sans CJK TC, Sans Bold", "zh-tw" },
  [FANQI_FONT_CARVED_SIMPLIFIED] = { "Noto Serif CJK SC, Serif Bold", "zh-cn" },
  [FANQI_FONT_CARVED_TRADITIONAL] = { "Noto Serif CJK TC, Serif Bold", "zh-tw" },
};

static PangoLayout *
lay_out(const char *text, FanqiFont font)
{
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  g_autoptr(PangoFontDescription) description =
      pango_font_description_from_string(fonts[font].description);
  cairo_font_options_t *options = cairo_font_options_create();
  PangoLayout *layout;

  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_language(context, pango_language_from_string(fonts[font].language));

  layout = pango_layout_new(context);
  g_object_unref(context);
  pango_font_description_set_absolute_size(description, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description(layout, description);
  pango_layout_set_text(layout, text, -1);
  return layout;
}

static Outline *
outline_new(const char *text, FanqiFont font)
{
  g_autoptr(PangoLayout) layout = lay_out(text, font);
  cairo_surface_t *nowhere = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create(nowhere);
  Outline *outline = g_new0(Outline, 1);
  PangoRectangle ink;

  if (pango_layout_get_unknown_glyphs_count(layout) == 0) {
    pango_layout_get_extents(layout, &ink, NULL);
    cairo_move_to(cr, -(ink.x + ink.width / 2.0) / PANGO_SCALE,
                  -(ink.y + ink.height / 2.0) / PANGO_SCALE);
    pango_cairo_layout_path(cr, layout);
    outline->width = ink.width / (LAYOUT_SIZE * PANGO_SCALE);
  }
  outline->path = cairo_copy_path(cr);
  cairo_destroy(cr);
  cairo_surface_destroy(nowhere);
  return outline;
}

static void
outline_free(gpointer data)
{
  Outline *outline = data;

  cairo_path_destroy(outline->path);
  g_free(outline);
}

/* Laying text out costs far more than filling it. */
static const Outline *
get_outline(const char *text, FanqiFont font)
{
  static GHashTable *outlines;
  g_autofree char *key = g_strdup_printf("%d%s", font, text);
  Outline *outline;

  if (!outlines)
    outlines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, outline_free);
  outline = g_hash_table_lookup(outlines, key);
  if (!outline) {
    if (g_hash_table_size(outlines) == MOST_OUTLINES)
      g_hash_table_remove_all(outlines);
    outline = outline_new(text, font);
    g_hash_table_insert(outlines, g_steal_pointer(&key), outline);
  }
  return outline;
}

double
fanqi_lettering_measure(const char *text, FanqiFont font)
{
  return get_outline(text, font)->width;
}

void
fanqi_lettering_paint(cairo_t *cr, const char *text, FanqiFont font, double x, double y,
                      double size)
{
  cairo_save(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, size / LAYOUT_SIZE, size / LAYOUT_SIZE);
  cairo_append_path(cr, get_outline(text, font)->path);
  cairo_restore(cr);
  cairo_fill(cr);
}

void
fanqi_lettering_paint_number(cairo_t *cr, int number, double x, double y, double size)
{
  g_autofree char *text = g_strdup_printf("%d", number);

  fanqi_lettering_paint(cr, text, FANQI_FONT_PLAIN, x, y, size);
}
