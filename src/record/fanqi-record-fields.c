/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the "Name: value" lines that stand above a record's turns. */

#include "fanqi-record-lines.h"

#include <glib/gi18n.h>
#include <string.h>

#define ID_DIGITS 16
#define LAST_DATE G_GINT64_CONSTANT(253402300799) /* The end of the year 9999. */

typedef struct {
  guint32 seen;
  guint64 id;
  gint64 date;
  int clock;
  FanqiAssist assists;
  char *plugins[FANQI_N_SEATS];
  char *names[FANQI_N_SEATS];
  FanqiPiece deal[FANQI_N_POINTS];
} Fields;

typedef struct {
  const char *bare;
  const char *text;
  int index; /* The seat or the row. */
} Value;

typedef struct {
  const char *name;
  gboolean (*read)(Fields *fields, Value value);
  gboolean required;
  int index;
} Field;

static void
fields_clear(Fields *fields)
{
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    g_free(fields->plugins[seat]);
    g_free(fields->names[seat]);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fields, fields_clear)

static gboolean
read_id(Fields *fields, Value value)
{
  return strlen(value.bare) == ID_DIGITS &&
         g_ascii_string_to_unsigned(value.bare, 16, 0, G_MAXUINT64, &fields->id, NULL);
}

static gboolean
read_date(Fields *fields, Value value)
{
  g_autofree char *iso = g_ascii_strup(value.bare, -1);
  g_autoptr(GDateTime) date = g_str_is_ascii(iso) ? g_date_time_new_from_iso8601(iso, NULL) : NULL;

  fields->date = date ? g_date_time_to_unix(date) : -1;
  return fields->date >= 0 && fields->date <= LAST_DATE;
}

static gboolean
read_player(Fields *fields, Value value)
{
  g_auto(GStrv) words = g_strsplit(value.text, " ", 3);
  g_autofree char *escaped = NULL;
  char *plugin;

  if (g_str_equal(value.bare, "person"))
    return TRUE;
  if (g_strv_length(words) < 2 || g_ascii_strcasecmp(words[0], "computer") != 0)
    return FALSE;

  escaped = g_ascii_strdown(words[1], -1);
  plugin = g_uri_unescape_string(escaped, NULL);
  fields->plugins[value.index] = plugin ? g_utf8_make_valid(plugin, -1) : NULL;
  fields->names[value.index] = g_strdup(words[2]);
  g_free(plugin);
  return fields->plugins[value.index] != NULL;
}

static gboolean
read_clock(Fields *fields, Value value)
{
  return record_take_number(&value.bare, &fields->clock) && !*value.bare &&
         fields->clock <= FANQI_MAX_CLOCK;
}

static gboolean
read_assists(Fields *fields, Value value)
{
  for (int bit = 0; bit < RECORD_N_ASSISTS; bit++) {
    if (record_take_words(&value.bare, fanqi_record_assist_names[bit]))
      fields->assists |= 1U << bit;
  }
  return fields->assists != FANQI_ASSIST_NONE && !*value.bare;
}

static gboolean
read_row(Fields *fields, Value value)
{
  for (int point = value.index * RECORD_SIDE; point < (value.index + 1) * RECORD_SIDE; point++) {
    if (fanqi_point_is_camp(point) ? !record_take_words(&value.bare, ".")
                                   : !record_take_piece(&value.bare, &fields->deal[point]))
      return FALSE;
  }
  return !*value.bare;
}

static const Field known_fields[] = {
  { "Id:", read_id },
  { "Date:", read_date },
  { "Player 1:", read_player, TRUE, 0 },
  { "Player 2:", read_player, TRUE, 1 },
  { "Clock:", read_clock },
  { "Assisted:", read_assists },
  { "Row 5:", read_row, TRUE, 4 },
  { "Row 4:", read_row, TRUE, 3 },
  { "Row 3:", read_row, TRUE, 2 },
  { "Row 2:", read_row, TRUE, 1 },
  { "Row 1:", read_row, TRUE, 0 },
};

static const Field *
take_field(const char **bare)
{
  for (gsize i = 0; i < G_N_ELEMENTS(known_fields); i++) {
    if (record_take_words(bare, known_fields[i].name))
      return &known_fields[i];
  }
  return NULL;
}

gboolean
record_is_field(const char *bare)
{
  return take_field(&bare) != NULL;
}

static gboolean
has_a_piece_twice(const FanqiPiece *deal)
{
  for (int point = 1; point < FANQI_N_POINTS; point++) {
    if (deal[point] != FANQI_EMPTY && memchr(deal, deal[point], point))
      return TRUE;
  }
  return FALSE;
}

static gboolean
read_field(Fields *fields, const RecordLines *lines, GError **error)
{
  const char *bare = lines->bare->str;
  const Field *field = take_field(&bare);
  const char *text = strchr(lines->text, ':') + 1;
  guint32 bit = 1U << (field - known_fields);

  if (fields->seen & bit ||
      !field->read(fields, (Value){ bare, text + strspn(text, " "), field->index }))
    return record_lines_reject_unknown(lines, error);
  if (has_a_piece_twice(fields->deal))
    return record_lines_reject(lines, error, _("A piece is dealt twice"));
  fields->seen |= bit;
  return TRUE;
}

static gboolean
check_complete(const Fields *fields, const RecordLines *lines, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS(known_fields); i++) {
    if (known_fields[i].required && !(fields->seen & 1U << i))
      return record_lines_reject_before(lines, error, known_fields[i].name);
  }
  return TRUE;
}

/* A file without an id must still be the same game each time that it is opened. */
static guint64
derive_id(const FanqiPiece *deal)
{
  guint64 id = 0;

  for (int point = 0; point < FANQI_N_POINTS; point++)
    id = id * (FANQI_N_PIECES + 1) + deal[point];
  return id;
}

static FanqiGame *
make_game(const Fields *fields)
{
  FanqiGame *game = fanqi_game_new_with_deal(fields->deal);

  fanqi_game_set_id(game, fields->id != 0 ? fields->id : derive_id(fields->deal));
  fanqi_game_set_date(game, fields->date);
  fanqi_game_set_clock(game, fields->clock);
  fanqi_game_add_assists(game, fields->assists);
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    fanqi_game_set_player(game, seat, fields->plugins[seat], fields->names[seat]);
  return game;
}

FanqiGame *
record_read_fields(RecordLines *lines, GError **error)
{
  g_auto(Fields) fields = { 0 };

  while (record_is_field(lines->bare->str)) {
    if (!read_field(&fields, lines, error) || !record_lines_advance(lines, error))
      return NULL;
  }
  return check_complete(&fields, lines, error) ? make_game(&fields) : NULL;
}
