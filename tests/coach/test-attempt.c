/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-attempt.h"
#include "fanqi-puzzle-progress.h"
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
  FanqiAttempt *attempt;
} Fixture;

static void
set_up(Fixture *fixture, gconstpointer data)
{
  g_autofree char *id = g_compute_checksum_for_string(G_CHECKSUM_SHA256, STATE, -1);
  g_autofree char *row = g_strdup_printf("%.8s\t1000\twin\tproved\tfork\t" STATE "\t" LINE, id);

  fixture->settings = make_settings();
  fixture->cursor = fanqi_cursor_new(NULL);
  fixture->puzzle = fanqi_puzzle_parse(row);
  fixture->attempt = fanqi_attempt_new(fixture->puzzle, fixture->cursor, fixture->settings);
}

static void
tear_down(Fixture *fixture, gconstpointer data)
{
  g_object_unref(fixture->attempt);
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
  g_assert_cmpstr(fanqi_attempt_get_message(fixture->attempt), ==, "Red to move and win");
  g_assert_cmpint(play(fixture, "b2xb1"), ==, FANQI_ATTEMPT_SOLVING);
  g_assert_cmpint(fanqi_cursor_get_depth(fixture->cursor), ==, 0);

  g_assert_cmpint(play(fixture, "b2-c1"), ==, FANQI_ATTEMPT_SOLVING);
  g_assert_cmpint(fanqi_cursor_get_depth(fixture->cursor), ==, 2);
  g_assert_false(is_solved(fixture));

  g_assert_cmpint(play(fixture, "c1xb1"), ==, FANQI_ATTEMPT_DONE);
  g_assert_cmpstr(fanqi_attempt_get_message(fixture->attempt), ==, "Solved");
  g_assert_true(is_solved(fixture));
  g_assert_cmpint(fanqi_attempt_get_rating_change(fixture->attempt), >, 0);
}

static void
test_wrong_action_is_refuted(Fixture *fixture, gconstpointer data)
{
  play(fixture, "b2-c1");
  g_assert_cmpint(play(fixture, "c1-d1"), ==, FANQI_ATTEMPT_REFUTED);
  g_assert_true(g_str_has_prefix(fanqi_attempt_get_message(fixture->attempt), "Wrong: "));
  g_assert_cmpint(fanqi_cursor_get_depth(fixture->cursor), >=, 4);
  g_assert_cmpint(fanqi_attempt_get_rating_change(fixture->attempt), <, 0);

  fanqi_attempt_try_again(fixture->attempt);
  g_assert_cmpint(fanqi_cursor_get_depth(fixture->cursor), ==, 2);
  g_assert_cmpint(play(fixture, "c1xb1"), ==, FANQI_ATTEMPT_DONE);
  g_assert_false(fanqi_attempt_is_clean(fixture->attempt));
  g_assert_false(is_solved(fixture));
}

static void
test_hint_shows_the_piece_first(Fixture *fixture, gconstpointer data)
{
  FanqiAction action;

  g_assert_cmpint(fanqi_attempt_get_hint(fixture->attempt, &action), ==, 0);
  fanqi_attempt_hint(fixture->attempt);
  g_assert_cmpint(fanqi_attempt_get_hint(fixture->attempt, &action), ==, 1);
  g_assert_cmpstr(fanqi_attempt_get_message(fixture->attempt), ==, "Look at the piece on b2");
  fanqi_attempt_hint(fixture->attempt);
  g_assert_cmpint(fanqi_attempt_get_hint(fixture->attempt, &action), ==, 2);
  g_assert_nonnull(strstr(fanqi_attempt_get_message(fixture->attempt), "c1"));

  play(fixture, "b2-c1");
  g_assert_cmpint(fanqi_attempt_get_hint(fixture->attempt, &action), ==, 0);
  play(fixture, "c1xb1");
  g_assert_false(is_solved(fixture));
}

static void
test_reveal_while_refuting(Fixture *fixture, gconstpointer data)
{
  FanqiAction wrong = parse_action("b2-a3");
  g_autoptr(FanqiState) end = fanqi_puzzle_play(fixture->puzzle, fixture->puzzle->line_length);

  fanqi_attempt_play(fixture->attempt, &wrong);
  fanqi_attempt_reveal(fixture->attempt);
  g_assert_cmpint(settle(fixture->attempt), ==, FANQI_ATTEMPT_DONE);
  g_assert_true(fanqi_state_equal(fanqi_cursor_get_state(fixture->cursor), end));
  g_assert_false(is_solved(fixture));
}

static void
test_every_puzzle_can_be_solved(Fixture *fixture, gconstpointer data)
{
  for (int variant = 0; fanqi_variant_get_nth(variant); variant++) {
    GPtrArray *puzzles = fanqi_puzzles_get(fanqi_variant_get_nth(variant));

    for (guint i = 0; i < puzzles->len; i++) {
      FanqiPuzzle *puzzle = puzzles->pdata[i];
      g_autoptr(FanqiAttempt) attempt =
          fanqi_attempt_new(puzzle, fixture->cursor, fixture->settings);

      for (int turn = 0; settle(attempt) == FANQI_ATTEMPT_SOLVING; turn += 2)
        fanqi_attempt_play(attempt, &puzzle->line[turn].answers[0]);
      g_assert_cmpint(fanqi_cursor_get_depth(fixture->cursor), ==, puzzle->line_length);
      g_assert_true(fanqi_puzzle_progress_is_solved(fixture->settings, puzzle));
      g_settings_reset(fixture->settings, "solved-puzzles");
    }
  }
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
  add("/attempt/every-puzzle-can-be-solved", test_every_puzzle_can_be_solved);
}
