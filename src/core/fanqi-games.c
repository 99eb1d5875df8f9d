/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The boards, pieces and standard rules of the three games. */

#include "fanqi-private.h"

#include <string.h>

#define RULE(name) (1U << FANQI_RULE_##name)
#define OPTION(name) FANQI_OPTION_##name
#define SHARED_OPTIONS (OPTION(NOCHASE) | OPTION(REPEATS) | OPTION(QUIET))

FanqiVariant standard_variants[FANQI_N_GAMES] = {
  [FANQI_GAME_POCKET] = {
    .id = "pocket",
    .game = FANQI_GAME_POCKET,
    .n_columns = 5,
    .n_rows = 5,
    .rules = RULE(EQUALS_TRADE) | RULE(PASSING) | RULE(COUNT_DECIDES),
    .quiet_limit = 20,
    .first_piece = 1,
    .n_kinds = 10,
    .kinds = {
      { 'A', 1 }, { 'B', 1 }, { 'C', 1 }, { 'D', 1 }, { 'E', 1 }, { 'F', 1 }, { 'G', 1 },
      { 'H', 1 }, { 'I', 1 }, { 'J', 1, FANQI_ROLE_BOMB },
    },
  },
  [FANQI_GAME_BANQI] = {
    .id = "banqi",
    .game = FANQI_GAME_BANQI,
    .allowed_options = OPTION(CHAIN) | OPTION(BLIND) | OPTION(FATAL) | OPTION(CHARGE) |
                       OPTION(DIAGONAL) | SHARED_OPTIONS,
    .n_columns = 8,
    .n_rows = 4,
    .rules = RULE(FIRST_FLIP_DECIDES) | RULE(REPETITION),
    .quiet_limit = 60,
    .first_piece = FANQI_FACE_DOWN + 1,
    .n_kinds = 7,
    .kinds = {
      { 'K', 1, FANQI_ROLE_KING }, { 'G', 2 }, { 'M', 2 },
      { 'R', 2, .option = OPTION(CHARGE) }, { 'N', 2, .option = OPTION(DIAGONAL) },
      { 'C', 2, FANQI_ROLE_CANNON }, { 'P', 5, FANQI_ROLE_PAWN },
    },
  },
  [FANQI_GAME_JUNQI] = {
    .id = "junqi",
    .game = FANQI_GAME_JUNQI,
    .allowed_options = OPTION(WEAKFLAG) | OPTION(ENGINEERS) | SHARED_OPTIONS,
    .n_columns = 5,
    .n_rows = 12,
    .rules = RULE(EQUALS_TRADE) | RULE(REPETITION) | RULE(FLAG_DECIDES),
    .quiet_limit = 60,
    .first_piece = FANQI_FACE_DOWN + 1 + 2 * 7,
    .n_kinds = 12,
    .kinds = {
      { 'A', 1 }, { 'B', 1 }, { 'C', 2 }, { 'D', 2 }, { 'E', 2 }, { 'F', 2 }, { 'G', 3 },
      { 'H', 3 }, { 'I', 3, FANQI_ROLE_ENGINEER }, { 'J', 2, FANQI_ROLE_BOMB },
      { 'K', 3, FANQI_ROLE_MINE }, { 'L', 1, FANQI_ROLE_FLAG },
    },
  },
};

/* How a board differs from a plain grid. Points and lines are separated by spaces. */
typedef struct {
  const char *camps;
  const char *headquarters;
  const char *missing_lines;
  const char *railways;
} Map;

static const Map maps[FANQI_N_GAMES] = {
  [FANQI_GAME_POCKET] = { "b2 d2 c3 b4 d4", "", "", "" },
  [FANQI_GAME_BANQI] = { "", "", "", "" },
  [FANQI_GAME_JUNQI] = {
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

/* Joins each pair of neighbours along the straight lines of @list, or separates them if joined. */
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
build_board(FanqiVariant *self, const Map *map)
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
      if (across == 1 && along == 1)
        self->diagonals[point] |= point_bit(other);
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

    piece_infos[self->first_piece + i] =
        (PieceInfo){ self->game, self->kinds[kind], color, kind + 1 };
  }
}

/* A search looks pieces up millions of times, too often to ask each time whether this was done. */
__attribute__((constructor)) static void
prepare_variants(void)
{
  for (int i = 0; i < FANQI_N_GAMES; i++) {
    build_board(&standard_variants[i], &maps[i]);
    list_pieces(&standard_variants[i]);
  }
}
