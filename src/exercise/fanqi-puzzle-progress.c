/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-puzzle-progress.h"

#include "fanqi-puzzles.h"
#include "fanqi-rating.h"

#include <math.h>

#define KEY_SOLVED "solved-puzzles"
#define KEY_MISSED "missed-puzzles"
#define KEY_RATINGS "puzzle-ratings"
#define KEY_STREAKS "puzzle-streaks"

/* A newcomer starts among the easy puzzles. */
#define FIRST_RATING 1000

/* A puzzle's rating is estimated from its line, and not from players' results. */
#define PUZZLE_DEVIATION 150

/* Each is further than any two ratings are apart, and so decides before they do. */
#define MISSED_DISTANCE 10000
#define SOLVED_DISTANCE 20000
#define CURRENT_DISTANCE 40000

/* Picking among puzzles this near the best keeps Skip from going back and forth between two. */
#define PICK_SPREAD 100

/* The settings, read once. */
typedef struct {
  GStrv solved;
  GVariant *missed;
} History;

static History
read_history(GSettings *settings)
{
  return (History){ g_settings_get_strv(settings, KEY_SOLVED),
                    g_settings_get_value(settings, KEY_MISSED) };
}

static void
history_clear(History *history)
{
  g_strfreev(history->solved);
  g_variant_unref(history->missed);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(History, history_clear)

static gboolean
was_solved(const History *history, FanqiPuzzle *puzzle)
{
  return g_strv_contains((const char *const *)history->solved, puzzle->id);
}

/* 0 if it was never missed. */
static guint32
get_day_missed(const History *history, FanqiPuzzle *puzzle)
{
  guint32 day = 0;

  g_variant_lookup(history->missed, puzzle->id, "u", &day);
  return day;
}

/* Sets one entry of a key that holds a dictionary. @value is floating. */
static void
set_entry(GSettings *settings, const char *key, const char *name, GVariant *value)
{
  g_autoptr(GVariant) before = g_settings_get_value(settings, key);
  GVariantBuilder after;
  GVariantIter iter;
  const char *other_name;
  GVariant *other_value;

  g_variant_builder_init(&after, g_variant_get_type(before));
  g_variant_iter_init(&iter, before);
  while (g_variant_iter_loop(&iter, "{&s*}", &other_name, &other_value))
    if (!g_str_equal(other_name, name))
      g_variant_builder_add(&after, "{s*}", other_name, other_value);
  g_variant_builder_add(&after, "{s*}", name, value);
  g_settings_set_value(settings, key, g_variant_builder_end(&after));
}

/* Returns whether one is stored. */
static gboolean
read_rating(GSettings *settings, const FanqiVariant *variant, FanqiRating *rating)
{
  g_autoptr(GVariant) ratings = g_settings_get_value(settings, KEY_RATINGS);

  *rating = fanqi_rating_new(FIRST_RATING);
  return g_variant_lookup(ratings, fanqi_variant_get_id(variant), "(dd)", &rating->value,
                          &rating->deviation);
}

FanqiPuzzleTotals
fanqi_puzzle_progress_get_totals(GSettings *settings, const FanqiVariant *variant)
{
  g_auto(History) history = read_history(settings);
  GPtrArray *puzzles = fanqi_puzzles_get(variant);
  FanqiPuzzleTotals totals = { .n_puzzles = (int)puzzles->len };
  g_autoptr(GVariant) streaks = g_settings_get_value(settings, KEY_STREAKS);
  FanqiRating rating;

  variant = fanqi_puzzles_get_rules(variant);
  g_variant_lookup(streaks, fanqi_variant_get_id(variant), "i", &totals.best_streak);
  totals.rated = read_rating(settings, variant, &rating);
  totals.rating = (int)lround(rating.value);
  totals.margin = fanqi_rating_is_provisional(&rating) ? 0 : (int)lround(2 * rating.deviation);
  /* A solved puzzle still counts after it has left the set. */
  totals.n_solved = fanqi_puzzles_count_retired(variant, (const char *const *)history.solved);
  totals.n_puzzles += totals.n_solved;
  for (guint i = 0; i < puzzles->len; i++)
    totals.n_solved += was_solved(&history, puzzles->pdata[i]);
  return totals;
}

gboolean
fanqi_puzzle_progress_is_solved(GSettings *settings, FanqiPuzzle *puzzle)
{
  g_auto(History) history = read_history(settings);

  return was_solved(&history, puzzle);
}

static int
rate(GSettings *settings, FanqiPuzzle *puzzle, gboolean clean)
{
  const FanqiVariant *variant = fanqi_state_get_variant(puzzle->exercise->state);
  FanqiRating rating;
  long before;

  read_rating(settings, variant, &rating);
  before = lround(rating.value);
  fanqi_rating_update(&rating, puzzle->rating, PUZZLE_DEVIATION, clean);
  set_entry(settings, KEY_RATINGS, fanqi_variant_get_id(variant),
            g_variant_new("(dd)", rating.value, rating.deviation));
  return (int)(lround(rating.value) - before);
}

static void
mark_solved(GSettings *settings, const History *history, FanqiPuzzle *puzzle)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_auto(GStrv) solved = NULL;

  g_strv_builder_addv(builder, (const char **)history->solved);
  g_strv_builder_add(builder, puzzle->id);
  solved = g_strv_builder_end(builder);
  g_settings_set_strv(settings, KEY_SOLVED, (const char *const *)solved);
}

int
fanqi_puzzle_progress_add(GSettings *settings, FanqiPuzzle *puzzle, gboolean clean, GDateTime *now)
{
  g_auto(History) history = read_history(settings);
  guint32 missed = get_day_missed(&history, puzzle);
  guint32 today = fanqi_puzzles_get_day(now);

  if (was_solved(&history, puzzle))
    return 0;

  if (!clean)
    set_entry(settings, KEY_MISSED, puzzle->id, g_variant_new_uint32(today));
  else if (missed != today)
    mark_solved(settings, &history, puzzle);

  /* The player has seen the answers to the puzzles from their own games. */
  if (missed != 0 || puzzle->themes & 1U << FANQI_THEME_OWN_MISTAKE)
    return 0;
  return rate(settings, puzzle, clean);
}

void
fanqi_puzzle_progress_add_streak(GSettings *settings, const FanqiVariant *variant, int length)
{
  if (length > fanqi_puzzle_progress_get_totals(settings, variant).best_streak)
    set_entry(settings, KEY_STREAKS, fanqi_variant_get_id(fanqi_puzzles_get_rules(variant)),
              g_variant_new_int32(length));
}

GPtrArray *
fanqi_puzzle_progress_get_due(GSettings *settings, GPtrArray *puzzles, GDateTime *now)
{
  g_auto(History) history = read_history(settings);
  GPtrArray *due = g_ptr_array_new_with_free_func((GDestroyNotify)fanqi_puzzle_unref);

  for (guint i = 0; i < puzzles->len; i++) {
    guint32 missed = get_day_missed(&history, puzzles->pdata[i]);

    if (missed != 0 && missed != fanqi_puzzles_get_day(now) &&
        !was_solved(&history, puzzles->pdata[i]))
      g_ptr_array_add(due, fanqi_puzzle_ref(puzzles->pdata[i]));
  }
  return due;
}

FanqiPuzzle *
fanqi_puzzle_progress_pick(GSettings *settings, GPtrArray *puzzles, guint themes,
                           FanqiPuzzle *current)
{
  g_auto(History) history = read_history(settings);
  FanqiPuzzle *nearest = NULL;
  double least = G_MAXDOUBLE;
  FanqiRating rating;

  if (puzzles->len == 0)
    return NULL;

  read_rating(settings,
              fanqi_state_get_variant(((FanqiPuzzle *)puzzles->pdata[0])->exercise->state),
              &rating);
  for (guint i = 0; i < puzzles->len; i++) {
    FanqiPuzzle *puzzle = puzzles->pdata[i];
    double distance = fabs(puzzle->rating - rating.value) + g_random_double_range(0, PICK_SPREAD);

    if (current && g_str_equal(puzzle->id, current->id))
      distance += CURRENT_DISTANCE;
    else if (was_solved(&history, puzzle))
      distance += SOLVED_DISTANCE;
    else if (get_day_missed(&history, puzzle) != 0)
      distance += MISSED_DISTANCE;

    if ((themes == 0 || puzzle->themes & themes) && distance < least) {
      least = distance;
      nearest = puzzle;
    }
  }
  return nearest;
}
