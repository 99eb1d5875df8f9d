/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-summary-private.h"

#include <string.h>

G_DEFINE_FINAL_TYPE(FanqiSummary, fanqi_summary, G_TYPE_OBJECT)

static void
fanqi_summary_finalize(GObject *object)
{
  FanqiSummary *self = FANQI_SUMMARY(object);

  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    g_free((char *)self->outcome.plugins[seat]);
    g_free((char *)self->outcome.names[seat]);
  }
  g_free(self->path);
  g_bytes_unref(self->deleted_contents);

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

FanqiSummary *
fanqi_summary_new(const char *path, gint64 date, const FanqiOutcome *outcome, int n_turns,
                  gboolean assisted)
{
  FanqiSummary *self = g_object_new(FANQI_TYPE_SUMMARY, NULL);

  self->path = g_strdup(path);
  self->date = date;
  self->outcome = *outcome;
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    self->outcome.plugins[seat] = g_strdup(outcome->plugins[seat]);
    self->outcome.names[seat] = g_strdup(outcome->names[seat]);
  }
  self->n_turns = n_turns;
  self->assisted = assisted;
  return self;
}

FanqiSummary *
fanqi_summary_new_for_game(const char *path, FanqiGame *game)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(game);

  return fanqi_summary_new(path, fanqi_game_get_date(game), &outcome, fanqi_game_get_n_turns(game),
                           fanqi_game_get_assists(game) != FANQI_ASSIST_NONE);
}

FanqiSummary *
fanqi_summary_new_damaged(const char *path, gint64 date)
{
  FanqiSummary *self =
      fanqi_summary_new(path, date, &(FanqiOutcome){ .winner = FANQI_NO_SEAT }, 0, FALSE);

  self->damaged = TRUE;
  return self;
}

int
fanqi_summary_compare(FanqiSummary *self, FanqiSummary *other)
{
  if (self->date != other->date)
    return self->date > other->date ? -1 : 1;

  /* This puts a second result, "ID-2.fanqi", above the first, "ID.fanqi". */
  return strcmp(self->path, other->path);
}

gboolean
fanqi_summary_equal(FanqiSummary *self, FanqiSummary *other)
{
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    if (g_strcmp0(self->outcome.plugins[seat], other->outcome.plugins[seat]) != 0 ||
        g_strcmp0(self->outcome.names[seat], other->outcome.names[seat]) != 0)
      return FALSE;
  }
  return fanqi_summary_compare(self, other) == 0 && self->damaged == other->damaged &&
         self->outcome.ending == other->outcome.ending &&
         self->outcome.winner == other->outcome.winner && self->n_turns == other->n_turns &&
         self->assisted == other->assisted;
}

GFile *
fanqi_summary_dup_file(FanqiSummary *self)
{
  return g_file_new_for_path(self->path);
}

const char *
fanqi_summary_get_file_name(FanqiSummary *self)
{
  return strrchr(self->path, G_DIR_SEPARATOR) + 1;
}

gboolean
fanqi_summary_is_damaged(FanqiSummary *self)
{
  return self->damaged;
}

gint64
fanqi_summary_get_date(FanqiSummary *self)
{
  return self->date;
}

const FanqiOutcome *
fanqi_summary_get_outcome(FanqiSummary *self)
{
  return &self->outcome;
}

int
fanqi_summary_get_n_turns(FanqiSummary *self)
{
  return self->n_turns;
}

gboolean
fanqi_summary_is_assisted(FanqiSummary *self)
{
  return self->assisted;
}
