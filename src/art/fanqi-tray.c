/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-tray.h"

#include "fanqi-art-faces.h"
#include "fanqi-art-pieces.h"
#include "fanqi-brush.h"
#include "fanqi-lettering.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

/* The room for one kind, in units: in a single row, in several, and more below for its pips. */
#define TIGHT_SLOT 70.0
#define ROOMY_SLOT 80.0
#define PIP_ROW 20.0
#define PIP_PITCH 14.0
#define PIP_RADIUS 5.8
/* Below this many pixels for each unit, two characters on one token cannot be read. */
#define TINY_SCALE 0.44
/* A single row is for narrow windows, where it must not outdo the pieces on the board. */
#define GREATEST_ROW_SCALE 0.52

FanqiTray
fanqi_tray_for(FanqiState *state, FanqiColor color, gboolean acting)
{
  FanqiTray tray = { fanqi_state_get_variant(state), color };
  FanqiColor turn = fanqi_state_get_turn(state);

  if (turn == FANQI_COLOR_NONE) {
    tray.open = TRUE;
    tray.color = fanqi_state_get_last_flip(state, acting);
    return tray;
  }
  if (color == FANQI_COLOR_NONE)
    tray.color = acting ? turn : fanqi_color_get_other(turn);

  for (int i = 0; i < fanqi_variant_get_n_kinds(tray.variant); i++) {
    FanqiPiece piece = fanqi_variant_get_piece(tray.variant, tray.color, i + 1);
    int living = fanqi_state_count_living(state, piece);
    int face_down = fanqi_state_count_in_pool(state, piece);

    tray.counts[i][FANQI_TRAY_ON_BOARD] = living - face_down;
    tray.counts[i][FANQI_TRAY_FACE_DOWN] = face_down;
    tray.counts[i][FANQI_TRAY_LOST] = fanqi_piece_get_copies(piece) - living;
  }
  return tray;
}

static void
use_face_down_ink(cairo_t *cr, const FanqiLook *look, double alpha)
{
  fanqi_brush_color(cr, look->dark ? 0x7fd8c3 : 0x1b6656, alpha);
}

static void
use_faint_ink(cairo_t *cr, const FanqiLook *look, double more)
{
  fanqi_brush_color(cr, look->dark ? 0xffffff : 0, (look->high_contrast ? 0.7 : 0.3) + more);
}

/* The dashed outline of a piece that nobody has seen. */
static void
paint_dashed_outline(cairo_t *cr, const FanqiArt *art)
{
  double half = FANQI_ART_PIECE_RADIUS - 1;
  double corner = art->game == FANQI_GAME_JUNQI ? 9 : half;

  fanqi_brush_rounded_box(cr, -half, -half, 2 * half, 2 * half, corner);
  use_face_down_ink(cr, &art->look, 0.12);
  cairo_fill_preserve(cr);
  use_face_down_ink(cr, &art->look, 1);
  fanqi_brush_dashes(cr, 8 * half - (8 - 2 * G_PI) * corner, 18, 2.4);
}

/* One for each copy: a dot on the board, a ring face down, a stroke if it is lost. */
static void
paint_pips(cairo_t *cr, const FanqiLook *look, FanqiPiece piece, const int *counts)
{
  gboolean red = fanqi_piece_get_color(piece) == FANQI_COLOR_RED;
  int copies = fanqi_piece_get_copies(piece), index = 0;
  double y = FANQI_ART_PIECE_RADIUS + 5 + PIP_RADIUS;

  for (FanqiTrayGroup group = 0; group < FANQI_N_TRAY_GROUPS; group++) {
    for (int i = 0; i < counts[group]; i++, index++) {
      double x = (index - (copies - 1) / 2.0) * PIP_PITCH;

      if (group == FANQI_TRAY_ON_BOARD) {
        fanqi_brush_color(
            cr, red ? (look->dark ? 0xff7b69 : 0xc92f24) : (look->dark ? 0xd5dbe6 : 0x2a303d), 1);
        fanqi_brush_circle(cr, x, y, PIP_RADIUS);
        cairo_fill(cr);
      } else if (group == FANQI_TRAY_FACE_DOWN) {
        use_face_down_ink(cr, look, 1);
        fanqi_brush_circle(cr, x, y, PIP_RADIUS - 1.2);
        fanqi_brush_stroke(cr, 2.4);
      } else {
        use_faint_ink(cr, look, 0.15);
        fanqi_brush_line(cr, x - 4, y + 4, x + 4, y - 4);
        fanqi_brush_stroke(cr, 2.4);
      }
    }
  }
}

static void
paint_kind(cairo_t *cr, const FanqiArt *art, FanqiPiece piece, const int *counts, gboolean tiny)
{
  if (counts[FANQI_TRAY_ON_BOARD] > 0) {
    fanqi_art_paint_token(cr, art, piece, tiny);
  } else if (counts[FANQI_TRAY_FACE_DOWN] > 0) {
    paint_dashed_outline(cr, art);
    fanqi_art_paint_symbol(cr, &art->look, piece, tiny);
  } else {
    use_faint_ink(cr, &art->look, 0);
    fanqi_art_paint_symbol(cr, &art->look, piece, tiny);
    use_faint_ink(cr, &art->look, 0.2);
    fanqi_brush_line(cr, -21, 21, 21, -21);
    fanqi_brush_stroke(cr, 3);
  }
}

/* The last flip, and a gap for each that is still needed. */
static void
paint_last_flip(cairo_t *cr, const FanqiArt *art, FanqiColor color)
{
  if (color != FANQI_COLOR_NONE) {
    fanqi_art_paint_blank(cr, art, color);
  } else {
    paint_dashed_outline(cr, art);
    fanqi_lettering_paint(cr, "?", FANQI_FONT_PLAIN, 0, 0, 38);
  }
}

static gboolean
has_copies(const FanqiVariant *variant)
{
  int n_kinds = fanqi_variant_get_n_kinds(variant);

  for (int number = 1; number <= n_kinds; number++)
    if (fanqi_piece_get_copies(fanqi_variant_get_piece(variant, FANQI_COLOR_RED, number)) > 1)
      return TRUE;
  return FALSE;
}

static double
get_scale(const FanqiVariant *variant, int rows, int width, int height)
{
  int columns = (fanqi_variant_get_n_kinds(variant) + rows - 1) / rows;
  double slot = rows == 1 ? TIGHT_SLOT : ROOMY_SLOT;

  return MIN(width / (columns * slot),
             height / (rows * (slot + (has_copies(variant) ? PIP_ROW : 0))));
}

void
fanqi_tray_paint(const FanqiTray *self, cairo_t *cr, const FanqiLook *look, int width, int height,
                 gboolean mirrored)
{
  FanqiArt art = { fanqi_variant_get_game(self->variant), FALSE, *look };
  int count = fanqi_variant_get_n_kinds(self->variant);
  double one_row = MIN(get_scale(self->variant, 1, width, height), GREATEST_ROW_SCALE);
  double scale = MAX(one_row, get_scale(self->variant, 2, width, height));
  int rows = scale > one_row ? 2 : 1, columns = (count + rows - 1) / rows;
  gboolean pips = has_copies(self->variant) && !self->open;

  if (self->open) {
    count = fanqi_variant_has_rule(self->variant, FANQI_RULE_FIRST_FLIP_DECIDES) ? 1 : 2;
    rows = 1;
  }

  for (int i = 0; i < count; i++) {
    int row = i / columns, in_row = MIN(columns, count - row * columns);
    double x = (i % columns + 0.5 - in_row / 2.0) * width / columns;

    cairo_save(cr);
    cairo_translate(cr, width / 2.0 + (mirrored ? -x : x), (row + 0.5) * height / rows);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, 0, pips ? -PIP_ROW / 2 + 1 : 0);
    if (self->open) {
      paint_last_flip(cr, &art, i == 0 ? self->color : FANQI_COLOR_NONE);
    } else {
      FanqiPiece piece = fanqi_variant_get_piece(self->variant, self->color, i + 1);

      paint_kind(cr, &art, piece, self->counts[i], scale < TINY_SCALE);
      if (pips)
        paint_pips(cr, look, piece, self->counts[i]);
    }
    cairo_restore(cr);
  }
}

static char *
list_kinds(const FanqiTray *self, FanqiTrayGroup group)
{
  GString *list = g_string_new(NULL);

  for (int i = 0; i < fanqi_variant_get_n_kinds(self->variant); i++) {
    int count = self->counts[i][group];
    g_autofree char *kind =
        fanqi_words_kind(fanqi_variant_get_piece(self->variant, self->color, i + 1));

    if (count > 0 && list->len > 0)
      g_string_append(list, C_("list separator", ", "));
    if (count > 1)
      /* Translators: a kind of piece and how many there are of it, such as "pawn ×3". */
      g_string_append_printf(list, C_("piece list", "%s ×%d"), kind, count);
    else if (count == 1)
      g_string_append(list, kind);
  }
  if (list->len == 0)
    g_string_append(list, C_("piece list", "none"));
  return g_string_free(list, FALSE);
}

char *
fanqi_tray_describe(const FanqiTray *self)
{
  g_autofree char *on_board = NULL, *face_down = NULL, *lost = NULL;

  if (!self->variant || self->open)
    return g_strdup("");

  on_board = list_kinds(self, FANQI_TRAY_ON_BOARD);
  face_down = list_kinds(self, FANQI_TRAY_FACE_DOWN);
  lost = list_kinds(self, FANQI_TRAY_LOST);
  /* Translators: each %s is a list of pieces, such as "1, 4, bomb". */
  return g_strdup_printf(_("On the board: %s. Face down: %s. Lost: %s."), on_board, face_down,
                         lost);
}
