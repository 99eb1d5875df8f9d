/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-position-edit.h"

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

int
fanqi_position_edit_count(const FanqiPositionEdit *self, FanqiPiece piece)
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
  return fanqi_piece_get_copies(piece) - fanqi_position_edit_count(self, piece) - self->pool[piece];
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
  int lacking = fanqi_position_edit_count(self, FANQI_FACE_DOWN);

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

/* The parser is the one judge of what is possible, so the position goes to it as text. */
static FanqiState *
parse(const FanqiPositionEdit *self, FanqiColor own_flip, FanqiColor other_flip, GError **error)
{
  g_autoptr(GString) text = g_string_new(fanqi_variant_get_id(self->variant));

  g_string_append_c(text, ' ');
  write_board(self, text);
  write_pool(self, text);
  if (self->turn == FANQI_COLOR_NONE)
    g_string_append_printf(text, "open:%c%c", "-rb"[own_flip], "-rb"[other_flip]);
  else
    g_string_append(text, self->turn == FANQI_COLOR_RED ? "red" : "black");
  g_string_append_printf(text, " %d", self->quiet);
  return fanqi_state_parse(text->str, error);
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
