/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-tray.h"

#include "fanqi-art-faces.h"
#include "fanqi-art-pieces.h"
#include "fanqi-brush.h"
#include "fanqi-lettering.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

/* The room for one token, in units, and more beside it for a count. */
#define SLOT 72.0
#define COUNT_WIDTH 22.0
/* With fewer pixels for each unit than this, each kind is shown once, with its count. */
#define LEAST_SCALE 0.3
/* Below this many pixels for each unit, two characters on one token cannot be read. */
#define TINY_SCALE 0.44
/* The tokens must not outdo the pieces on the board. */
#define GREATEST_SCALE 0.66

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
use_face_down_ink(cairo_t *cr, const FanqiArt *art, double alpha)
{
  fanqi_brush_color(cr, fanqi_art_get_theme(art)->back_on_card[art->look.dark ? 1 : 0], alpha);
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
  use_face_down_ink(cr, art, 0.12);
  cairo_fill_preserve(cr);
  use_face_down_ink(cr, art, 1);
  fanqi_brush_dashes(cr, 8 * half - (8 - 2 * G_PI) * corner, 18, 2.4);
}

static void
paint_token(cairo_t *cr, const FanqiArt *art, FanqiPiece piece, FanqiTrayGroup group, gboolean tiny)
{
  if (group == FANQI_TRAY_ON_BOARD) {
    fanqi_art_paint_token(cr, art, piece, tiny);
  } else if (group == FANQI_TRAY_FACE_DOWN) {
    paint_dashed_outline(cr, art);
    fanqi_art_paint_symbol(cr, &art->look, piece, tiny);
  } else {
    cairo_rectangle(cr, -SLOT / 2, -SLOT / 2, SLOT, SLOT);
    cairo_clip(cr);
    cairo_push_group(cr);
    fanqi_art_paint_token(cr, art, piece, tiny);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, art->look.high_contrast ? 0.5 : 0.3);
    use_faint_ink(cr, &art->look, 0.25);
    fanqi_brush_line(cr, -26, 26, 26, -26);
    fanqi_brush_stroke(cr, 3.2);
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

typedef struct {
  FanqiPiece piece;
  FanqiTrayGroup group;
  int n_living; /* Shown beside it, unless it is 0. */
} Token;

/* Equal slots in a box of pixels. */
typedef struct {
  int n_tokens, n_rows, n_columns;
  double slot_width, scale;
} Grid;

/* One token for each piece or, with @by_kind, for each kind. Returns how many. */
static int
list_tokens(const FanqiTray *self, gboolean by_kind, Token *tokens)
{
  int count = 0;

  for (int i = 0; i < fanqi_variant_get_n_kinds(self->variant); i++) {
    FanqiPiece piece = fanqi_variant_get_piece(self->variant, self->color, i + 1);
    int n_living = fanqi_piece_get_copies(piece) - self->counts[i][FANQI_TRAY_LOST];
    int end = count + (by_kind ? 1 : fanqi_piece_get_copies(piece));

    for (FanqiTrayGroup group = 0; group < FANQI_N_TRAY_GROUPS; group++)
      for (int k = 0; k < self->counts[i][group] && count < end; k++)
        tokens[count++] = (Token){ piece, group, by_kind && n_living > 1 ? n_living : 0 };
  }
  return count;
}

static Grid
fit_grid(int n_tokens, double slot_width, int width, int height)
{
  Grid best = { 0 };

  for (int n_rows = 1; n_rows <= 4; n_rows++) {
    int n_columns = (n_tokens + n_rows - 1) / n_rows;
    double scale =
        MIN(MIN(width / (n_columns * slot_width), height / (n_rows * SLOT)), GREATEST_SCALE);

    /* Another row breaks more kinds in two, so it must make the tokens clearly larger. */
    if (scale > best.scale * 1.15)
      best = (Grid){ n_tokens, n_rows, n_columns, slot_width, scale };
  }
  return best;
}

/* Moves the origin to the middle of a slot, and scales to units. */
static void
enter_slot(cairo_t *cr, const Grid *grid, int index, FanqiVector box, gboolean mirrored)
{
  int row = index / grid->n_columns;
  int n_in_row = MIN(grid->n_columns, grid->n_tokens - row * grid->n_columns);
  double pitch = MIN(box.x / grid->n_columns, 1.35 * grid->slot_width * grid->scale);
  double x = (index % grid->n_columns + 0.5 - n_in_row / 2.0) * pitch;
  double y = (row + 0.5 - grid->n_rows / 2.0) * MIN(box.y / grid->n_rows, 1.2 * SLOT * grid->scale);

  cairo_translate(cr, box.x / 2 + (mirrored ? -x : x), box.y / 2 + y);
  cairo_scale(cr, grid->scale, grid->scale);
  cairo_translate(cr, (SLOT - grid->slot_width) / 2, 0);
}

void
fanqi_tray_paint(const FanqiTray *self, cairo_t *cr, const FanqiLook *look, int width, int height,
                 gboolean mirrored)
{
  FanqiArt art = { fanqi_variant_get_game(self->variant), FALSE, *look };
  int n_flips = fanqi_variant_has_rule(self->variant, FANQI_RULE_FIRST_FLIP_DECIDES) ? 1 : 2;
  Token tokens[FANQI_MAX_POINTS] = { 0 };
  Grid grid =
      fit_grid(self->open ? n_flips : list_tokens(self, FALSE, tokens), SLOT, width, height);

  if (!self->open && grid.scale < LEAST_SCALE)
    grid = fit_grid(list_tokens(self, TRUE, tokens), SLOT + COUNT_WIDTH, width, height);

  for (int i = 0; i < grid.n_tokens; i++) {
    cairo_save(cr);
    enter_slot(cr, &grid, i, (FanqiVector){ width, height }, mirrored);
    if (self->open) {
      paint_last_flip(cr, &art, i == 0 ? self->color : FANQI_COLOR_NONE);
    } else {
      paint_token(cr, &art, tokens[i].piece, tokens[i].group, grid.scale < TINY_SCALE);
      use_faint_ink(cr, look, 0.4);
      if (tokens[i].n_living > 0)
        fanqi_lettering_paint_number(cr, tokens[i].n_living, (SLOT + COUNT_WIDTH) / 2 - 3, 17, 36);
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
