/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-art-emblems.h"

#include "fanqi-brush.h"
#include "fanqi-geometry.h"

/* Fills the path with its corners rounded. */
static void
fill_softly(cairo_t *cr)
{
  cairo_fill_preserve(cr);
  fanqi_brush_stroke(cr, 1.6);
}

static void
paint_plinth(cairo_t *cr, double half_width)
{
  fanqi_brush_rounded_box(cr, -half_width, 14, 2 * half_width, 5.5, 2);
  cairo_fill(cr);
}

static void
paint_king(cairo_t *cr)
{
  FANQI_BRUSH_POLYGON(cr, -14, 10.5, -18, -8, -8, 1, 0, -13, 8, 1, 18, -8, 14, 10.5);
  fill_softly(cr);
  fanqi_brush_circle(cr, -18, -10, 3.2);
  fanqi_brush_circle(cr, 0, -15.5, 3.6);
  fanqi_brush_circle(cr, 18, -10, 3.2);
  cairo_fill(cr);
  paint_plinth(cr, 15);
}

static void
trace_shield(cairo_t *cr, double side)
{
  cairo_move_to(cr, 0, -18);
  cairo_curve_to(cr, side * 4, -15, side * 10, -13.5, side * 14.5, -13.5);
  cairo_curve_to(cr, side * 15.5, 3, side * 11, 13, 0, 19);
}

static void
paint_guard(cairo_t *cr)
{
  trace_shield(cr, -1);
  cairo_fill(cr);
  trace_shield(cr, -1);
  trace_shield(cr, 1);
  fanqi_brush_stroke(cr, 3.2);
}

static void
paint_minister(cairo_t *cr)
{
  cairo_move_to(cr, -7, 11);
  cairo_curve_to(cr, -16, 2, -10, -7, 0, -14);
  cairo_line_to(cr, 4.2, -10.6);
  cairo_line_to(cr, -1.5, -1);
  cairo_line_to(cr, 1.5, 0.8);
  cairo_line_to(cr, 7, -7.8);
  cairo_curve_to(cr, 12.5, -2, 13, 5, 7, 11);
  cairo_close_path(cr);
  fanqi_brush_circle(cr, 0, -16.5, 3.5);
  cairo_fill(cr);
  paint_plinth(cr, 13);
}

static void
paint_rook(cairo_t *cr)
{
  FANQI_BRUSH_POLYGON(cr, -10, 10.5, -8, -5, -13, -9, -13, -18, -8, -18, -8, -12.5, -2.8, -12.5,
                      -2.8, -18, 2.8, -18, 2.8, -12.5, 8, -12.5, 8, -18, 13, -18, 13, -9, 8, -5, 10,
                      10.5);
  fill_softly(cr);
  paint_plinth(cr, 14);
}

static void
paint_knight(cairo_t *cr)
{
  cairo_move_to(cr, -9, 10.5);
  cairo_curve_to(cr, -8, 4, -1, 2, -1, -4);
  cairo_line_to(cr, -11, 1);
  cairo_line_to(cr, -15.5, -3.5);
  cairo_line_to(cr, -6, -14);
  cairo_line_to(cr, -5, -19.5);
  cairo_line_to(cr, 0, -16);
  cairo_curve_to(cr, 12, -15, 15, -2, 13, 10.5);
  cairo_close_path(cr);
  fill_softly(cr);
  paint_plinth(cr, 14);
}

static void
paint_cannon(cairo_t *cr)
{
  cairo_save(cr);
  cairo_rotate(cr, -0.62);
  FANQI_BRUSH_POLYGON(cr, -8, -13, 17, -10.5, 17, -12, 20, -12, 20, -1.5, 17, -1.5, 17, -3, -8, -1);
  fanqi_brush_circle(cr, -8, -7, 6);
  fill_softly(cr);
  cairo_restore(cr);

  fanqi_brush_circle(cr, 1, 9.5, 8.5);
  fanqi_brush_line(cr, -8, 11, -17, 18);
  fanqi_brush_stroke(cr, 3.4);
  fanqi_brush_circle(cr, 1, 9.5, 3);
  cairo_fill(cr);
}

static void
paint_pawn(cairo_t *cr)
{
  FANQI_BRUSH_POLYGON(cr, -8.5, 10.5, -3, -1, -7, -1, -7, -2.5, 7, -2.5, 7, -1, 3, -1, 8.5, 10.5);
  fill_softly(cr);
  fanqi_brush_circle(cr, 0, -10, 7.2);
  cairo_fill(cr);
  paint_plinth(cr, 12);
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
paint_spade(cairo_t *cr)
{
  cairo_rotate(cr, 0.6);
  fanqi_brush_line(cr, 0, -18, 0, 3);
  fanqi_brush_line(cr, -5, -18, 5, -18);
  fanqi_brush_stroke(cr, 3.6);
  cairo_move_to(cr, -8.5, 1);
  cairo_curve_to(cr, -9, 12, -6, 16, 0, 20);
  cairo_curve_to(cr, 6, 16, 9, 12, 8.5, 1);
  cairo_close_path(cr);
  fill_softly(cr);
}

/* A spiked dome in the ground, unlike the round bomb at any size. */
static void
paint_mine(cairo_t *cr)
{
  cairo_translate(cr, 0, 8);
  cairo_arc(cr, 0, 0, 15, G_PI, 0);
  cairo_fill(cr);
  fanqi_brush_line(cr, -21, 5, 21, 5);
  cairo_rotate(cr, -1.1);
  for (int spike = 0; spike < 5; spike++) {
    fanqi_brush_line(cr, 0, -12, 0, -21);
    cairo_rotate(cr, 0.55);
  }
  fanqi_brush_stroke(cr, 3.8);
}

static void
paint_flag(cairo_t *cr)
{
  fanqi_brush_line(cr, -14, -18, -14, 18);
  fanqi_brush_stroke(cr, 3.4);
  cairo_move_to(cr, -11, -15);
  cairo_curve_to(cr, -1, -21, 6, -9, 18, -15);
  cairo_line_to(cr, 18, 4);
  cairo_curve_to(cr, 6, 10, -1, -2, -11, 4);
  cairo_fill(cr);
}

/* Three stars down to one, then three diamonds down to one, then two chevrons and one. */
static void
paint_insignia(cairo_t *cr, int number)
{
  static const FanqiVector clusters[][3] = {
    { { 0, 1 } },
    { { -8, 7 }, { 8, -6 } },
    { { 0, -8 }, { -9.5, 8.5 }, { 9.5, 8.5 } },
  };
  int count = number <= 6 ? 3 - (number - 1) % 3 : 9 - number;

  for (int i = 0; i < count; i++) {
    FanqiVector place = clusters[count - 1][i];
    double y = (i - (count - 1) / 2.0) * 10.5, radius = 16 - 2.2 * count;

    if (number <= 3)
      fanqi_brush_star(cr, place.x, place.y, radius, radius * 0.42, 5);
    else if (number <= 6)
      fanqi_brush_star(cr, place.x, place.y - 0.5, radius * 0.9, radius * 0.68, 2);
    else
      FANQI_BRUSH_POLYGON(cr, -13, y + 1, 0, y - 7, 13, y + 1, 13, y + 7, 0, y - 1, -13, y + 7);
  }
  cairo_fill(cr);
}

void
fanqi_art_paint_emblem(cairo_t *cr, FanqiPiece piece)
{
  static void (*const chessmen[])(cairo_t *) = {
    paint_king, paint_guard, paint_minister, paint_rook, paint_knight, paint_cannon, paint_pawn,
  };
  static void (*const specials[])(cairo_t *) = {
    [FANQI_ROLE_BOMB] = paint_bomb,
    [FANQI_ROLE_ENGINEER] = paint_spade,
    [FANQI_ROLE_MINE] = paint_mine,
    [FANQI_ROLE_FLAG] = paint_flag,
  };
  FanqiGameKind game = fanqi_piece_get_game(piece);
  FanqiRole role = fanqi_piece_get_role(piece);

  cairo_save(cr);
  if (game == FANQI_GAME_BANQI)
    chessmen[fanqi_piece_get_number(piece) - 1](cr);
  else if (role != FANQI_ROLE_PLAIN)
    specials[role](cr);
  else if (game == FANQI_GAME_JUNQI)
    paint_insignia(cr, fanqi_piece_get_number(piece));
  cairo_restore(cr);
}

void
fanqi_art_paint_blossom(cairo_t *cr)
{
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
