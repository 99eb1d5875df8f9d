/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define N_FIELDS 4
#define EXCERPT_LENGTH 40

/* Indexed by FanqiColor. */
static const char flip_letters[] = "-rb";

char *
fanqi_excerpt(const char *text)
{
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *excerpt = g_string_new(NULL);
  const char *rest = valid;

  for (int i = 0; *rest && i < EXCERPT_LENGTH; i++, rest = g_utf8_next_char(rest)) {
    gunichar character = g_utf8_get_char(rest);

    g_string_append_unichar(excerpt, g_unichar_isprint(character) ? character : 0xFFFD);
  }
  if (*rest)
    g_string_append(excerpt, "…");
  return g_string_free(excerpt, FALSE);
}

static gboolean
read_board(FanqiPosition *position, const char *text)
{
  for (int row = BOARD_SIDE - 1; row >= 0; row--) {
    for (int column = 0; column < BOARD_SIDE; column++) {
      int piece = fanqi_piece_from_char(*text++);

      if (piece < 0)
        return FALSE;
      position->pieces[row * BOARD_SIDE + column] = (FanqiPiece)piece;
    }
    if (*text++ != (row > 0 ? '/' : '\0'))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_pool(FanqiPosition *position, const char *text)
{
  if (g_str_equal(text, "-"))
    return TRUE;

  for (; *text; text++) {
    int piece = fanqi_piece_from_char(*text);

    if (piece < 1 || piece > FANQI_N_PIECES)
      return FALSE;
    position->pool |= pool_bit((FanqiPiece)piece);
  }
  return TRUE;
}

static gboolean
read_turn(FanqiPosition *position, const char *text)
{
  if (g_str_equal(text, "red") || g_str_equal(text, "black")) {
    position->turn = text[0] == 'r' ? FANQI_COLOR_RED : FANQI_COLOR_BLACK;
    return TRUE;
  }
  if (!g_str_has_prefix(text, "open:") || strlen(text) != strlen("open:--"))
    return FALSE;

  for (int i = 0; i < 2; i++) {
    const char *letter = strchr(flip_letters, text[strlen("open:") + i]);

    if (!letter)
      return FALSE;
    position->last_flips[i] = (guint8)(letter - flip_letters);
  }
  return TRUE;
}

static gboolean
read_quiet(FanqiPosition *position, const char *text)
{
  guint64 quiet;

  if (!g_ascii_string_to_unsigned(text, 10, 0, FANQI_QUIET_LIMIT, &quiet, NULL))
    return FALSE;
  position->quiet = (guint8)quiet;
  return TRUE;
}

/* Returns what is wrong with the notation, or NULL. */
static char *
read_fields(FanqiPosition *position, char **fields)
{
  g_autofree char *excerpt = NULL;

  if (g_strv_length(fields) != N_FIELDS)
    return g_strdup(_("A position has four fields: board, pool, turn and quiet count"));

  if (!read_board(position, fields[0])) {
    excerpt = fanqi_excerpt(fields[0]);
    return g_strdup_printf(
        _("The board “%s” is not five rows joined by “/”, each five of A–J, a–j, “?” and “.”"),
        excerpt);
  }
  if (!read_pool(position, fields[1])) {
    excerpt = fanqi_excerpt(fields[1]);
    return g_strdup_printf(_("The pool “%s” is neither “-” nor letters from A–J and a–j"), excerpt);
  }
  if (!read_turn(position, fields[2])) {
    excerpt = fanqi_excerpt(fields[2]);
    /* Translators: keep red, black, open:, r and b as they are. */
    return g_strdup_printf(_("The turn “%s” is not red, black, or open: with two of r, b and -"),
                           excerpt);
  }
  if (!read_quiet(position, fields[3])) {
    excerpt = fanqi_excerpt(fields[3]);
    return g_strdup_printf(_("The quiet count “%s” is not a number from 0 to 20"), excerpt);
  }
  return NULL;
}

/* Returns why a well-written position cannot arise, or NULL. */
static char *
find_impossibility(const FanqiPosition *position, char **fields)
{
  g_autofree char *letters = g_strconcat(fields[0], fields[1], NULL);
  int face_down = 0;

  for (const char *letter = letters; *letter; letter++)
    if (g_ascii_isalpha(*letter) && strchr(letter + 1, *letter))
      return g_strdup_printf(_("The piece “%c” appears twice"), *letter);

  for (int point = 0; point < FANQI_N_POINTS; point++) {
    if (position->pieces[point] != FANQI_FACE_DOWN)
      continue;
    if (fanqi_point_is_camp(point))
      return g_strdup_printf(_("A face-down piece is in the camp %s"), fanqi_point_get_name(point));
    face_down++;
  }

  if (face_down != fanqi_position_get_pool_size(position))
    return g_strdup_printf(
        _("The pool does not match the face-down pieces: %d in the pool, %d on the board"),
        fanqi_position_get_pool_size(position), face_down);
  if (face_down == 0 && position->turn == FANQI_COLOR_NONE)
    return g_strdup(_("The colours cannot be open with no piece face down"));
  return NULL;
}

static char **
split_fields(const char *text)
{
  g_auto(GStrv) words = g_strsplit_set(text, " \t\r\n", -1);
  g_autoptr(GStrvBuilder) fields = g_strv_builder_new();

  for (char **word = words; *word; word++)
    if (**word)
      g_strv_builder_add(fields, *word);
  return g_strv_builder_end(fields);
}

/**
 * fanqi_position_parse:
 * @text: `BOARD POOL TURN QUIET`
 * @position: (out caller-allocates): where to put the position; untouched on failure
 * @error: where to put the cause of a failure
 *
 * Reads a position's notation.
 *
 * Returns: %TRUE if @text is a possible position
 */
gboolean
fanqi_position_parse(const char *text, FanqiPosition *position, GError **error)
{
  g_auto(GStrv) fields = split_fields(text);
  FanqiPosition parsed = { 0 };
  g_autofree char *problem = read_fields(&parsed, fields);

  if (problem) {
    g_set_error_literal(error, FANQI_ERROR, FANQI_ERROR_NOTATION, problem);
    return FALSE;
  }

  problem = find_impossibility(&parsed, fields);
  if (problem) {
    g_set_error_literal(error, FANQI_ERROR, FANQI_ERROR_IMPOSSIBLE, problem);
    return FALSE;
  }

  *position = parsed;
  return TRUE;
}

/**
 * fanqi_position_to_string:
 * @self: a position
 *
 * Writes a position in its notation.
 *
 * Returns: (transfer full): the text
 */
char *
fanqi_position_to_string(const FanqiPosition *self)
{
  GString *text = g_string_sized_new(64);

  for (int row = BOARD_SIDE - 1; row >= 0; row--) {
    for (int column = 0; column < BOARD_SIDE; column++)
      g_string_append_c(text, fanqi_piece_to_char(self->pieces[row * BOARD_SIDE + column]));
    g_string_append_c(text, row > 0 ? '/' : ' ');
  }

  for (FanqiPiece piece = 1; piece <= FANQI_N_PIECES; piece++)
    if (fanqi_position_is_in_pool(self, piece))
      g_string_append_c(text, fanqi_piece_to_char(piece));
  g_string_append(text, self->pool == 0 ? "- " : " ");

  if (self->turn == FANQI_COLOR_NONE)
    g_string_append_printf(text, "open:%c%c", flip_letters[self->last_flips[0]],
                           flip_letters[self->last_flips[1]]);
  else
    g_string_append(text, self->turn == FANQI_COLOR_RED ? "red" : "black");

  g_string_append_printf(text, " %d", self->quiet);
  return g_string_free(text, FALSE);
}
