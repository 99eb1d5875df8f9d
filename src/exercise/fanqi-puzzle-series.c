/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-puzzle-series.h"

#include "fanqi-puzzle-progress.h"
#include "fanqi-puzzle-words.h"
#include "fanqi-puzzles.h"
#include "fanqi-rule-words.h"

#include <glib/gi18n.h>

/* A streak climbs through its set in this many puzzles, and then stays among the hardest. */
#define STREAK_STEPS 40

typedef struct {
  FanqiSeries series;
  GSettings *settings;
  GPtrArray *puzzles;
  guint themes;
  char *title;
  FanqiPuzzle *puzzle;
  int streak;
} PuzzleSeries;

/* A player's own mistake may be from other house rules than the set's. */
static char *
write_subtitle(FanqiPuzzle *puzzle)
{
  const FanqiVariant *variant = fanqi_state_get_variant(puzzle->exercise->state);

  if (variant != fanqi_puzzles_get_rules(variant))
    return fanqi_words_options(variant);
  return g_strdup(fanqi_words_puzzle_level(puzzle));
}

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
  series->subtitle = write_subtitle(self->puzzle);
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
    return g_strjoin(" · ", themes, rating, NULL);
  if (!fanqi_puzzle_progress_is_solved(self->settings, self->puzzle))
    return g_strjoin(" · ", themes, _("Solve it on another day to make it count"), NULL);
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

FanqiSeries *
fanqi_puzzle_series_new_for_theme(GSettings *settings, const FanqiVariant *variant,
                                  FanqiTheme theme)
{
  GPtrArray *puzzles = fanqi_puzzles_get(variant);

  if (!fanqi_puzzle_progress_pick(settings, puzzles, 1U << theme, NULL))
    return NULL;
  return fanqi_puzzle_series_new(settings, puzzles, 1U << theme, fanqi_words_theme(theme));
}

static void
load_from_list(FanqiSeries *series, FanqiState *reached)
{
  PuzzleSeries *self = (PuzzleSeries *)series;

  self->puzzle = self->puzzles->pdata[series->index];
  series->exercise = fanqi_exercise_ref(self->puzzle->exercise);
  series->title = g_strdup(self->title);
  series->subtitle = g_strdup_printf(_("Puzzle %d of %d"), series->index + 1, series->length);
}

FanqiSeries *
fanqi_puzzle_series_new_list(GSettings *settings, GPtrArray *puzzles, const char *title)
{
  FanqiSeries *series = fanqi_puzzle_series_new(settings, puzzles, 0, title);

  series->load = load_from_list;
  series->length = (int)puzzles->len;
  return series;
}

FanqiSeries *
fanqi_puzzle_series_new_for_mistakes(GSettings *settings, const FanqiVariant *variant,
                                     FanqiTheme theme, GPtrArray *mistakes)
{
  FanqiSeries *series = fanqi_puzzle_series_new_for_theme(settings, variant, theme);
  g_autoptr(GPtrArray) own = g_ptr_array_new_with_free_func((GDestroyNotify)fanqi_puzzle_unref);

  for (guint i = 0; i < mistakes->len; i++)
    if (((FanqiPuzzle *)mistakes->pdata[i])->themes & 1U << theme)
      g_ptr_array_add(own, fanqi_puzzle_ref(mistakes->pdata[i]));
  return series ? series : fanqi_puzzle_series_new_list(settings, own, fanqi_words_theme(theme));
}

static void
show_streak(PuzzleSeries *self, gboolean ended)
{
  FanqiSeries *series = &self->series;
  const FanqiVariant *variant = fanqi_state_get_variant(series->exercise->state);

  g_free(series->title);
  g_free(series->subtitle);
  /* Translators: how many puzzles in a row were solved. */
  series->title = g_strdup_printf(ended ? _("Streak Ended at %d") : _("Streak: %d"), self->streak);
  series->subtitle = g_strdup_printf(
      _("Best streak: %d"), fanqi_puzzle_progress_get_totals(self->settings, variant).best_streak);
  series->can_skip = ended;
  series->hides_hints = !ended;
}

static void
load_for_streak(FanqiSeries *series, FanqiState *reached)
{
  PuzzleSeries *self = (PuzzleSeries *)series;
  int n_puzzles = (int)self->puzzles->len;
  int step = self->streak < STREAK_STEPS ? self->streak
                                         : STREAK_STEPS - 1 - self->streak % (STREAK_STEPS / 4);

  self->puzzle = self->puzzles->pdata[g_random_int_range(step * n_puzzles / STREAK_STEPS,
                                                         (step + 1) * n_puzzles / STREAK_STEPS)];
  series->exercise = fanqi_exercise_ref(self->puzzle->exercise);
  show_streak(self, FALSE);
}

static char *
record_for_streak(FanqiSeries *series, gboolean clean)
{
  PuzzleSeries *self = (PuzzleSeries *)series;

  self->streak += clean;
  fanqi_puzzle_progress_add_streak(self->settings, fanqi_state_get_variant(series->exercise->state),
                                   self->streak);
  show_streak(self, !clean);
  if (!clean)
    self->streak = 0;
  return record(series, clean);
}

FanqiSeries *
fanqi_puzzle_series_new_streak(GSettings *settings, const FanqiVariant *variant)
{
  FanqiSeries *series = fanqi_puzzle_series_new(settings, fanqi_puzzles_get(variant), 0, NULL);

  series->load = load_for_streak;
  series->record = record_for_streak;
  return series;
}
