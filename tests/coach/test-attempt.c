/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-attempt.h"
#include "fanqi-puzzle-progress.h"
#include "fanqi-puzzle-series.h"
#include "fanqi-puzzles.h"
#include "helpers.h"
#include "suites.h"

/* Red forks two pieces and takes the other. The alternatives are made up for the tests. */
#define STATE "...../...../...../.B..a/.e.f. - red 0"
#define LINE "b2-c1|b2xb1 d1-d2 c1xb1"

typedef struct {
  GSettings *settings;
  FanqiCursor *cursor;
  FanqiPuzzle *puzzle;
  FanqiSeries *series;
  FanqiAttempt *attempt;
} Fixture;

static void
begin(Fixture *fixture, FanqiPuzzle *puzzle)
{
  g_clear_object(&fixture->attempt);
  g_clear_pointer(&fixture->series, fanqi_series_free);
  fixture->series = fanqi_puzzle_series_new_daily(fixture->settings, puzzle);
  fanqi_series_advance(fixture->series, NULL);
  fixture->attempt = fanqi_attempt_new(fixture->series, fixture->cursor);
}

static const FanqiPrompt *
get_prompt(Fixture *fixture)
{
  return fanqi_attempt_get_prompt(fixture->attempt);
}

static void
set_up(Fixture *fixture, gconstpointer data)
{
  g_autofree char *id = g_compute_checksum_for_string(G_CHECKSUM_SHA256, STATE, -1);
  g_autofree char *row = g_strdup_printf("%.8s\t1000\twin\tproved\tfork\t" STATE "\t" LINE, id);

  fixture->settings = make_settings();
  fixture->cursor = fanqi_cursor_new(NULL);
  fixture->puzzle = fanqi_puzzle_parse(row);
  begin(fixture, fixture->puzzle);
}

static void
tear_down(Fixture *fixture, gconstpointer data)
{
  g_object_unref(fixture->attempt);
  fanqi_series_free(fixture->series);
  fanqi_puzzle_unref(fixture->puzzle);
  g_object_unref(fixture->cursor);
  g_object_unref(fixture->settings);
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

/* Until the attempt waits for the player. */
static FanqiAttemptStage
settle(FanqiAttempt *attempt)
{
  for (;;) {
    if (fanqi_attempt_can_advance(attempt))
      fanqi_attempt_advance(attempt);
    else if (fanqi_attempt_get_stage(attempt) == FANQI_ATTEMPT_REFUTING)
      g_main_context_iteration(NULL, TRUE);
    else
      return fanqi_attempt_get_stage(attempt);
  }
}

static FanqiAttemptStage
play(Fixture *fixture, const char *text)
{
  FanqiAction action = parse_action(text);

  fanqi_attempt_play(fixture->attempt, &action);
  return settle(fixture->attempt);
}

static gboolean
is_solved(Fixture *fixture)
{
  return fanqi_puzzle_progress_is_solved(fixture->settings, fixture->puzzle);
}

static void
test_whole_line(Fixture *fixture, gconstpointer data)
{
  g_assert_cmpstr(get_prompt(fixture)->heading, ==, "Red to move and win");
  g_assert_cmpint(play(fixture, "b2xb1"), ==, FANQI_ATTEMPT_SOLVING);
  g_assert_cmpint(fanqi_cursor_get_depth(fixture->cursor), ==, 0);

  g_assert_cmpint(play(fixture, "b2-c1"), ==, FANQI_ATTEMPT_SOLVING);
  g_assert_cmpint(fanqi_cursor_get_depth(fixture->cursor), ==, 2);
  g_assert_false(is_solved(fixture));

  g_assert_cmpint(play(fixture, "c1xb1"), ==, FANQI_ATTEMPT_DONE);
  g_assert_cmpstr(get_prompt(fixture)->heading, ==, "Solved");
  g_assert_true(is_solved(fixture));
  g_assert_true(g_pattern_match_simple("*Puzzle rating: * (+*)", get_prompt(fixture)->footnote));
}

static void
test_wrong_action_is_refuted(Fixture *fixture, gconstpointer data)
{
  play(fixture, "b2-c1");
  g_assert_cmpint(play(fixture, "c1-d1"), ==, FANQI_ATTEMPT_REFUTED);
  g_assert_cmpstr(get_prompt(fixture)->heading, ==, "Not This One");
  g_assert_cmpint(fanqi_cursor_get_depth(fixture->cursor), >=, 4);

  fanqi_attempt_try_again(fixture->attempt);
  g_assert_cmpint(fanqi_cursor_get_depth(fixture->cursor), ==, 2);
  g_assert_cmpint(play(fixture, "c1xb1"), ==, FANQI_ATTEMPT_DONE);
  g_assert_false(fanqi_attempt_is_clean(fixture->attempt));
  g_assert_true(g_pattern_match_simple("*Puzzle rating: * (-*)", get_prompt(fixture)->footnote));
  g_assert_false(is_solved(fixture));
}

static void
test_hint_shows_the_piece_first(Fixture *fixture, gconstpointer data)
{
  g_assert_false(get_prompt(fixture)->highlights || get_prompt(fixture)->has_arrow);
  fanqi_attempt_hint(fixture->attempt);
  g_assert_true(get_prompt(fixture)->highlights && !get_prompt(fixture)->has_arrow);
  g_assert_cmpstr(get_prompt(fixture)->heading, ==, "Look at the piece on b2");
  fanqi_attempt_hint(fixture->attempt);
  g_assert_true(get_prompt(fixture)->has_arrow);
  g_assert_nonnull(strstr(get_prompt(fixture)->heading, "c1"));

  play(fixture, "b2-c1");
  g_assert_false(get_prompt(fixture)->highlights || get_prompt(fixture)->has_arrow);
  play(fixture, "c1xb1");
  g_assert_false(is_solved(fixture));
}

static void
test_reveal_while_refuting(Fixture *fixture, gconstpointer data)
{
  FanqiAction wrong = parse_action("b2-a3");
  g_autoptr(FanqiState) end =
      fanqi_exercise_play(fixture->puzzle->exercise, fixture->puzzle->exercise->length);

  fanqi_attempt_play(fixture->attempt, &wrong);
  fanqi_attempt_reveal(fixture->attempt);
  g_assert_cmpint(settle(fixture->attempt), ==, FANQI_ATTEMPT_DONE);
  g_assert_true(fanqi_state_equal(fanqi_cursor_get_state(fixture->cursor), end));
  g_assert_false(is_solved(fixture));
}

static void
test_every_puzzle_can_be_solved(Fixture *fixture, gconstpointer data)
{
  for (int variant = 0; fanqi_variant_get_preset(variant); variant++) {
    GPtrArray *puzzles = fanqi_puzzles_get(fanqi_variant_get_preset(variant));

    for (guint i = 0; i < puzzles->len; i++) {
      FanqiPuzzle *puzzle = puzzles->pdata[i];

      begin(fixture, puzzle);
      while (settle(fixture->attempt) == FANQI_ATTEMPT_SOLVING) {
        FanqiAction answer = fanqi_attempt_get_answer(fixture->attempt);

        fanqi_attempt_play(fixture->attempt, &answer);
      }
      g_assert_cmpint(fanqi_cursor_get_depth(fixture->cursor), ==, puzzle->exercise->length);
      g_assert_true(fanqi_puzzle_progress_is_solved(fixture->settings, puzzle));
      g_assert_cmpstr(get_prompt(fixture)->detail, !=, "");
      g_settings_reset(fixture->settings, "solved-puzzles");
    }
  }
}

/* Solves the series' next puzzle, or looks at its solution. */
static void
try_next(Fixture *fixture, gboolean solve)
{
  FanqiState *reached = fixture->series->exercise ? fanqi_cursor_get_state(fixture->cursor) : NULL;

  g_clear_object(&fixture->attempt);
  fanqi_series_advance(fixture->series, reached);
  fixture->attempt = fanqi_attempt_new(fixture->series, fixture->cursor);
  if (!solve)
    fanqi_attempt_reveal(fixture->attempt);
  while (settle(fixture->attempt) == FANQI_ATTEMPT_SOLVING) {
    FanqiAction answer = fanqi_attempt_get_answer(fixture->attempt);

    fanqi_attempt_play(fixture->attempt, &answer);
  }
}

static void
test_streak_and_due(Fixture *fixture, gconstpointer data)
{
  const FanqiVariant *variant = fanqi_variant_find("junqi");
  GPtrArray *puzzles = fanqi_puzzles_get(variant);
  g_autoptr(GDateTime) today = g_date_time_new_now_local();
  g_autoptr(GDateTime) later = g_date_time_add_days(today, 2);
  g_autoptr(GPtrArray) due = NULL;
  guint place = 0;

  fanqi_series_free(fixture->series);
  fixture->series = fanqi_puzzle_series_new_streak(fixture->settings, variant);
  for (int i = 0; i < 45; i++) {
    try_next(fixture, TRUE);
    g_assert_false(fixture->series->can_skip);
    /* The set goes from easy to hard, and so do the first 40. */
    while (i < 40 &&
           ((FanqiPuzzle *)puzzles->pdata[place++])->exercise != fixture->series->exercise)
      g_assert_cmpuint(place, <, puzzles->len);
  }
  g_settings_reset(fixture->settings, "solved-puzzles");
  try_next(fixture, FALSE);
  g_assert_cmpstr(fixture->series->title, ==, "Streak Ended at 45");

  due = fanqi_puzzle_progress_get_due(fixture->settings, puzzles, later);
  g_assert_cmpuint(due->len, ==, 1);
  g_assert_true(((FanqiPuzzle *)due->pdata[0])->exercise == fixture->series->exercise);
  fanqi_puzzle_progress_add(fixture->settings, due->pdata[0], FALSE, later);
  g_ptr_array_unref(due);
  due = fanqi_puzzle_progress_get_due(fixture->settings, puzzles, later);
  g_assert_cmpuint(due->len, ==, 0);

  try_next(fixture, TRUE);
  g_assert_cmpstr(fixture->series->title, ==, "Streak: 1");
  g_assert_cmpstr(fixture->series->subtitle, ==, "Best streak: 45");
}

static void
add(const char *path, void (*test)(Fixture *, gconstpointer))
{
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

void
add_attempt_tests(void)
{
  add("/attempt/whole-line", test_whole_line);
  add("/attempt/wrong-action-is-refuted", test_wrong_action_is_refuted);
  add("/attempt/hint-shows-the-piece-first", test_hint_shows_the_piece_first);
  add("/attempt/reveal-while-refuting", test_reveal_while_refuting);
  add("/attempt/streak-and-due", test_streak_and_due);
  add("/attempt/every-puzzle-can-be-solved", test_every_puzzle_can_be_solved);
}
