/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the fields of a game, checks that none is missing, and makes the game from them. */

#include "fanqi-fields-private.h"
#include "fanqi-record-error.h"

#include <glib/gi18n.h>
#include <string.h>

static void
fields_clear(Fields *fields)
{
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    g_free(fields->plugins[seat]);
    g_free(fields->names[seat]);
  }
  g_string_free(fields->comment, TRUE);
  g_free(fields->cause);
  g_free(fields->proof);
  fanqi_state_unref(fields->start);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fields, fields_clear)

static const Field *
take_field(FanqiScanner *scanner, int *number)
{
  for (const Field *field = fanqi_known_fields; field->name; field++) {
    FanqiScanner ahead = *scanner;

    fanqi_scanner_take_bullet(&ahead);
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
fanqi_reader_sees_description(FanqiScanner scanner)
{
  static const char *const names[] = { "Event:",   "Site:",      "Place:", "Round:", "Title:",
                                       "Opening:", "Annotator:", "Note:",  "Notes:", "Comment:" };

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    if (fanqi_scanner_sees(scanner, names[i]))
      return TRUE;
  }
  return FALSE;
}

gboolean
fanqi_reader_sees_field(FanqiScanner scanner)
{
  int number;

  return take_field(&scanner, &number) != NULL;
}

/* Takes a comment, or a field that only describes the game, as a line of the first comment. */
static gboolean
take_description(Fields *fields)
{
  FanqiScanner *scanner = fields->scanner;
  g_autofree char *line =
      fanqi_reader_sees_description(*scanner)
          ? fanqi_scanner_take_text(scanner, strcspn(scanner->at, "\n"))
          : fanqi_reader_take_comment(scanner, fanqi_state_get_variant(fields->start));

  if (line)
    g_string_append_printf(fields->comment, "%s\n", line);
  return line != NULL;
}

static gboolean
read_field(Fields *fields, GError **error)
{
  const FanqiScanner start = *fields->scanner;
  const Field *field = take_field(fields->scanner, &fields->number);
  guint32 bit = field->is_numbered ? 0 : 1U << (field - fanqi_known_fields);
  gboolean is_read;

  fields->field = start;
  fields->scanner->is_rewrapped |=
      !start.starts_line || memchr(start.at, '\n', fields->scanner->at - start.at);
  is_read = fields->seen & bit ? fanqi_fields_fail_as_repeated(fields) : field->read(fields);
  fields->seen |= bit;
  if (is_read && fields->scanner->starts_word)
    return TRUE;
  if (!fields->cause)
    return fanqi_scanner_reject_unlike(&start, error, field->example);
  fanqi_scanner_reject(&start, error, fields->cause);
  if (fields->is_newer && error)
    (*error)->code = FANQI_RECORD_ERROR_NEWER;
  return FALSE;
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

/* Whether one word and a colon come next, or those and a number, as in "Playr 1:". */
static gboolean
sees_unknown_field(const FanqiScanner *scanner)
{
  const char *at = scanner->at + strspn(scanner->at, G_CSET_a_2_z G_CSET_A_2_Z);

  return at > scanner->at && !g_ascii_isdigit(*at) && at[strspn(at, " " G_CSET_DIGITS)] == ':';
}

static gboolean
check_complete(const Fields *fields, int version, GError **error)
{
  g_autofree char *missing = find_missing(fields, version);

  if (sees_unknown_field(fields->scanner)) {
    g_autoptr(GString) names = g_string_new(NULL);
    g_autofree char *cause = NULL;

    for (gsize i = 0; fanqi_known_fields[i].name; i++)
      g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", fanqi_known_fields[i].name);
    /* Translators: %s is a list of English words, such as "Game, Start, Id". */
    cause = g_strdup_printf(_("There is no such field. The fields are %s"), names->str);
    return fanqi_scanner_reject(fields->scanner, error, cause);
  }
  return !missing || fanqi_scanner_reject_missing(fields->scanner, error, missing);
}

static FanqiGame *
make_game(const Fields *fields)
{
  FanqiGame *game = fanqi_game_new_from_state(fields->start);

  fanqi_game_set_id(game, fields->id);
  fanqi_game_set_date(game, fields->date);
  fanqi_game_set_time_control(game, fields->time_control);
  fanqi_game_set_local_seat(game, fields->local_seat);
  fanqi_game_set_proof(game, fields->proof);
  fanqi_game_add_assists(game, fields->assists);
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    if (fields->plugins[seat])
      fanqi_game_set_player(game, seat, fields->plugins[seat], fields->names[seat]);
    else if (fields->is_friend[seat])
      fanqi_game_set_friend(game, seat, fields->names[seat]);
    else
      fanqi_game_set_person(game, seat, fields->names[seat]);
  }
  return game;
}

gboolean
fanqi_reader_read_fields(Reader *self, int version, GError **error)
{
  const FanqiScanner start = *self->scanner;
  g_auto(Fields) fields = { .scanner = self->scanner,
                            .start = fanqi_state_new(fanqi_variant_get_default()),
                            .local_seat = FANQI_NO_SEAT,
                            .comment = g_string_new(NULL) };

  do {
    while (fanqi_reader_sees_field(*self->scanner)) {
      if (!read_field(&fields, error))
        return FALSE;
    }
  } while (take_description(&fields));
  if (!check_complete(&fields, version, error))
    return FALSE;

  self->game = make_game(&fields);
  self->node = fanqi_game_get_root(self->game);
  self->has_deal = fields.rows != 0;
  self->deal = fields.deal;
  self->early_result = fields.result;
  return fanqi_reader_add_comment(self, fields.comment->str, &start, error);
}
