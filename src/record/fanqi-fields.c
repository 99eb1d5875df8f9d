/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-fields.h"

#include "fanqi-notation.h"

#include <glib/gi18n.h>
#include <string.h>

#define ID_DIGITS 16
#define MAX_DATE_LENGTH 64
#define LAST_DATE G_GINT64_CONSTANT(253402300799) /* The end of the year 9999. */

typedef struct {
  FanqiScanner *scanner;
  int number;         /* Of the player or the row being read. */
  gboolean is_joined; /* Line breaks have been lost, so the end of a line tells nothing. */
  char *cause;        /* What is wrong with a value, if more can be said than that it is. */

  guint32 seen;
  FanqiState *start;
  gboolean has_start;
  const FanqiVariant *variant; /* As the Game field has it. */
  guint64 id;
  gint64 date;
  int clock;
  int local_seat;
  FanqiAssist assists;
  char *proof;
  gboolean is_seated[FANQI_N_SEATS];
  char *plugins[FANQI_N_SEATS];
  char *names[FANQI_N_SEATS];
  guint32 rows;
  FanqiDeal deal;
} Fields;

typedef struct {
  const char *name;
  gboolean (*read)(Fields *fields);
  gboolean is_numbered;
} Field;

static void
fields_clear(Fields *fields)
{
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    g_free(fields->plugins[seat]);
    g_free(fields->names[seat]);
  }
  g_free(fields->cause);
  g_free(fields->proof);
  fanqi_state_unref(fields->start);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fields, fields_clear)

static gboolean
are_turns_next(const Fields *fields)
{
  const FanqiVariant *variant = fanqi_state_get_variant(fields->start);
  FanqiScanner ahead = *fields->scanner;
  FanqiAction action;
  int number;

  if (!*ahead.at || *ahead.at == '{' || fanqi_scanner_take(&ahead, "Result:"))
    return TRUE;
  if (fanqi_scanner_take(&ahead, "End"))
    return ahead.starts_word;
  fanqi_scanner_take(&ahead, "(");
  if (fanqi_notation_take_turn_number(&ahead, &number))
    return number == 1 && fanqi_notation_take_action(&ahead, variant, &action);
  return fanqi_notation_take_action(&ahead, variant, &action) && ahead.starts_word;
}

/* A value of any number of words runs to the end of its line, and on if mail has wrapped it. */
static gboolean
does_value_go_on(const Fields *fields)
{
  const FanqiScanner *scanner = fields->scanner;
  /* Until both players are known, a bare action may be more of the value, such as a step of Start.
   */
  gboolean may_end = (fields->is_seated[0] && fields->is_seated[1]) ||
                     (scanner->starts_line && g_str_has_prefix(scanner->at, "1. "));

  if (!scanner->starts_line && !fields->is_joined)
    return TRUE;
  return *scanner->at && !fanqi_fields_are_next(*scanner) && !(may_end && are_turns_next(fields));
}

/* A word that ends in a colon is a misspelt field, and not more of this one. */
static char *
take_words(Fields *fields)
{
  GString *words = g_string_new(NULL);

  while (does_value_go_on(fields)) {
    FanqiScanner ahead = *fields->scanner;
    g_autofree char *word = fanqi_scanner_take_word(&ahead);

    fields->is_joined |= fields->scanner->starts_line;
    if (fields->is_joined && g_str_has_suffix(word, ":"))
      break;
    g_string_append_printf(words, "%s%s", words->len > 0 ? " " : "", word);
    *fields->scanner = ahead;
  }
  return g_string_free(words, FALSE);
}

/* The rows are read against the start, and so must come after it. */
static gboolean
set_start(Fields *fields, FanqiState *start)
{
  fanqi_state_unref(fields->start);
  fields->start = start;
  return fields->rows == 0 &&
         (!fields->variant || fields->variant == fanqi_state_get_variant(start));
}

static gboolean
read_game(Fields *fields)
{
  g_autofree char *word = fanqi_scanner_take_word(fields->scanner);
  g_autofree char *id = g_ascii_strdown(word, -1);
  g_autoptr(GError) error = NULL;

  fields->variant = fanqi_variant_parse(id, &error);
  if (!fields->variant) {
    fields->cause = g_strdup(error->message);
    return FALSE;
  }
  return fields->variant == fanqi_state_get_variant(fields->start) ||
         (!fields->has_start && set_start(fields, fanqi_state_new(fields->variant)));
}

static gboolean
read_start(Fields *fields)
{
  g_autofree char *words = take_words(fields);
  g_autoptr(GError) error = NULL;
  FanqiState *start = fanqi_state_parse(words, &error);

  fields->has_start = TRUE;
  if (!start)
    fields->cause = g_strdup(error->message);
  return start && set_start(fields, start);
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
  g_autoptr(GString) iso = g_string_new(NULL);
  g_autoptr(GDateTime) date = NULL;

  /* It has a time zone, so it is whole as soon as it parses and a word ends. */
  while (*fields->scanner->at && iso->len < MAX_DATE_LENGTH && !date) {
    g_string_append_c(iso, g_ascii_toupper(fanqi_scanner_take_char(fields->scanner)));
    if (fields->scanner->starts_word)
      date = g_date_time_new_from_iso8601(iso->str, NULL);
  }
  fields->date = date ? g_date_time_to_unix(date) : -1;
  return fields->date >= 0 && fields->date <= LAST_DATE;
}

static gboolean
read_computer(Fields *fields, int seat)
{
  gboolean is_wrapped = fields->scanner->starts_line;
  g_autofree char *word =
      does_value_go_on(fields) ? fanqi_scanner_take_word(fields->scanner) : NULL;
  g_autofree char *escaped = word ? g_ascii_strdown(word, -1) : NULL;
  g_autofree char *plugin = g_uri_unescape_string(escaped, NULL);

  if (!plugin)
    return FALSE;
  fields->is_joined |= is_wrapped;
  fields->plugins[seat] = g_utf8_make_valid(plugin, -1);
  fields->names[seat] = take_words(fields);
  return TRUE;
}

static gboolean
read_player(Fields *fields)
{
  int seat = fields->number - 1;

  if (seat < 0 || seat >= FANQI_N_SEATS || fields->is_seated[seat])
    return FALSE;
  fields->is_seated[seat] = TRUE;
  if (fanqi_scanner_take(fields->scanner, "computer"))
    return read_computer(fields, seat);
  if (!fanqi_scanner_take(fields->scanner, "friend"))
    return fanqi_scanner_take(fields->scanner, "person");
  fields->names[seat] = fanqi_scanner_take_braces(fields->scanner, FANQI_MAX_COMMENT);
  return fields->names[seat] != NULL;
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

  fields->proof = take_words(fields);
  length = strspn(fields->proof, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+/=_- ");
  return length > 0 && length <= FANQI_MAX_PROOF && !fields->proof[length];
}

static gboolean
read_clock(Fields *fields)
{
  return fanqi_scanner_take_number(fields->scanner, &fields->clock) &&
         fields->clock <= FANQI_MAX_CLOCK;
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

  if (row < 0 || row >= fanqi_variant_get_n_rows(variant) || fields->rows & 1U << row)
    return FALSE;
  fields->rows |= 1U << row;
  for (int point = row * n_columns; point < (row + 1) * n_columns; point++) {
    if (fanqi_state_get_piece(fields->start, point) == FANQI_FACE_DOWN
            ? !deal_piece(fields, point)
            : !fanqi_scanner_take(fields->scanner, "."))
      return FALSE;
  }
  return TRUE;
}

static const Field known_fields[] = {
  { "Game", read_game },     { "Start", read_start },         { "Id", read_id },
  { "Date", read_date },     { "Player", read_player, TRUE }, { "Local", read_local },
  { "Proof", read_proof },   { "Clock", read_clock },         { "Assisted", read_assists },
  { "Row", read_row, TRUE },
};

static const Field *
take_field(FanqiScanner *scanner, int *number)
{
  for (const Field *field = known_fields; field < known_fields + G_N_ELEMENTS(known_fields);
       field++) {
    FanqiScanner ahead = *scanner;

    if (fanqi_scanner_take(&ahead, field->name) &&
        (!field->is_numbered || fanqi_scanner_take_number(&ahead, number)) &&
        fanqi_scanner_take(&ahead, ":")) {
      *scanner = ahead;
      return field;
    }
  }
  return NULL;
}

gboolean
fanqi_fields_are_next(FanqiScanner scanner)
{
  int number;

  return take_field(&scanner, &number) != NULL;
}

static gboolean
read_field(Fields *fields, GError **error)
{
  FanqiScanner start = *fields->scanner;
  const Field *field = take_field(fields->scanner, &fields->number);
  guint32 bit = field && !field->is_numbered ? 1U << (field - known_fields) : 0;

  fields->is_joined |= !start.starts_line || memchr(start.at, '\n', fields->scanner->at - start.at);
  if (field && !(fields->seen & bit) && field->read(fields) && fields->scanner->starts_word) {
    fields->seen |= bit;
    return TRUE;
  }
  return fields->cause ? fanqi_scanner_reject(&start, error, fields->cause)
                       : fanqi_scanner_reject_unknown(&start, error);
}

/* The first field that must be there and is not. Version 2 has all the rows or none. */
static char *
find_missing(const Fields *fields, int version)
{
  int n_rows = fanqi_variant_get_n_rows(fanqi_state_get_variant(fields->start));

  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    if (!fields->is_seated[seat])
      return g_strdup_printf("Player %d:", seat + 1);
  }
  for (int row = n_rows - 1; row >= 0 && (version == 1 || fields->rows != 0); row--) {
    if (!(fields->rows & 1U << row))
      return g_strdup_printf("Row %d:", row + 1);
  }
  return NULL;
}

/* A field is missing only if the turns have begun. Anything else here is itself the fault. */
static gboolean
check_complete(const Fields *fields, int version, GError **error)
{
  g_autofree char *missing = find_missing(fields, version);

  if (!missing)
    return TRUE;
  if (*fields->scanner->at && are_turns_next(fields))
    return fanqi_scanner_reject_missing(fields->scanner, error, missing);
  return fanqi_scanner_reject_unknown(fields->scanner, error);
}

static FanqiGame *
make_game(const Fields *fields)
{
  FanqiGame *game = fanqi_game_new_from_state(fields->start);

  fanqi_game_set_id(game, fields->id);
  fanqi_game_set_date(game, fields->date);
  fanqi_game_set_clock(game, fields->clock);
  fanqi_game_set_local_seat(game, fields->local_seat);
  fanqi_game_set_proof(game, fields->proof);
  fanqi_game_add_assists(game, fields->assists);
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    if (fields->plugins[seat])
      fanqi_game_set_player(game, seat, fields->plugins[seat], fields->names[seat]);
    else if (fields->names[seat])
      fanqi_game_set_friend(game, seat, fields->names[seat]);
  }
  return game;
}

FanqiGame *
fanqi_fields_read(FanqiScanner *scanner, int version, FanqiDeal *deal, gboolean *has_deal,
                  GError **error)
{
  g_auto(Fields) fields = { .scanner = scanner,
                            .start = fanqi_state_new(fanqi_variant_get_default()),
                            .local_seat = FANQI_NO_SEAT };

  while (fanqi_fields_are_next(*scanner)) {
    if (!read_field(&fields, error))
      return NULL;
  }
  if (!check_complete(&fields, version, error))
    return NULL;
  *has_deal = fields.rows != 0;
  *deal = fields.deal;
  return make_game(&fields);
}
