/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-private.h"

/**
 * FanqiVariant:
 *
 * A set of rules: a game and its options. Variants never change and are never freed, and there is
 * one for each set of rules, so `==` compares them.
 *
 * Points are numbered row by row, and a1 is 0.
 */

static FanqiVariant *
keep(FanqiVariant *self)
{
  return self;
}

static void
leave(FanqiVariant *self)
{
}

G_DEFINE_BOXED_TYPE(FanqiVariant, fanqi_variant, keep, leave)

/**
 * fanqi_variant_get_nth:
 * @index: a [enum@GameKind], or any number from 0
 *
 * Lists the games, each with no option.
 *
 * Returns: (transfer none) (nullable): the variant, or %NULL past the last
 */
const FanqiVariant *
fanqi_variant_get_nth(int index)
{
  return index >= 0 && index < FANQI_N_GAMES ? &standard_variants[index] : NULL;
}

/**
 * fanqi_variant_get_default:
 *
 * Gets the pocket game.
 *
 * Returns: (transfer none): the variant
 */
const FanqiVariant *
fanqi_variant_get_default(void)
{
  return fanqi_variant_get_nth(FANQI_GAME_POCKET);
}

/**
 * fanqi_variant_get_game:
 * @self: a variant
 *
 * Gets the game, whatever the options.
 *
 * Returns: the game
 */
FanqiGameKind
fanqi_variant_get_game(const FanqiVariant *self)
{
  return self->game;
}

/**
 * fanqi_variant_get_standard:
 * @self: a variant
 *
 * Gets the same game with no option.
 *
 * Returns: (transfer none): the variant
 */
const FanqiVariant *
fanqi_variant_get_standard(const FanqiVariant *self)
{
  return &standard_variants[self->game];
}

/**
 * fanqi_variant_get_id:
 * @self: a variant
 *
 * Gets the one text that stands for these rules, such as `banqi+chain+blind`.
 *
 * Returns: (transfer none): the id
 */
const char *
fanqi_variant_get_id(const FanqiVariant *self)
{
  return self->id;
}

/**
 * fanqi_variant_has_rule:
 * @self: a variant
 * @rule: a rule
 *
 * Tells whether a rule applies.
 *
 * Returns: %TRUE if it does
 */
gboolean
fanqi_variant_has_rule(const FanqiVariant *self, FanqiRule rule)
{
  return (self->rules >> rule & 1) != 0;
}

/**
 * fanqi_variant_get_quiet_limit:
 * @self: a variant
 *
 * Gets how many turns may go by with no flip or attack.
 *
 * Returns: the limit
 */
int
fanqi_variant_get_quiet_limit(const FanqiVariant *self)
{
  return self->quiet_limit;
}

/**
 * fanqi_variant_get_n_columns:
 * @self: a variant
 *
 * Counts the columns, which are named by letter.
 *
 * Returns: the count
 */
int
fanqi_variant_get_n_columns(const FanqiVariant *self)
{
  return self->n_columns;
}

/**
 * fanqi_variant_get_n_rows:
 * @self: a variant
 *
 * Counts the rows, which are named by number.
 *
 * Returns: the count
 */
int
fanqi_variant_get_n_rows(const FanqiVariant *self)
{
  return self->n_rows;
}

/**
 * fanqi_variant_get_n_points:
 * @self: a variant
 *
 * Counts the points.
 *
 * Returns: at most [const@MAX_POINTS]
 */
int
fanqi_variant_get_n_points(const FanqiVariant *self)
{
  return self->n_columns * self->n_rows;
}

/**
 * fanqi_variant_get_point_name:
 * @self: a variant
 * @point: a point
 *
 * Gets the name of a point.
 *
 * Returns: (transfer none): a name such as `a1` or `e12`
 */
const char *
fanqi_variant_get_point_name(const FanqiVariant *self, int point)
{
  g_return_val_if_fail(point_is_valid(self, point), "");

  return self->point_names[point];
}

/**
 * fanqi_variant_get_neighbors:
 * @self: a variant
 * @point: a point
 *
 * Gets the points one line away.
 *
 * Returns: a mask with bit N set for each such point N
 */
guint64
fanqi_variant_get_neighbors(const FanqiVariant *self, int point)
{
  g_return_val_if_fail(point_is_valid(self, point), 0);

  return self->neighbors[point];
}

/**
 * fanqi_variant_get_rail_neighbors:
 * @self: a variant
 * @point: a point
 *
 * Gets the neighbours to which the line is a railway.
 *
 * Returns: a mask of points
 */
guint64
fanqi_variant_get_rail_neighbors(const FanqiVariant *self, int point)
{
  g_return_val_if_fail(point_is_valid(self, point), 0);

  return self->rails[point];
}

/**
 * fanqi_variant_get_camps:
 * @self: a variant
 *
 * Gets the points that start empty, and on which a piece is safe.
 *
 * Returns: a mask of points
 */
guint64
fanqi_variant_get_camps(const FanqiVariant *self)
{
  return self->camps;
}

/**
 * fanqi_variant_get_headquarters:
 * @self: a variant
 *
 * Gets the points that are drawn as headquarters. No rule is about them.
 *
 * Returns: a mask of points
 */
guint64
fanqi_variant_get_headquarters(const FanqiVariant *self)
{
  return self->headquarters;
}

/**
 * fanqi_variant_get_n_kinds:
 * @self: a variant
 *
 * Counts the kinds of piece that each colour has.
 *
 * Returns: the count
 */
int
fanqi_variant_get_n_kinds(const FanqiVariant *self)
{
  return self->n_kinds;
}

/**
 * fanqi_variant_get_piece:
 * @self: a variant
 * @color: Red or Black
 * @number: from 1, the strongest kind, to [method@Variant.get_n_kinds]
 *
 * Gets the piece of a colour and kind.
 *
 * Returns: the piece
 */
FanqiPiece
fanqi_variant_get_piece(const FanqiVariant *self, FanqiColor color, int number)
{
  g_return_val_if_fail(color != FANQI_COLOR_NONE, FANQI_EMPTY);
  g_return_val_if_fail(number >= 1 && number <= self->n_kinds, FANQI_EMPTY);

  return (FanqiPiece)(self->first_piece + (color == FANQI_COLOR_RED ? 0 : self->n_kinds) + number -
                      1);
}

/**
 * fanqi_variant_piece_from_char:
 * @self: a variant
 * @letter: a character
 *
 * Reads the letter of a piece, or `.` or `?`.
 *
 * Returns: the piece, or -1 if @letter is not one
 */
int
fanqi_variant_piece_from_char(const FanqiVariant *self, char letter)
{
  if (letter == '.' || letter == '?')
    return letter == '.' ? FANQI_EMPTY : FANQI_FACE_DOWN;

  for (int i = 0; i < self->n_kinds; i++)
    if (self->kinds[i].letter == g_ascii_toupper(letter))
      return fanqi_variant_get_piece(
          self, g_ascii_isupper(letter) ? FANQI_COLOR_RED : FANQI_COLOR_BLACK, i + 1);
  return -1;
}
