/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-position-edit.h"

#include <string.h>

FanqiPositionEdit
fanqi_position_edit_empty(const FanqiVariant *variant)
{
  return (FanqiPositionEdit){ .variant = variant, .turn = FANQI_COLOR_RED };
}

FanqiPositionEdit
fanqi_position_edit_of_state(FanqiState *state)
{
  FanqiPositionEdit self = {
    .variant = fanqi_state_get_variant(state),
    .turn = fanqi_state_get_turn(state),
    .last_flips = { fanqi_state_get_last_flip(state, TRUE),
                    fanqi_state_get_last_flip(state, FALSE) },
    .quiet = fanqi_state_get_quiet(state),
  };

  for (int point = 0; point < fanqi_variant_get_n_points(self.variant); point++)
    self.pieces[point] = fanqi_state_get_piece(state, point);
  for (int i = 0; i < fanqi_state_get_pool_size(state); i++)
    self.pool[fanqi_state_get_pool_piece(state, i)]++;
  return self;
}

static int
count_on_board(const FanqiPositionEdit *self, FanqiPiece piece)
{
  int count = 0;

  for (int point = 0; point < fanqi_variant_get_n_points(self->variant); point++)
    count += self->pieces[point] == piece;
  return count;
}

/* How many of @piece are neither face up nor face down; negative if there are too many. */
static int
count_spare(const FanqiPositionEdit *self, FanqiPiece piece)
{
  return fanqi_piece_get_copies(piece) - count_on_board(self, piece) - self->pool[piece];
}

/* The variant's pieces in the order of its table, Red and Black by turns. */
static FanqiPiece
get_nth_piece(const FanqiPositionEdit *self, int index)
{
  return fanqi_variant_get_piece(self->variant, index % 2 ? FANQI_COLOR_BLACK : FANQI_COLOR_RED,
                                 index / 2 + 1);
}

/* Adds the first pieces that are spare, or drops the last, until the pool fits the board. */
static void
fit_pool(FanqiPositionEdit *self)
{
  int n_pieces = 2 * fanqi_variant_get_n_kinds(self->variant);
  int lacking = count_on_board(self, FANQI_FACE_DOWN);

  for (int i = 0; i < n_pieces; i++)
    lacking -= self->pool[get_nth_piece(self, i)];

  for (int i = 0; i < n_pieces; i++) {
    FanqiPiece first = get_nth_piece(self, i);
    FanqiPiece last = get_nth_piece(self, n_pieces - 1 - i);

    for (; lacking > 0 && count_spare(self, first) > 0; lacking--)
      self->pool[first]++;
    for (; lacking < 0 && self->pool[last] > 0; lacking++)
      self->pool[last]--;
  }
}

void
fanqi_position_edit_put(FanqiPositionEdit *self, int point, FanqiPiece piece)
{
  FanqiPiece old = self->pieces[point];

  self->pieces[point] = piece;
  /* Turning a piece over, either way, moves that very piece out of the pool or into it. */
  if (self->pool[piece] > 0 && (old == FANQI_FACE_DOWN || count_spare(self, piece) < 0))
    self->pool[piece]--;
  if (piece == FANQI_FACE_DOWN && fanqi_piece_get_color(old) && count_spare(self, old) > 0)
    self->pool[old]++;
  fit_pool(self);
}

void
fanqi_position_edit_move(FanqiPositionEdit *self, int from, int to)
{
  FanqiPiece piece = self->pieces[from];

  self->pieces[from] = FANQI_EMPTY;
  self->pieces[to] = piece;
  fit_pool(self);
}

void
fanqi_position_edit_cycle_pool(FanqiPositionEdit *self, FanqiPiece piece)
{
  self->pool[piece] = count_spare(self, piece) > 0 ? self->pool[piece] + 1 : 0;
}

static void
write_board(const FanqiPositionEdit *self, GString *text)
{
  int n_columns = fanqi_variant_get_n_columns(self->variant);

  for (int row = fanqi_variant_get_n_rows(self->variant) - 1; row >= 0; row--) {
    for (int column = 0; column < n_columns; column++)
      g_string_append_c(text, fanqi_piece_to_char(self->pieces[row * n_columns + column]));
    g_string_append_c(text, row > 0 ? '/' : ' ');
  }
}

static void
write_pool(const FanqiPositionEdit *self, GString *text)
{
  gsize start = text->len;

  for (FanqiColor color = FANQI_COLOR_RED; color <= FANQI_COLOR_BLACK; color++) {
    for (int number = 1; number <= fanqi_variant_get_n_kinds(self->variant); number++) {
      FanqiPiece piece = fanqi_variant_get_piece(self->variant, color, number);

      for (int i = 0; i < self->pool[piece]; i++)
        g_string_append_c(text, fanqi_piece_to_char(piece));
    }
  }
  g_string_append(text, text->len > start ? " " : "- ");
}

char *
fanqi_position_edit_to_string(const FanqiPositionEdit *self)
{
  GString *text = g_string_new(fanqi_variant_get_id(self->variant));

  g_string_append_c(text, ' ');
  write_board(self, text);
  write_pool(self, text);
  if (self->turn == FANQI_COLOR_NONE)
    g_string_append_printf(text, "open:%c%c", "-rb"[self->last_flips[0]],
                           "-rb"[self->last_flips[1]]);
  else
    g_string_append(text, self->turn == FANQI_COLOR_RED ? "red" : "black");
  g_string_append_printf(text, " %d", self->quiet);
  return g_string_free(text, FALSE);
}

static gboolean
read_board(FanqiPositionEdit *self, const char *text)
{
  g_auto(GStrv) rows = g_strsplit(text, "/", -1);
  int n_columns = fanqi_variant_get_n_columns(self->variant);
  int n_rows = fanqi_variant_get_n_rows(self->variant);

  if ((int)g_strv_length(rows) != n_rows)
    return FALSE;
  for (int row = 0; row < n_rows; row++) {
    const char *letters = rows[n_rows - 1 - row];

    if ((int)strlen(letters) != n_columns)
      return FALSE;
    for (int column = 0; column < n_columns; column++) {
      int piece = fanqi_variant_piece_from_char(self->variant, letters[column]);

      if (piece < 0)
        return FALSE;
      self->pieces[row * n_columns + column] = piece;
    }
  }
  return TRUE;
}

static gboolean
read_pool(FanqiPositionEdit *self, const char *text)
{
  for (const char *letter = text; *letter && *letter != '-'; letter++) {
    int piece = fanqi_variant_piece_from_char(self->variant, *letter);

    if (piece < 0 || fanqi_piece_get_color(piece) == FANQI_COLOR_NONE)
      return FALSE;
    self->pool[piece]++;
  }
  return TRUE;
}

static FanqiColor
read_color(char initial)
{
  if (initial == 'r')
    return FANQI_COLOR_RED;
  return initial == 'b' ? FANQI_COLOR_BLACK : FANQI_COLOR_NONE;
}

gboolean
fanqi_position_edit_parse(const char *text, FanqiPositionEdit *self)
{
  g_autoptr(GRegex) pattern = g_regex_new("^\\s*(?:([^\\s/]+)\\s+)?(\\S+/\\S+)\\s+(\\S+)\\s+"
                                          "(red|black|open:[-rb]{2})\\S*\\s+([0-9]{1,4})\\b",
                                          0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  g_auto(GStrv) fields = NULL;

  if (!g_regex_match(pattern, text, 0, &match))
    return FALSE;
  fields = g_match_info_fetch_all(match);
  *self = (FanqiPositionEdit){
    .variant = *fields[1] ? fanqi_variant_find(fields[1]) : fanqi_variant_get_default(),
    .turn = read_color(fields[4][0]),
    .quiet = (int)g_ascii_strtoll(fields[5], NULL, 10),
  };
  for (int i = 0; i < 2 && self->turn == FANQI_COLOR_NONE; i++)
    self->last_flips[i] = read_color(fields[4][strlen("open:") + i]);
  return self->variant && read_board(self, fields[2]) && read_pool(self, fields[3]);
}

gboolean
fanqi_position_edit_equal(const FanqiPositionEdit *self, const FanqiPositionEdit *other)
{
  g_autofree char *first = fanqi_position_edit_to_string(self);
  g_autofree char *second = fanqi_position_edit_to_string(other);

  return g_str_equal(first, second);
}

/* The state's parser is the one judge of what is possible, so the position goes to it as text. */
static FanqiState *
parse(const FanqiPositionEdit *self, FanqiColor own_flip, FanqiColor other_flip, GError **error)
{
  FanqiPositionEdit edit = *self;
  g_autofree char *text = NULL;

  edit.last_flips[0] = own_flip;
  edit.last_flips[1] = other_flip;
  text = fanqi_position_edit_to_string(&edit);
  return fanqi_state_parse(text, error);
}

FanqiState *
fanqi_position_edit_to_state(const FanqiPositionEdit *self, GError **error)
{
  FanqiState *state = parse(self, self->last_flips[0], self->last_flips[1], NULL);

  /* With the colours open, any last flips that suit the board will do. */
  for (FanqiColor own = FANQI_COLOR_NONE; own <= FANQI_COLOR_BLACK; own++)
    for (FanqiColor other = FANQI_COLOR_NONE; !state && other <= FANQI_COLOR_BLACK; other++)
      state = parse(self, own, other, NULL);
  return state ? state : parse(self, self->last_flips[0], self->last_flips[1], error);
}
