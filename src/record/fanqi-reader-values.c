/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the value of each kind of field. */

#include "fanqi-dates.h"
#include "fanqi-fields-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define ID_DIGITS 16

static gboolean
are_turns_next(const Fields *fields)
{
  const FanqiVariant *variant = fanqi_state_get_variant(fields->start);
  FanqiScanner ahead = *fields->scanner;
  FanqiTurnNumber number;
  FanqiAction action;

  if (!*ahead.at || strchr("{[;", *ahead.at) || fanqi_scanner_sees(ahead, "//") ||
      fanqi_scanner_take_whole(&ahead, "End"))
    return TRUE;
  if (!fanqi_scanner_take_bullet(&ahead))
    fanqi_scanner_take(&ahead, "(");
  number = fanqi_notation_take_turn_number(&ahead);
  return fanqi_notation_take_action(&ahead, variant, &action) &&
         (number.is_given ? number.value == 1 : ahead.starts_word);
}

/* A long value may hold anything to the end of its line, and runs on if mail has wrapped it. */
static gboolean
does_value_go_on(const Fields *fields, gboolean is_long)
{
  const FanqiScanner *scanner = fields->scanner;
  /* Until both players are known, a bare action may be more of the value, such as a step of Start.
   */
  gboolean may_end = (fields->is_seated[0] && fields->is_seated[1]) ||
                     (scanner->starts_line && g_str_has_prefix(scanner->at, "1. "));

  if (is_long && !scanner->starts_line && !scanner->is_rewrapped)
    return TRUE;
  if (scanner->starts_paragraph || fanqi_notation_sees_heading(*scanner))
    return FALSE;
  return *scanner->at && !fanqi_reader_sees_field(*scanner) && !(may_end && are_turns_next(fields));
}

/* A word that ends in a colon is a misspelt field, and not more of this one. */
static char *
take_words(Fields *fields, gboolean is_long)
{
  FanqiScanner *scanner = fields->scanner;
  GString *words = g_string_new(NULL);

  while (does_value_go_on(fields, is_long)) {
    FanqiScanner ahead = *scanner;
    g_autofree char *word = fanqi_scanner_take_word(&ahead);

    ahead.is_rewrapped |= scanner->starts_line;
    if (ahead.is_rewrapped && (g_str_has_suffix(word, ":") || !(is_long || scanner->is_rewrapped)))
      break;
    g_string_append_printf(words, "%s%s", words->len > 0 ? " " : "", word);
    *scanner = ahead;
  }
  return g_string_free(words, FALSE);
}

static gboolean
fail_with(Fields *fields, const GError *error)
{
  fields->is_newer = g_error_matches(error, FANQI_ERROR, FANQI_ERROR_UNKNOWN_RULES);
  /* Translators: %s is a sentence such as "There is no rule option “swap”". */
  fields->cause =
      fields->is_newer
          ? g_strdup_printf(_("%s. It may be from a newer version of Fanqi"), error->message)
          : g_strdup(error->message);
  return FALSE;
}

/* The rows are read against the start, and so must come after it. */
static gboolean
set_start(Fields *fields, FanqiState *start)
{
  fanqi_state_unref(fields->start);
  fields->start = start;
  if (fields->rows != 0)
    /* Translators: keep Row as it is. */
    fields->cause = g_strdup(_("This field belongs above the “Row” lines"));
  return !fields->cause;
}

static gboolean
check_start_is_of_game(Fields *fields)
{
  if (fields->variant && fields->variant != fanqi_state_get_variant(fields->start))
    /* Translators: keep Game and Start as they are. */
    fields->cause = g_strdup(_("“Game” and “Start” name different rules"));
  return !fields->cause;
}

static gboolean
read_game(Fields *fields)
{
  g_autofree char *words = take_words(fields, FALSE);
  g_autoptr(GString) id = g_string_new(words);
  g_autoptr(GError) error = NULL;

  g_string_replace(id, " ", "", 0);
  fields->variant = fanqi_variant_parse(g_string_ascii_down(id)->str, &error);
  if (!fields->variant)
    return fail_with(fields, error);
  if (fields->has_start || fields->variant == fanqi_state_get_variant(fields->start))
    return check_start_is_of_game(fields);
  return set_start(fields, fanqi_state_new(fields->variant));
}

static gboolean
read_start(Fields *fields)
{
  g_autofree char *words = take_words(fields, TRUE);
  g_autoptr(GError) error = NULL;
  FanqiState *start = fanqi_state_parse(words, &error);

  fields->has_start = TRUE;
  if (!start)
    return fail_with(fields, error);
  return set_start(fields, start) && check_start_is_of_game(fields);
}

static gboolean
read_id(Fields *fields)
{
  for (int i = 0; i < ID_DIGITS; i++) {
    int digit = g_ascii_xdigit_value(fanqi_scanner_take_char(fields->scanner));

    if (digit < 0)
      return FALSE;
    fields->id = fields->id << 4 | digit;
  }
  return TRUE;
}

static gboolean
read_date(Fields *fields)
{
  g_autofree char *words = take_words(fields, FALSE);

  fields->date = fanqi_date_parse(words);
  return fields->date >= 0;
}

gboolean
fanqi_fields_fail_as_repeated(Fields *fields)
{
  fields->cause = g_strdup(_("This field is given twice"));
  return FALSE;
}

static gboolean
read_computer(Fields *fields, int seat)
{
  gboolean is_wrapped = fields->scanner->starts_line;
  g_autofree char *word =
      does_value_go_on(fields, TRUE) ? fanqi_scanner_take_word(fields->scanner) : NULL;
  g_autofree char *escaped = word ? g_ascii_strdown(word, -1) : NULL;
  g_autofree char *plugin = g_uri_unescape_string(escaped, NULL);

  if (!plugin)
    return FALSE;
  fields->scanner->is_rewrapped |= is_wrapped;
  fields->plugins[seat] = g_utf8_make_valid(plugin, -1);
  fields->names[seat] = take_words(fields, TRUE);
  return TRUE;
}

/* In braces, or else to the end of the line, with or without quotes or brackets. */
static char *
take_name(Fields *fields, gboolean is_required)
{
  gboolean is_its_own = is_required || !fields->scanner->starts_line ||
                        (fields->scanner->is_rewrapped && !fields->scanner->starts_paragraph);
  char *name = is_its_own ? fanqi_scanner_take_braces(fields->scanner) : NULL;
  gsize length;

  if (name)
    return name;
  name = take_words(fields, FALSE);
  length = strlen(name);
  if (length >= 2 && strchr("\"(", name[0]) && strchr("\")", name[length - 1]))
    name[0] = name[length - 1] = ' ';
  return g_strstrip(name);
}

static gboolean
read_player(Fields *fields)
{
  FanqiScanner *scanner = fields->scanner;
  int seat = fields->number - 1;
  gboolean has_kind;

  if (seat < 0 || seat >= FANQI_N_SEATS)
    return FALSE;
  if (fields->is_seated[seat])
    return fanqi_fields_fail_as_repeated(fields);
  fields->is_seated[seat] = TRUE;
  if (fanqi_scanner_take_whole(scanner, "computer"))
    return read_computer(fields, seat);

  fields->is_friend[seat] = fanqi_scanner_take_whole(scanner, "friend");
  has_kind = fields->is_friend[seat] || fanqi_scanner_take_whole(scanner, "person") ||
             fanqi_scanner_take_whole(scanner, "human");
  fields->names[seat] = take_name(fields, fields->is_friend[seat]);
  return has_kind || *fields->names[seat];
}

static gboolean
read_local(Fields *fields)
{
  if (fanqi_scanner_take(fields->scanner, "player 1"))
    fields->local_seat = 0;
  else if (fanqi_scanner_take(fields->scanner, "player 2"))
    fields->local_seat = 1;
  return fields->local_seat != FANQI_NO_SEAT;
}

static gboolean
read_proof(Fields *fields)
{
  gsize length;

  fields->proof = take_words(fields, TRUE);
  length = strspn(fields->proof, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+/=_- ");
  return length > 0 && length <= FANQI_MAX_PROOF && !fields->proof[length];
}

static gboolean
read_clock(Fields *fields)
{
  g_autofree char *words = take_words(fields, FALSE);
  g_autoptr(GString) text = g_string_new(words);
  g_autoptr(GError) error = NULL;

  if (g_ascii_strcasecmp(words, "none") == 0)
    return TRUE;
  g_string_replace(text, " + ", "+", 1);
  return fanqi_time_control_parse(text->str, &fields->time_control, &error) ||
         fail_with(fields, error);
}

static gboolean
read_assists(Fields *fields)
{
  fields->assists = fanqi_notation_take_assists(fields->scanner);
  return fields->assists != FANQI_ASSIST_NONE;
}

static gboolean
deal_piece(Fields *fields, int point)
{
  FanqiPiece *pieces = fields->deal.pieces;
  int dealt = 0;

  if (!fanqi_notation_take_piece(fields->scanner, fanqi_state_get_variant(fields->start),
                                 &pieces[point]))
    return FALSE;
  for (int other = 0; other < FANQI_MAX_POINTS; other++)
    dealt += pieces[other] == pieces[point];
  if (dealt > fanqi_state_count_in_pool(fields->start, pieces[point]))
    fields->cause = g_strdup(_("A piece is dealt too often"));
  return !fields->cause;
}

static gboolean
read_row(Fields *fields)
{
  const FanqiVariant *variant = fanqi_state_get_variant(fields->start);
  int n_columns = fanqi_variant_get_n_columns(variant);
  int row = fields->number - 1;

  if (row < 0 || row >= fanqi_variant_get_n_rows(variant))
    return FALSE;
  if (fields->rows & 1U << row)
    return fanqi_fields_fail_as_repeated(fields);
  fields->rows |= 1U << row;
  for (int point = row * n_columns; point < (row + 1) * n_columns; point++) {
    if (fanqi_state_get_piece(fields->start, point) == FANQI_FACE_DOWN
            ? deal_piece(fields, point)
            : fanqi_scanner_take(fields->scanner, "."))
      continue;
    if (!fields->cause)
      /* Translators: %s is a point of the board, such as "e1". */
      fields->cause =
          g_strdup_printf(_("This row has no piece for %s, or “.” if none was face down there"),
                          fanqi_variant_get_point_name(variant, point));
    return FALSE;
  }
  return TRUE;
}

/* It can be checked only once the turns are known. */
static gboolean
read_result(Fields *fields)
{
  fields->result = fields->field;
  g_free(take_words(fields, FALSE));
  return TRUE;
}

const Field fanqi_known_fields[] = {
  { "Game", read_game, "Game: banqi" },
  { "Start", read_start, "Start: ab.../...../...../...../...AB - red 0" },
  { "Id", read_id, "Id: 7a9b3f24685d1c0e" },
  { "Date", read_date, "Date: 2026-12-25" },
  { "Player", read_player, "Player 1: person", TRUE },
  { "Local", read_local, "Local: player 1" },
  { "Proof", read_proof, "Proof: 3q2+7w==" },
  { "Clock", read_clock, "Clock: 10" },
  { "Assisted", read_assists, "Assisted: undo hint" },
  { "Row", read_row, "Row 1: R3 R5 B3 R4 B5", TRUE },
  { "Result", read_result, "Result: draw" },
  { NULL },
};
