/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-art-pieces.h"

#include "fanqi-art-emblems.h"
#include "fanqi-art-faces.h"
#include "fanqi-brush.h"

#include <math.h>

#define THICKNESS 5.0
#define IVORY 0xfff7e6

typedef struct {
  FanqiVector half;
  gboolean is_tile;
  gboolean has_corners;
} Shape;

static guint32
get_ink(const FanqiArt *art, FanqiColor color)
{
  if (art->game != FANQI_GAME_BANQI)
    return IVORY;
  return color == FANQI_COLOR_RED ? 0xb91c14 : 0x1a1e28;
}

static void
trace_octagon(cairo_t *cr, double y, double radius)
{
  cairo_new_sub_path(cr);
  for (int corner = 0; corner < 8; corner++) {
    double angle = (corner + 0.5) * G_PI_4;

    cairo_arc(cr, radius * 0.95 * cos(angle), y + radius * 0.95 * sin(angle), radius * 0.1,
              angle - G_PI / 8, angle + G_PI / 8);
  }
  cairo_close_path(cr);
}

static void
trace_outline(cairo_t *cr, const Shape *shape, double y, double inset)
{
  double w = shape->half.x - inset, h = shape->half.y - inset, cut = 12 - inset * 0.6;

  if (shape->is_tile && shape->has_corners)
    FANQI_BRUSH_POLYGON(cr, cut - w, y - h, w - cut, y - h, w, y - h + cut, w, y + h - cut, w - cut,
                        y + h, cut - w, y + h, -w, y + h - cut, -w, y - h + cut);
  else if (shape->is_tile)
    fanqi_brush_rounded_box(cr, -w, y - h, 2 * w, 2 * h, 9 - inset);
  else if (shape->has_corners)
    trace_octagon(cr, y, w);
  else
    fanqi_brush_circle(cr, 0, y, w);
}

static void
paint_top(cairo_t *cr, const Shape *shape, const FanqiPieceColors *colors, double inset)
{
  trace_outline(cr, shape, 0, inset);
  fanqi_brush_gradient(cr, colors->top, colors->bottom, shape->half.y * 0.3, shape->half.y);
  cairo_fill(cr);
}

/* Leaves the origin in the middle of the top face. */
static void
paint_body(cairo_t *cr, const Shape *shape, const FanqiPieceColors *colors, const FanqiArt *art)
{
  const FanqiBoardTheme *theme = fanqi_art_get_theme(art);
  const FanqiLook *look = &art->look;
  gboolean needs_rim =
      look->high_contrast || (look->dark && colors == &theme->pieces[FANQI_COLOR_BLACK]);

  cairo_translate(cr, 0, -THICKNESS / 2);
  for (int layer = 0; layer <= (int)THICKNESS; layer++)
    trace_outline(cr, shape, layer, 0);
  if (needs_rim) {
    fanqi_brush_color(cr, look->dark ? 0xffffff : 0x000000, look->high_contrast ? 1 : 0.4);
    cairo_set_line_width(cr, look->high_contrast ? 3.5 : 2);
    cairo_stroke_preserve(cr);
  } else if (colors == &theme->disc) {
    fanqi_brush_color(cr, colors->side, 1);
    cairo_set_line_width(cr, 1.2);
    cairo_stroke_preserve(cr);
  }
  fanqi_brush_color(cr, colors->side, 1);
  cairo_fill(cr);
  paint_top(cr, shape, colors, 0);

  cairo_save(cr);
  trace_outline(cr, shape, 0, 0);
  cairo_clip_preserve(cr);
  trace_outline(cr, shape, 1.2, 0);
  cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
  fanqi_brush_color(cr, 0xffffff, 0.3);
  cairo_fill(cr);
  cairo_restore(cr);
}

static void
paint_grain(cairo_t *cr, const Shape *shape, const FanqiBoardTheme *theme)
{
  cairo_save(cr);
  trace_outline(cr, shape, 0, 0);
  cairo_clip(cr);
  for (int ring = 0; ring < 13; ring++)
    fanqi_brush_circle(cr, -70, -48, 54 + ring * 5.2 + 1.4 * sin(ring * 2.1));
  fanqi_brush_color(cr, theme->disc.side, theme->disc_grain);
  fanqi_brush_stroke(cr, 1);
  cairo_restore(cr);
}

/* Banqi's piece. A circle is cut in it, but Black's is an octagon wherever the faces alone would
 * not tell the colours apart. */
static void
paint_disc(cairo_t *cr, const FanqiArt *art, FanqiColor color, gboolean with_grain)
{
  const FanqiBoardTheme *theme = fanqi_art_get_theme(art);
  Shape shape = { .half = fanqi_art_get_half_piece(art) };

  paint_body(cr, &shape, &theme->disc, art);
  if (with_grain && theme->disc_grain > 0)
    paint_grain(cr, &shape, theme);
  if (color == FANQI_COLOR_NONE) {
    paint_top(cr, &shape, &theme->pieces[color], 2.6);
    return;
  }

  shape.has_corners = color == FANQI_COLOR_BLACK && !fanqi_art_discs_differ_by_face(&art->look);
  trace_outline(cr, &shape, 0, 4.2);
  fanqi_brush_color(cr, get_ink(art, color), 1);
  fanqi_brush_stroke(cr, shape.has_corners ? 3 : 2.2);
}

static void
paint_back(cairo_t *cr, const FanqiArt *art)
{
  fanqi_brush_color(cr, fanqi_art_get_theme(art)->back_ink, 0.8);
  if (art->game == FANQI_GAME_JUNQI) {
    for (int side = -1; side <= 1; side += 2)
      fanqi_brush_star(cr, art->turned ? 0 : side * 28, art->turned ? side * 28 : 0, 4.5, 1.8, 4);
    cairo_fill(cr);
    cairo_scale(cr, 0.8, 0.8);
  }
  fanqi_art_paint_blossom(cr);
}

void
fanqi_art_paint_piece(cairo_t *cr, const FanqiArt *art, FanqiPiece piece)
{
  FanqiColor color = fanqi_piece_get_color(piece);
  Shape shape = { fanqi_art_get_half_piece(art), art->game == FANQI_GAME_JUNQI,
                  color == FANQI_COLOR_BLACK };

  cairo_save(cr);
  if (art->game == FANQI_GAME_BANQI)
    paint_disc(cr, art, color, TRUE);
  else
    paint_body(cr, &shape, &fanqi_art_get_theme(art)->pieces[color], art);

  if (art->game != FANQI_GAME_BANQI || piece == FANQI_FACE_DOWN) {
    trace_outline(cr, &shape, 0, shape.is_tile ? 3.6 : art->look.ranks && color ? 4.2 : 5.8);
    fanqi_brush_color(cr, IVORY, 0.38);
    fanqi_brush_stroke(cr, 1);
  }

  fanqi_brush_color(cr, get_ink(art, color), 1);
  if (piece == FANQI_FACE_DOWN)
    paint_back(cr, art);
  else
    fanqi_art_paint_face(cr, art, piece, fanqi_art_get_theme(art)->pieces[color].bottom);
  cairo_restore(cr);
}

static void
paint_token_body(cairo_t *cr, const FanqiArt *art, FanqiColor color)
{
  gboolean is_tile = art->game == FANQI_GAME_JUNQI;
  Shape shape = { { FANQI_ART_PIECE_RADIUS, is_tile ? 29 : FANQI_ART_PIECE_RADIUS },
                  is_tile,
                  color == FANQI_COLOR_BLACK };

  if (art->game == FANQI_GAME_BANQI)
    paint_disc(cr, art, color, FALSE);
  else
    paint_body(cr, &shape, &fanqi_art_get_theme(art)->pieces[color], art);
}

void
fanqi_art_paint_blank(cairo_t *cr, const FanqiArt *art, FanqiColor color)
{
  cairo_save(cr);
  paint_token_body(cr, art, color);
  cairo_restore(cr);
}

void
fanqi_art_paint_token(cairo_t *cr, const FanqiArt *art, FanqiPiece piece, gboolean tiny)
{
  FanqiColor color = fanqi_piece_get_color(piece);

  cairo_save(cr);
  paint_token_body(cr, art, color);
  fanqi_brush_color(cr, get_ink(art, color), 1);
  fanqi_art_paint_symbol(cr, &art->look, piece, tiny);
  cairo_restore(cr);
}
