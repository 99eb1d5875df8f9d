/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-puzzle-series.h"

#include "fanqi-puzzle-progress.h"
#include "fanqi-puzzle-words.h"
#include "fanqi-puzzles.h"

#include <glib/gi18n.h>

typedef struct {
  FanqiSeries series;
  GSettings *settings;
  GPtrArray *puzzles;
  guint themes;
  char *title;
  FanqiPuzzle *puzzle;
} PuzzleSeries;

static void
load(FanqiSeries *series, FanqiState *reached)
{
  PuzzleSeries *self = (PuzzleSeries *)series;
  gboolean daily = self->puzzle && series->index == 0;

  if (!daily)
    self->puzzle =
        fanqi_puzzle_progress_pick(self->settings, self->puzzles, self->themes, self->puzzle);
  series->exercise = fanqi_exercise_ref(self->puzzle->exercise);
  series->title = g_strdup(daily ? _("Daily Puzzle") : self->title);
  series->subtitle = g_strdup(fanqi_words_puzzle_level(self->puzzle));
}

static char *
record(FanqiSeries *series, gboolean clean)
{
  PuzzleSeries *self = (PuzzleSeries *)series;
  const FanqiVariant *variant = fanqi_state_get_variant(series->exercise->state);
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  int change = fanqi_puzzle_progress_add(self->settings, self->puzzle, clean, now);
  g_autofree char *themes = fanqi_words_puzzle_themes(self->puzzle);
  /* Translators: the rating and its change, such as "1240 (+12)". */
  g_autofree char *rating =
      g_strdup_printf(_("Puzzle rating: %d (%+d)"),
                      fanqi_puzzle_progress_get_totals(self->settings, variant).rating, change);

  if (change != 0)
    return g_strjoin("\n", themes, rating, NULL);
  if (!fanqi_puzzle_progress_is_solved(self->settings, self->puzzle))
    return g_strjoin("\n", themes, _("Solve it on another day to make it count"), NULL);
  return g_steal_pointer(&themes);
}

static void
clear(FanqiSeries *series)
{
  PuzzleSeries *self = (PuzzleSeries *)series;

  g_object_unref(self->settings);
  g_ptr_array_unref(self->puzzles);
  g_free(self->title);
}

FanqiSeries *
fanqi_puzzle_series_new(GSettings *settings, GPtrArray *puzzles, guint themes, const char *title)
{
  PuzzleSeries *self = g_new0(PuzzleSeries, 1);

  self->series = (FanqiSeries){ .load = load, .record = record, .clear = clear, .can_skip = TRUE };
  self->settings = g_object_ref(settings);
  self->puzzles = g_ptr_array_ref(puzzles);
  self->themes = themes;
  self->title = g_strdup(title);
  return &self->series;
}

FanqiSeries *
fanqi_puzzle_series_new_daily(GSettings *settings, FanqiPuzzle *puzzle)
{
  GPtrArray *puzzles = fanqi_puzzles_get(fanqi_state_get_variant(puzzle->exercise->state));
  FanqiSeries *series = fanqi_puzzle_series_new(settings, puzzles, 0, _("Puzzles"));

  ((PuzzleSeries *)series)->puzzle = puzzle;
  return series;
}
