/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-private.h"

#include <string.h>

/**
 * FanqiVariant:
 *
 * One of the games: its board, its pieces and its rules. Variants never change and are never
 * freed, so two pointers to the same one are equal.
 *
 * Points are numbered row by row, and a1 is 0.
 *
 * Since: 1.1
 */

#define RULE(name) (1U << FANQI_RULE_##name)

enum {
  POCKET,
  BANQI,
  JUNQI,
  N_VARIANTS
};

static FanqiVariant variants[N_VARIANTS] = {
  [POCKET] = {
    .id = "pocket",
    .n_columns = 5,
    .n_rows = 5,
    .rules = RULE(EQUALS_TRADE) | RULE(PASSING) | RULE(COUNT_DECIDES),
    .quiet_limit = FANQI_QUIET_LIMIT,
    .first_piece = 1,
    .n_kinds = 10,
    .kinds = {
      { 'A', 1 }, { 'B', 1 }, { 'C', 1 }, { 'D', 1 }, { 'E', 1 }, { 'F', 1 }, { 'G', 1 },
      { 'H', 1 }, { 'I', 1 }, { 'J', 1, FANQI_ROLE_BOMB },
    },
  },
  [BANQI] = {
    .id = "banqi",
    .n_columns = 8,
    .n_rows = 4,
    .rules = RULE(FIRST_FLIP_DECIDES) | RULE(REPETITION),
    .quiet_limit = 60,
    .first_piece = FANQI_FACE_DOWN + 1,
    .n_kinds = 7,
    .kinds = {
      { 'K', 1, FANQI_ROLE_KING }, { 'G', 2 }, { 'M', 2 }, { 'R', 2 }, { 'N', 2 },
      { 'C', 2, FANQI_ROLE_CANNON }, { 'P', 5, FANQI_ROLE_PAWN },
    },
  },
  [JUNQI] = {
    .id = "junqi",
    .n_columns = 5,
    .n_rows = 12,
    .rules = RULE(EQUALS_TRADE) | RULE(REPETITION) | RULE(FLAG_DECIDES),
    .quiet_limit = 60,
    .first_piece = N_PIECE_VALUES - 2 * 12,
    .n_kinds = 12,
    .kinds = {
      { 'A', 1 }, { 'B', 1 }, { 'C', 2 }, { 'D', 2 }, { 'E', 2 }, { 'F', 2 }, { 'G', 3 },
      { 'H', 3 }, { 'I', 3, FANQI_ROLE_ENGINEER }, { 'J', 2, FANQI_ROLE_BOMB },
      { 'K', 3, FANQI_ROLE_MINE }, { 'L', 1, FANQI_ROLE_FLAG },
    },
  },
};

/* How a board differs from a plain grid. Points and lines are parted by spaces. */
typedef struct {
  const char *camps;
  const char *headquarters;
  const char *missing_lines;
  const char *railways;
} Map;

static const Map maps[N_VARIANTS] = {
  [POCKET] = { "b2 d2 c3 b4 d4", "", "", "" },
  [BANQI] = { "", "", "", "" },
  [JUNQI] = {
    .camps = "b3 d3 c4 b5 d5 b8 d8 c9 b10 d10",
    .headquarters = "b1 d1 b12 d12",
    .missing_lines = "b6-b7 d6-d7",
    .railways = "a2-e2 a6-e6 a7-e7 a11-e11 a2-a11 e2-e11 c6-c7",
  },
};

static int
locate(const FanqiVariant *self, const char *name)
{
  int row = (int)g_ascii_strtoll(name + 1, NULL, 10) - 1;

  return row * self->n_columns + (name[0] - 'a');
}

static guint64
read_points(const FanqiVariant *self, const char *list)
{
  g_auto(GStrv) names = g_strsplit(list, " ", -1);
  guint64 points = 0;

  for (char **name = names; *name; name++)
    points |= point_bit(locate(self, *name));
  return points;
}

/* Joins each pair of neighbours along the straight lines of @list, or parts them if joined. */
static void
toggle_lines(const FanqiVariant *self, guint64 *links, const char *list)
{
  g_auto(GStrv) lines = g_strsplit(list, " ", -1);

  for (char **line = lines; *line; line++) {
    int start = locate(self, *line);
    int end = locate(self, strchr(*line, '-') + 1);
    int stride = end - start < self->n_columns ? 1 : self->n_columns;

    for (int point = start; point < end; point += stride) {
      links[point] ^= point_bit(point + stride);
      links[point + stride] ^= point_bit(point);
    }
  }
}

static void
draw_board(FanqiVariant *self, const Map *map)
{
  int n_points = self->n_columns * self->n_rows;

  self->camps = read_points(self, map->camps);
  self->headquarters = read_points(self, map->headquarters);

  for (int point = 0; point < n_points; point++) {
    int column = point % self->n_columns, row = point / self->n_columns;

    g_snprintf(self->point_names[point], sizeof self->point_names[point], "%c%d", 'a' + column,
               row + 1);
    for (int other = 0; other < n_points; other++) {
      int across = ABS(other % self->n_columns - column);
      int along = ABS(other / self->n_columns - row);
      gboolean at_camp = (self->camps & (point_bit(point) | point_bit(other))) != 0;

      if (across + along == 1 || (across == 1 && along == 1 && at_camp))
        self->neighbors[point] |= point_bit(other);
    }
  }
  toggle_lines(self, self->neighbors, map->missing_lines);
  toggle_lines(self, self->rails, map->railways);
}

PieceInfo piece_infos[G_MAXUINT8 + 1];

static void
list_pieces(const FanqiVariant *self)
{
  for (int i = 0; i < 2 * self->n_kinds; i++) {
    FanqiColor color = i < self->n_kinds ? FANQI_COLOR_RED : FANQI_COLOR_BLACK;
    int kind = i % self->n_kinds;

    piece_infos[self->first_piece + i] = (PieceInfo){ self, self->kinds[kind], color, kind + 1 };
  }
}

/* A search looks pieces up millions of times, too often to ask each time whether this was done. */
__attribute__((constructor)) static void
prepare_variants(void)
{
  for (int i = 0; i < N_VARIANTS; i++) {
    draw_board(&variants[i], &maps[i]);
    list_pieces(&variants[i]);
  }
}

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
 * @index: a number from 0
 *
 * Lists the variants. Later releases may add more.
 *
 * Returns: (transfer none) (nullable): the variant, or %NULL past the last
 *
 * Since: 1.1
 */
const FanqiVariant *
fanqi_variant_get_nth(int index)
{
  return index >= 0 && index < N_VARIANTS ? &variants[index] : NULL;
}

/**
 * fanqi_variant_get_default:
 *
 * Gets the pocket game.
 *
 * Returns: (transfer none): the variant
 *
 * Since: 1.1
 */
const FanqiVariant *
fanqi_variant_get_default(void)
{
  return fanqi_variant_get_nth(POCKET);
}

/**
 * fanqi_variant_find:
 * @id: `pocket`, `banqi` or `junqi`
 *
 * Looks a variant up.
 *
 * Returns: (transfer none) (nullable): the variant, if there is one with that id
 *
 * Since: 1.1
 */
const FanqiVariant *
fanqi_variant_find(const char *id)
{
  for (int i = 0; i < N_VARIANTS; i++)
    if (g_strcmp0(variants[i].id, id) == 0)
      return fanqi_variant_get_nth(i);
  return NULL;
}

/**
 * fanqi_variant_get_id:
 * @self: a variant
 *
 * Gets the name that the notation and the protocol use.
 *
 * Returns: (transfer none): the id
 *
 * Since: 1.1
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
 *
 * Since: 1.1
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
 *
 * Since: 1.1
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
 *
 * Since: 1.1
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
 *
 * Since: 1.1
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
 *
 * Since: 1.1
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
 *
 * Since: 1.1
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
 *
 * Since: 1.1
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
 *
 * Since: 1.1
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
 *
 * Since: 1.1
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
 *
 * Since: 1.1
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
 *
 * Since: 1.1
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
 *
 * Since: 1.1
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
 *
 * Since: 1.1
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
