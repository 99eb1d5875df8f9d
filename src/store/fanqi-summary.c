/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-summary-private.h"

#include "fanqi-adjudication.h"
#include "fanqi-notation.h"

#include <string.h>

typedef struct {
  const FanqiVariant *variant; /* NULL for a damaged file. */
  guint64 id;
  gint64 date;
  int n_turns;
  FanqiAssist assists;
  FanqiOutcome outcome;
  gboolean is_void;
} Fields;

struct _FanqiSummary {
  GObject parent_instance;

  char *path;
  guint index;   /* Among the games of its file. */
  Fields fields; /* Owns its strings. */
};

/* A line has these, with tabs between. A plugin or a name is empty if there is none. */
enum {
  COLUMN_ID,
  COLUMN_DATE,
  COLUMN_TURNS,
  COLUMN_ASSISTS,
  COLUMN_YOU,
  COLUMN_WINNER,
  COLUMN_VOID,
  COLUMN_ENDING,
  COLUMN_VARIANT,
  COLUMN_PLUGINS,
  COLUMN_NAMES = COLUMN_PLUGINS + FANQI_N_SEATS,
  N_COLUMNS = COLUMN_NAMES + FANQI_N_SEATS,
};

G_DEFINE_FINAL_TYPE(FanqiSummary, fanqi_summary, G_TYPE_OBJECT)

static void
fanqi_summary_finalize(GObject *object)
{
  FanqiSummary *self = FANQI_SUMMARY(object);

  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    g_free((char *)self->fields.outcome.plugins[seat]);
    g_free((char *)self->fields.outcome.names[seat]);
  }
  g_free(self->path);

  G_OBJECT_CLASS(fanqi_summary_parent_class)->finalize(object);
}

static void
fanqi_summary_class_init(FanqiSummaryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_summary_finalize;
}

static void
fanqi_summary_init(FanqiSummary *self)
{
}

static FanqiSummary *
new_with_fields(const char *path, const Fields *fields)
{
  FanqiSummary *self = g_object_new(FANQI_TYPE_SUMMARY, NULL);

  self->path = g_strdup(path);
  self->fields = *fields;
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    self->fields.outcome.plugins[seat] = g_strdup(fields->outcome.plugins[seat]);
    self->fields.outcome.names[seat] = g_strdup(fields->outcome.names[seat]);
  }
  return self;
}

FanqiSummary *
fanqi_summary_new(FanqiGame *game)
{
  return fanqi_summary_new_for_file(NULL, game);
}

static gboolean
is_void(FanqiGame *game)
{
  int you = fanqi_game_get_lone_person(game);

  if (you == FANQI_NO_SEAT || !fanqi_game_get_plugin(game, fanqi_seat_get_other(you)))
    return FALSE;
  if (fanqi_game_get_ending(game) == FANQI_ENDING_AGREEMENT)
    return !fanqi_adjudication_can_be_drawn(fanqi_game_get_state(game));
  return fanqi_game_get_ending(game) == FANQI_ENDING_RESIGNATION &&
         !fanqi_game_has_acted(game, you);
}

FanqiSummary *
fanqi_summary_new_for_file(const char *path, FanqiGame *game)
{
  Fields fields = { fanqi_game_get_variant(game),
                    fanqi_game_get_id(game),
                    fanqi_game_get_date(game),
                    fanqi_game_get_n_turns(game),
                    fanqi_game_get_assists(game),
                    fanqi_outcome_of_game(game),
                    is_void(game) };

  return new_with_fields(path, &fields);
}

FanqiSummary *
fanqi_summary_new_damaged(const char *path, gint64 date)
{
  Fields fields = { .date = date, .outcome = { .you = FANQI_NO_SEAT, .winner = FANQI_NO_SEAT } };

  return new_with_fields(path, &fields);
}

char *
fanqi_summary_to_line(FanqiSummary *self)
{
  const Fields *fields = &self->fields;
  const FanqiOutcome *outcome = &fields->outcome;
  const char *words[] = { fanqi_notation_get_cause(outcome->ending),
                          fields->variant ? fanqi_variant_get_id(fields->variant) : NULL,
                          outcome->plugins[0],
                          outcome->plugins[1],
                          outcome->names[0],
                          outcome->names[1] };
  g_autoptr(GString) line = g_string_new(NULL);

  g_string_printf(line, "%" G_GINT64_FORMAT "\t%" G_GINT64_FORMAT "\t%d\t%d\t%d\t%d\t%d",
                  (gint64)fields->id, fields->date, fields->n_turns, (int)fields->assists,
                  outcome->you, outcome->winner, fields->is_void);
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++) {
    if (words[i] && strpbrk(words[i], "\t\n"))
      return NULL;
    g_string_append_printf(line, "\t%s", words[i] ? words[i] : "");
  }
  return g_string_free(g_steal_pointer(&line), FALSE);
}

static gboolean
is_seat_or_none(gint64 number)
{
  return number >= FANQI_NO_SEAT && number < FANQI_N_SEATS;
}

FanqiSummary *
fanqi_summary_parse_line(const char *path, const char *line)
{
  g_autofree char *copy = g_utf8_validate(line, -1, NULL) ? g_strdup(line) : NULL;
  char *rest = copy;
  const char *columns[N_COLUMNS];
  gint64 numbers[N_COLUMNS];
  FanqiEnding ending;
  Fields fields;

  for (int i = 0; i < N_COLUMNS; i++) {
    const char *column = strsep(&rest, "\t");

    if (!column)
      return NULL;
    columns[i] = *column ? column : NULL;
    numbers[i] = g_ascii_strtoll(column, NULL, 10);
  }
  if (!columns[COLUMN_VARIANT] ||
      !fanqi_notation_find_cause(columns[COLUMN_ENDING] ? columns[COLUMN_ENDING] : "", &ending) ||
      !is_seat_or_none(numbers[COLUMN_YOU]) || !is_seat_or_none(numbers[COLUMN_WINNER]))
    return NULL;

  fields = (Fields){ fanqi_variant_find(columns[COLUMN_VARIANT]),
                     (guint64)numbers[COLUMN_ID],
                     numbers[COLUMN_DATE],
                     (int)numbers[COLUMN_TURNS],
                     (FanqiAssist)numbers[COLUMN_ASSISTS],
                     { { columns[COLUMN_PLUGINS], columns[COLUMN_PLUGINS + 1] },
                       { columns[COLUMN_NAMES], columns[COLUMN_NAMES + 1] },
                       (int)numbers[COLUMN_YOU],
                       ending,
                       (int)numbers[COLUMN_WINNER] },
                     numbers[COLUMN_VOID] != 0 };
  return fields.variant ? new_with_fields(path, &fields) : NULL;
}

int
fanqi_summary_compare(FanqiSummary *self, FanqiSummary *other)
{
  if (self->fields.date != other->fields.date)
    return self->fields.date > other->fields.date ? -1 : 1;

  if (self->index != other->index && g_str_equal(self->path, other->path))
    return self->index < other->index ? -1 : 1;

  /* This puts a second result, "ID-2.fanqi", above the first, "ID.fanqi". */
  return strcmp(self->path, other->path);
}

gboolean
fanqi_summary_is_same_game(FanqiSummary *self, FanqiSummary *other)
{
  const Fields *one = &self->fields, *two = &other->fields;

  return one->id == two->id && one->variant == two->variant && one->n_turns == two->n_turns &&
         one->assists == two->assists && one->outcome.ending == two->outcome.ending &&
         one->outcome.winner == two->outcome.winner;
}

gboolean
fanqi_summary_equal(FanqiSummary *self, FanqiSummary *other)
{
  const FanqiOutcome *one = &self->fields.outcome, *two = &other->fields.outcome;

  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    if (g_strcmp0(one->plugins[seat], two->plugins[seat]) != 0 ||
        g_strcmp0(one->names[seat], two->names[seat]) != 0)
      return FALSE;
  }
  return one->you == two->you && self->fields.date == other->fields.date &&
         self->fields.is_void == other->fields.is_void && g_strcmp0(self->path, other->path) == 0 &&
         fanqi_summary_is_same_game(self, other);
}

const char *
fanqi_summary_get_path(FanqiSummary *self)
{
  return self->path;
}

guint
fanqi_summary_get_index(FanqiSummary *self)
{
  return self->index;
}

void
fanqi_summary_set_index(FanqiSummary *self, guint index)
{
  self->index = index;
}

const char *
fanqi_summary_get_file_name(FanqiSummary *self)
{
  return self->path ? strrchr(self->path, G_DIR_SEPARATOR) + 1 : NULL;
}

gboolean
fanqi_summary_is_damaged(FanqiSummary *self)
{
  return self->fields.variant == NULL;
}

guint64
fanqi_summary_get_id(FanqiSummary *self)
{
  return self->fields.id;
}

const FanqiVariant *
fanqi_summary_get_variant(FanqiSummary *self)
{
  return self->fields.variant;
}

gint64
fanqi_summary_get_date(FanqiSummary *self)
{
  return self->fields.date;
}

const FanqiOutcome *
fanqi_summary_get_outcome(FanqiSummary *self)
{
  return &self->fields.outcome;
}

int
fanqi_summary_get_n_turns(FanqiSummary *self)
{
  return self->fields.n_turns;
}

FanqiAssist
fanqi_summary_get_assists(FanqiSummary *self)
{
  return self->fields.assists;
}

gboolean
fanqi_summary_is_void(FanqiSummary *self)
{
  return self->fields.is_void;
}
