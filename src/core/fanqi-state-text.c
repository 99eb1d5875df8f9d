/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-private.h"
#include "fanqi-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  FIELD_BOARD,
  FIELD_POOL,
  FIELD_TURN,
  FIELD_QUIET,
  N_FIELDS
};

/* Indexed by FanqiColor. */
static const char flip_letters[] = "-rb";

static gboolean
read_board(const FanqiVariant *variant, Position *position, const char *text)
{
  for (int row = variant->n_rows - 1; row >= 0; row--) {
    for (int column = 0; column < variant->n_columns; column++) {
      int piece = fanqi_variant_piece_from_char(variant, *text++);

      if (piece < 0)
        return FALSE;
      position->pieces[row * variant->n_columns + column] = (FanqiPiece)piece;
    }
    if (*text++ != (row > 0 ? '/' : '\0'))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_pool(const FanqiVariant *variant, Position *position, const char *text)
{
  if (g_str_equal(text, "-"))
    return TRUE;

  for (; *text; text++) {
    int piece = fanqi_variant_piece_from_char(variant, *text);

    if (piece <= FANQI_EMPTY || piece == FANQI_FACE_DOWN)
      return FALSE;
    /* Too many is reported later, and must not wrap round to look right. */
    position->pool[piece] = MIN(position->pool[piece] + 1, FANQI_MAX_POINTS);
  }
  return TRUE;
}

static gboolean
read_chain(const FanqiVariant *variant, Position *position, const char *name)
{
  for (int point = 0; point_is_valid(variant, point); point++)
    if (g_str_equal(name, variant->point_names[point]))
      position->chain = (guint8)(point + 1);
  return position->chain != 0;
}

static gboolean
read_turn(const FanqiVariant *variant, Position *position, const char *text)
{
  g_auto(GStrv) parts = g_strsplit(text, ":", 2);

  if (g_str_equal(parts[0], "red") || g_str_equal(parts[0], "black")) {
    position->turn = text[0] == 'r' ? FANQI_COLOR_RED : FANQI_COLOR_BLACK;
    return !parts[1] || read_chain(variant, position, parts[1]);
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
read_quiet(const FanqiVariant *variant, Position *position, const char *text)
{
  guint64 quiet;

  if (!g_ascii_string_to_unsigned(text, 10, 0, variant->quiet_limit, &quiet, NULL))
    return FALSE;
  position->quiet = (guint8)quiet;
  return TRUE;
}

static char *
describe_bad_field(const FanqiVariant *variant, char **fields, int field)
{
  g_autofree char *excerpt = fanqi_text_clean(fields[field], FANQI_TEXT_QUOTE);
  char letters[FANQI_MAX_KINDS + 1] = "";

  for (int i = 0; i < variant->n_kinds; i++)
    letters[i] = variant->kinds[i].letter;

  switch (field) {
  case FIELD_BOARD:
    return g_strdup_printf(
        /* Translators: the numbers are the columns and the rows, and the last %s is like "KGMRNCP".
         */
        _("The board “%s” is not a %d × %d grid of “?”, “.” and the letters %s, with “/” between its rows"),
        excerpt, variant->n_columns, variant->n_rows, letters);
  case FIELD_POOL:
    return g_strdup_printf(_("The pool “%s” is neither “-” nor made of the letters %s"), excerpt,
                           letters);
  case FIELD_TURN:
    /* Translators: keep red, black, open:, r and b as they are. */
    return g_strdup_printf(_("The turn “%s” is not red, black, or open: with two of r, b and -"),
                           excerpt);
  default:
    return g_strdup_printf(_("The quiet count “%s” is not a number from 0 to %d"), excerpt,
                           variant->quiet_limit);
  }
}

/* Returns what is wrong with the notation, or NULL. */
static char *
read_fields(const FanqiVariant *variant, Position *position, char **fields)
{
  if (!read_board(variant, position, fields[FIELD_BOARD]))
    return describe_bad_field(variant, fields, FIELD_BOARD);
  if (!read_pool(variant, position, fields[FIELD_POOL]))
    return describe_bad_field(variant, fields, FIELD_POOL);
  if (!read_turn(variant, position, fields[FIELD_TURN]))
    return describe_bad_field(variant, fields, FIELD_TURN);
  if (!read_quiet(variant, position, fields[FIELD_QUIET]))
    return describe_bad_field(variant, fields, FIELD_QUIET);
  return NULL;
}

static char *
find_impossible_count(FanqiState *state)
{
  int in_pool = 0;

  for (int piece = state->variant->first_piece; piece < end_of_pieces(state->variant); piece++) {
    int copies = fanqi_piece_get_copies((FanqiPiece)piece);
    char letter = fanqi_piece_to_char((FanqiPiece)piece);

    if (state->living[piece] > copies && copies == 1)
      return g_strdup_printf(_("The piece “%c” appears twice"), letter);
    if (state->living[piece] > copies)
      return g_strdup_printf(_("The piece “%c” appears too often: a colour has only %d"), letter,
                             copies);
    in_pool += state->position.pool[piece];
  }

  if (in_pool != state->pool_size)
    return g_strdup_printf(
        _("The pool does not match the face-down pieces: %d in the pool, %d on the board"), in_pool,
        state->pool_size);
  return NULL;
}

/* Camps start empty, so whatever is in one has moved there. */
static char *
find_impossible_camper(FanqiState *state)
{
  for (guint64 camps = state->variant->camps; camps; camps &= camps - 1) {
    const char *name = state->variant->point_names[first_point(camps)];
    FanqiPiece piece = state->position.pieces[first_point(camps)];

    if (piece == FANQI_FACE_DOWN)
      return g_strdup_printf(_("A face-down piece is in the camp %s"), name);
    if (piece_is_immobile(piece))
      return g_strdup_printf(_("Mines and flags never move, so none can be in the camp %s"), name);
  }
  return NULL;
}

static char *
find_impossible_turn(FanqiState *state)
{
  const Position *position = &state->position;
  gboolean open = position->turn == FANQI_COLOR_NONE;
  gboolean flipped = state->face_up[FANQI_COLOR_RED] || state->face_up[FANQI_COLOR_BLACK] ||
                     position->last_flips[0] || position->last_flips[1];
  gboolean both_lost = state->result == FANQI_RESULT_DRAW && state->cause != FANQI_CAUSE_QUIET;

  if (open && state->pool_size == 0)
    return g_strdup(_("The colours cannot be open with no piece face down"));
  if (open && flipped && fanqi_variant_has_rule(state->variant, FANQI_RULE_FIRST_FLIP_DECIDES))
    return g_strdup(_("The colours cannot be open after the first flip"));
  if (both_lost && state->cause == FANQI_CAUSE_FLAG)
    return g_strdup(_("Both flags are gone, but the game ends with the first"));
  if (both_lost && !fanqi_variant_has_rule(state->variant, FANQI_RULE_EQUALS_TRADE))
    return g_strdup(_("The board is empty, but an attacker always survives"));
  return NULL;
}

static char *
find_impossible_chain(FanqiState *state)
{
  int point = fanqi_state_get_chain(state);

  if (point < 0)
    return NULL;
  if (!has_option(state, FANQI_OPTION_CHAIN))
    /* Translators: keep chain as it is. */
    return g_strdup(_("The turn names a piece, which needs the option “chain”"));
  if (state->position.quiet > 0 || fanqi_state_get_targets(state, point) == 0)
    return g_strdup_printf(
        _("A chain on %s needs a piece of the colour to act that can attack, and a quiet count of 0"),
        state->variant->point_names[point]);
  return NULL;
}

static FanqiState *
fail(GError **error, FanqiError code, char *message)
{
  g_set_error_literal(error, FANQI_ERROR, code, message);
  g_free(message);
  return NULL;
}

static FanqiState *
read_position(const FanqiVariant *variant, char **fields, guint n_fields, GError **error)
{
  g_autoptr(FanqiState) state = NULL;
  Position position = { 0 };
  char *problem;

  if (n_fields == N_FIELDS)
    problem = read_fields(variant, &position, fields);
  else
    problem = g_strdup(_("A position has four fields: board, pool, turn and quiet count"));
  if (problem)
    return fail(error, FANQI_ERROR_NOTATION, problem);

  state = state_new(variant, &position);
  problem = find_impossible_camper(state);
  if (!problem)
    problem = find_impossible_count(state);
  if (!problem)
    problem = find_impossible_turn(state);
  if (!problem)
    problem = find_impossible_chain(state);
  return problem ? fail(error, FANQI_ERROR_IMPOSSIBLE, problem) : g_steal_pointer(&state);
}

static FanqiState *
read_step(FanqiState *state, const char *text, GError **error)
{
  FanqiAction action;

  if (!fanqi_variant_parse_action(state->variant, text, &action, error))
    return NULL;
  if (action.kind != FANQI_ACTION_STEP || fanqi_state_check(state, &action) != FANQI_REFUSAL_NONE)
    return fail(
        error, FANQI_ERROR_IMPOSSIBLE,
        g_strdup_printf(_("Only legal steps may follow a position, and “%s” is not one"), text));
  return fanqi_state_play(state, &action, FANQI_EMPTY);
}

static char **
split_words(const char *text)
{
  g_auto(GStrv) pieces = g_strsplit_set(text, " \t\r\n", -1);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();

  for (char **piece = pieces; *piece; piece++)
    if (**piece)
      g_strv_builder_add(words, *piece);
  return g_strv_builder_end(words);
}

/**
 * fanqi_state_parse:
 * @text: `GAME BOARD POOL TURN QUIET STEP...`, where the game and the steps are optional
 * @error: where to put the cause of a failure
 *
 * Reads a position's notation, and plays its steps. With no game it is the pocket game.
 *
 * Returns: (transfer full): the state, or %NULL unless @text is a possible position
 */
FanqiState *
fanqi_state_parse(const char *text, GError **error)
{
  g_auto(GStrv) words = split_words(text);
  const FanqiVariant *variant = fanqi_variant_get_default();
  guint n_fields = g_strv_length(words);
  char **fields = words;
  FanqiState *state;

  /* A board always has a slash. */
  if (fanqi_variant_find(words[0]) || (n_fields > N_FIELDS && !strchr(words[0], '/'))) {
    variant = fanqi_variant_parse(*fields++, error);
    n_fields--;
    if (!variant)
      return NULL;
  }

  state = read_position(variant, fields, MIN(n_fields, N_FIELDS), error);
  for (guint i = N_FIELDS; state && i < n_fields; i++) {
    g_autoptr(FanqiState) before = state;

    state = read_step(before, fields[i], error);
  }
  return state;
}

/**
 * fanqi_state_to_string:
 * @self: a state
 *
 * Writes a position in its notation, with no steps. The pocket game is not named.
 *
 * Returns: (transfer full): the text
 */
char *
fanqi_state_to_string(FanqiState *self)
{
  const FanqiVariant *variant = self->variant;
  const Position *position = &self->position;
  GString *text = g_string_new(NULL);

  if (variant != fanqi_variant_get_default())
    g_string_append_printf(text, "%s ", variant->id);

  for (int row = variant->n_rows - 1; row >= 0; row--) {
    for (int column = 0; column < variant->n_columns; column++)
      g_string_append_c(text,
                        fanqi_piece_to_char(position->pieces[row * variant->n_columns + column]));
    g_string_append_c(text, row > 0 ? '/' : ' ');
  }

  for (int i = 0; i < self->pool_size; i++)
    g_string_append_c(text, fanqi_piece_to_char(fanqi_state_get_pool_piece(self, i)));
  g_string_append(text, self->pool_size == 0 ? "- " : " ");

  if (position->turn == FANQI_COLOR_NONE)
    g_string_append_printf(text, "open:%c%c", flip_letters[position->last_flips[0]],
                           flip_letters[position->last_flips[1]]);
  else
    g_string_append(text, position->turn == FANQI_COLOR_RED ? "red" : "black");
  if (position->chain)
    g_string_append_printf(text, ":%s", variant->point_names[position->chain - 1]);

  g_string_append_printf(text, " %d", position->quiet);
  return g_string_free(text, FALSE);
}

/**
 * fanqi_state_to_string_with_steps:
 * @self: a state
 *
 * Writes the position after the last flip or attack, and then the steps since, so that a reader
 * can see a repetition coming. The pocket game needs no steps, and gets none.
 *
 * Returns: (transfer full): the text
 */
char *
fanqi_state_to_string_with_steps(FanqiState *self)
{
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *start = NULL;

  for (; self->previous; self = self->previous) {
    g_autofree char *step = fanqi_variant_write_action(self->variant, &self->report.action);

    g_string_prepend_c(g_string_prepend(text, step), ' ');
  }
  start = fanqi_state_to_string(self);
  return g_strconcat(start, text->str, NULL);
}
