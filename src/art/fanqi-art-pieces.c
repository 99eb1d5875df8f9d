/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-art.h"
#include "fanqi-brush.h"

#include <math.h>

#define RADIUS FANQI_ART_PIECE_RADIUS
#define THICKNESS 5.0
#define IVORY 0xfff7e6

typedef struct {
  guint32 top, bottom, side;
} Lacquer;

static const Lacquer lacquers[] = {
  [FANQI_COLOR_NONE] = { 0x3d9c89, 0x226f60, 0x154c42 },
  [FANQI_COLOR_RED] = { 0xe4503c, 0xb9271f, 0x821713 },
  [FANQI_COLOR_BLACK] = { 0x4a5466, 0x1f242f, 0x0d0f15 },
};

static void
trace_outline(cairo_t *cr, FanqiColor color, double y, double radius)
{
  if (color != FANQI_COLOR_BLACK) {
    fanqi_brush_circle(cr, 0, y, radius);
    return;
  }

  cairo_new_sub_path(cr);
  for (int corner = 0; corner < 8; corner++) {
    double angle = (corner + 0.5) * G_PI_4;

    cairo_arc(cr, radius * 0.95 * cos(angle), y + radius * 0.95 * sin(angle), radius * 0.1,
              angle - G_PI / 8, angle + G_PI / 8);
  }
  cairo_close_path(cr);
}

/* Leaves the origin in the middle of the top face. */
static void
paint_body(cairo_t *cr, FanqiColor color, const FanqiLook *look)
{
  const Lacquer *lacquer = &lacquers[color];
  gboolean needs_rim = look->high_contrast || (look->dark && color == FANQI_COLOR_BLACK);

  cairo_translate(cr, 0, -THICKNESS / 2);
  for (int layer = 0; layer <= (int)THICKNESS; layer++)
    trace_outline(cr, color, layer, RADIUS);
  if (needs_rim) {
    fanqi_brush_color(cr, look->dark ? 0xffffff : 0x000000, look->high_contrast ? 1 : 0.4);
    cairo_set_line_width(cr, look->high_contrast ? 3.5 : 2);
    cairo_stroke_preserve(cr);
  }
  fanqi_brush_color(cr, lacquer->side, 1);
  cairo_fill(cr);

  trace_outline(cr, color, 0, RADIUS);
  fanqi_brush_gradient(cr, lacquer->top, lacquer->bottom, RADIUS * 0.3, RADIUS);
  cairo_fill(cr);

  cairo_save(cr);
  trace_outline(cr, color, 0, RADIUS);
  cairo_clip_preserve(cr);
  trace_outline(cr, color, 1.2, RADIUS);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  fanqi_brush_color(cr, 0xffffff, 0.3);
  cairo_fill(cr);
  cairo_restore(cr);
}

/* A plum blossom. */
static void
paint_back(cairo_t *cr)
{
  fanqi_brush_color(cr, 0xe9e2ae, 0.8);
  for (int petal = 0; petal < 5; petal++) {
    cairo_save(cr);
    cairo_rotate(cr, petal * 2 * G_PI / 5);
    cairo_move_to(cr, -5.6, -7.7);
    cairo_curve_to(cr, -13.5, -22.5, 13.5, -22.5, 5.6, -7.7);
    fanqi_brush_line(cr, 0, -5.5, 0, -11);
    cairo_restore(cr);
  }
  fanqi_brush_stroke(cr, 1.3);
  fanqi_brush_circle(cr, 0, 0, 2.6);
  cairo_fill(cr);
}

static void
paint_bomb(cairo_t *cr)
{
  fanqi_brush_circle(cr, -2, 3.5, 15);
  cairo_fill(cr);
  fanqi_brush_line(cr, 5, -5, 7.6, -8.2);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_width(cr, 7);
  cairo_stroke(cr);
  cairo_move_to(cr, 9, -10);
  cairo_curve_to(cr, 11, -15, 13, -17, 16, -16.5);
  fanqi_brush_stroke(cr, 2);
}

static void
paint_spark(cairo_t *cr)
{
  cairo_new_sub_path(cr);
  for (int i = 0; i < 12; i++) {
    double reach = i % 2 == 0 ? 5.2 : 2.3;

    cairo_line_to(cr, 17.5 + reach * cos(i * G_PI / 6), -16 + reach * sin(i * G_PI / 6));
  }
  fanqi_brush_color(cr, 0xffc83d, 1);
  cairo_fill(cr);
}

static void
paint_number(cairo_t *cr, int number, double x, double y, double size)
{
  g_autofree char *text = g_strdup_printf("%d", number);

  fanqi_brush_text(cr, text, x, y, size);
}

static gboolean
reads_traditional_chinese(void)
{
  const char *language = g_get_language_names()[0];

  return g_str_has_prefix(language, "zh_TW") || g_str_has_prefix(language, "zh_HK");
}

/* The ranks are the pieces' artwork in every language, so they are not translated. */
static gboolean
paint_rank(cairo_t *cr, int number)
{
  static const char *const ranks[][FANQI_BOMB] = {
    { "司令", "军长", "师长", "旅长", "团长", "营长", "连长", "排长", "工兵", "炸弹" },
    { "司令", "軍長", "師長", "旅長", "團長", "營長", "連長", "排長", "工兵", "炸彈" },
  };

  if (!fanqi_brush_text(cr, ranks[reads_traditional_chinese()][number - 1], 0, -5.5, 22))
    return FALSE;
  paint_number(cr, number, 0, 15.5, 18);
  return TRUE;
}

void
fanqi_art_paint_symbol(cairo_t *cr, int number)
{
  if (number == FANQI_BOMB)
    paint_bomb(cr);
  else
    paint_number(cr, number, 0, 0, 42);
}

static void
paint_face(cairo_t *cr, FanqiPiece piece)
{
  int number = fanqi_piece_get_number(piece);

  fanqi_art_paint_symbol(cr, number);
  if (number == FANQI_BOMB)
    paint_spark(cr);
}

void
fanqi_art_paint_blank(cairo_t *cr, FanqiColor color, const FanqiLook *look)
{
  cairo_save(cr);
  paint_body(cr, color, look);
  cairo_restore(cr);
}

void
fanqi_art_paint_token(cairo_t *cr, FanqiPiece piece, const FanqiLook *look)
{
  cairo_save(cr);
  paint_body(cr, fanqi_piece_get_color(piece), look);
  cairo_scale(cr, 1.12, 1.12);
  fanqi_brush_color(cr, IVORY, 1);
  paint_face(cr, piece);
  cairo_restore(cr);
}

void
fanqi_art_paint_piece(cairo_t *cr, FanqiPiece piece, const FanqiLook *look)
{
  FanqiColor color = fanqi_piece_get_color(piece);
  int number = fanqi_piece_get_number(piece);

  cairo_save(cr);
  paint_body(cr, color, look);
  trace_outline(cr, color, 0, RADIUS * (look->ranks ? 0.87 : 0.82));
  fanqi_brush_color(cr, IVORY, 0.38);
  fanqi_brush_stroke(cr, 1);

  fanqi_brush_color(cr, IVORY, 1);
  if (piece == FANQI_FACE_DOWN) {
    paint_back(cr);
  } else if (!look->ranks || !paint_rank(cr, number)) {
    paint_face(cr, piece);
    fanqi_brush_color(cr, lacquers[color].bottom, 1);
    if (number == FANQI_BOMB)
      paint_number(cr, number, -2, 3.8, 16);
  }
  cairo_restore(cr);
}
