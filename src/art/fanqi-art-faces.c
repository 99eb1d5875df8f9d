/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-art-faces.h"

#include "fanqi-art-emblems.h"
#include "fanqi-brush.h"
#include "fanqi-lettering.h"

#define GOLD 0xffd98a

/* The characters are the pieces' artwork in every language, so they are not translated. Each table
 * has the simplified script first, and then the traditional. */
static const char *const army_ranks[][12] = {
  { "司令", "军长", "师长", "旅长", "团长", "营长", "连长", "排长", "工兵", "炸弹", "地雷",
    "军旗" },
  { "司令", "軍長", "師長", "旅長", "團長", "營長", "連長", "排長", "工兵", "炸彈", "地雷",
    "軍旗" },
};
static const char *const red_chessmen[][7] = {
  { "帅", "仕", "相", "车", "马", "炮", "兵" },
  { "帥", "仕", "相", "俥", "傌", "炮", "兵" },
};
static const char *const black_chessmen[][7] = {
  { "将", "士", "象", "车", "马", "炮", "卒" },
  { "將", "士", "象", "車", "馬", "包", "卒" },
};

typedef struct {
  const char *text; /* NULL if the piece goes by its number. */
  FanqiFont font;
} Rank;

/* Outside Chinese locales, Banqi uses Taiwan's script and the other games the mainland's. */
static gboolean
is_traditional(FanqiGameKind game)
{
  const char *language = g_get_language_names()[0];

  if (!g_str_has_prefix(language, "zh"))
    return game == FANQI_GAME_BANQI;
  return g_str_has_prefix(language, "zh_TW") || g_str_has_prefix(language, "zh_HK") ||
         g_str_has_prefix(language, "zh_MO");
}

static Rank
get_rank(const FanqiLook *look, FanqiPiece piece)
{
  FanqiGameKind game = fanqi_piece_get_game(piece);
  gboolean traditional = is_traditional(game);
  int index = fanqi_piece_get_number(piece) - 1;
  Rank rank = { army_ranks[traditional][index],
                traditional ? FANQI_FONT_TRADITIONAL : FANQI_FONT_SIMPLIFIED };

  if (game == FANQI_GAME_BANQI) {
    gboolean red = fanqi_piece_get_color(piece) == FANQI_COLOR_RED;

    rank.text = (red ? red_chessmen : black_chessmen)[traditional][index];
    rank.font = traditional ? FANQI_FONT_CARVED_TRADITIONAL : FANQI_FONT_CARVED_SIMPLIFIED;
  }
  if (!look->ranks || fanqi_lettering_measure(rank.text, rank.font) == 0)
    rank.text = NULL;
  return rank;
}

gboolean
fanqi_art_discs_differ_by_face(const FanqiLook *look)
{
  const FanqiVariant *banqi = fanqi_variant_get_nth(FANQI_GAME_BANQI);

  /* In the simplified script both colours have the same rook, knight and cannon. */
  return is_traditional(FANQI_GAME_BANQI) &&
         get_rank(look, fanqi_variant_get_piece(banqi, FANQI_COLOR_RED, 1)).text;
}

static void
paint_character(cairo_t *cr, Rank rank, int index, FanqiVector place, double size)
{
  g_autofree char *character = g_utf8_substring(rank.text, index, index + 1);

  fanqi_lettering_paint(cr, character, rank.font, place.x, place.y, size);
}

static void
paint_emblem_at(cairo_t *cr, FanqiPiece piece, FanqiVector place, double scale)
{
  cairo_save(cr);
  cairo_translate(cr, place.x, place.y);
  cairo_scale(cr, scale, scale);
  fanqi_art_paint_emblem(cr, piece);
  cairo_restore(cr);
}

static void
paint_spark(cairo_t *cr)
{
  fanqi_brush_star(cr, 17.5, -16, 5.2, 2.3, 6);
  fanqi_brush_color(cr, 0xffc83d, 1);
  cairo_fill(cr);
}

/* Mines and flags never move, so their numbers would say nothing, and a bomb's would mislead. */
static gboolean
goes_by_picture(FanqiPiece piece)
{
  FanqiRole role = fanqi_piece_get_role(piece);

  return role == FANQI_ROLE_BOMB || role == FANQI_ROLE_MINE || role == FANQI_ROLE_FLAG;
}

/* Players shorten 地雷 and 军旗 to their second characters, and the rest to their first. */
static int
get_short_character(FanqiPiece piece)
{
  FanqiRole role = fanqi_piece_get_role(piece);

  return role == FANQI_ROLE_MINE || role == FANQI_ROLE_FLAG;
}

static void
paint_pocket_face(cairo_t *cr, FanqiPiece piece, Rank rank, guint32 ground)
{
  int number = fanqi_piece_get_number(piece);

  if (rank.text && goes_by_picture(piece)) {
    fanqi_brush_color(cr, GOLD, 1);
    fanqi_lettering_paint(cr, rank.text, rank.font, 0, -7.5, 20);
    paint_emblem_at(cr, piece, (FanqiVector){ 1, 14 }, 0.55);
  } else if (rank.text) {
    fanqi_lettering_paint(cr, rank.text, rank.font, 0, -5.5, 22);
    fanqi_lettering_paint_number(cr, number, 0, 15.5, 18);
  } else if (goes_by_picture(piece)) {
    fanqi_art_paint_emblem(cr, piece);
    paint_spark(cr);
    fanqi_brush_color(cr, ground, 1);
    fanqi_lettering_paint_number(cr, number, -2, 3.8, 16);
  } else {
    fanqi_lettering_paint_number(cr, number, 0, 0, 42);
  }
}

static void
paint_banqi_face(cairo_t *cr, FanqiPiece piece, Rank rank)
{
  if (rank.text) {
    fanqi_lettering_paint(cr, rank.text, rank.font, 0, 0, 38);
  } else {
    fanqi_lettering_paint_number(cr, fanqi_piece_get_number(piece), -12, 0, 31);
    paint_emblem_at(cr, piece, (FanqiVector){ 10.5, -0.5 }, 0.64);
  }
}

/* A tile has two halves: side by side, or one above the other on a turned board. */
static void
paint_tile_face(cairo_t *cr, FanqiPiece piece, Rank rank, gboolean turned)
{
  FanqiVector first = { turned ? 0 : -18.5, turned ? -19 : 0 }, second = { -first.x, -first.y };

  if (rank.text && goes_by_picture(piece)) {
    fanqi_brush_color(cr, GOLD, 1);
    paint_emblem_at(cr, piece, first, 0.85);
    paint_character(cr, rank, get_short_character(piece), second, 33);
  } else if (rank.text) {
    paint_character(cr, rank, 0, first, 33);
    paint_character(cr, rank, 1, second, 33);
  } else if (goes_by_picture(piece)) {
    cairo_scale(cr, 0.88, 0.88);
    fanqi_art_paint_emblem(cr, piece);
    if (fanqi_piece_get_role(piece) == FANQI_ROLE_BOMB)
      paint_spark(cr);
  } else {
    fanqi_lettering_paint_number(cr, fanqi_piece_get_number(piece), first.x, first.y, 43);
    if (fanqi_piece_get_role(piece) == FANQI_ROLE_PLAIN)
      fanqi_brush_color(cr, GOLD, 1);
    paint_emblem_at(cr, piece, second, 0.85);
  }
}

void
fanqi_art_paint_face(cairo_t *cr, const FanqiArt *art, FanqiPiece piece, guint32 ground)
{
  Rank rank = get_rank(&art->look, piece);

  cairo_save(cr);
  if (art->game == FANQI_GAME_POCKET)
    paint_pocket_face(cr, piece, rank, ground);
  else if (art->game == FANQI_GAME_BANQI)
    paint_banqi_face(cr, piece, rank);
  else
    paint_tile_face(cr, piece, rank, art->turned);
  cairo_restore(cr);
}

void
fanqi_art_paint_symbol(cairo_t *cr, const FanqiLook *look, FanqiPiece piece, gboolean tiny)
{
  FanqiRole role = fanqi_piece_get_role(piece);
  Rank rank = get_rank(look, piece);

  if (rank.text && !tiny && g_utf8_strlen(rank.text, -1) == 2)
    fanqi_lettering_paint(cr, rank.text, rank.font, 0, 0, 27);
  else if (rank.text)
    paint_character(cr, rank, get_short_character(piece), (FanqiVector){ 0 }, 40);
  else if (goes_by_picture(piece) || role == FANQI_ROLE_CANNON)
    paint_emblem_at(cr, piece, (FanqiVector){ 0 }, 1.05);
  else
    fanqi_lettering_paint_number(cr, fanqi_piece_get_number(piece), 0, 0, 45);
}
