/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

static char *
state_path(const char *name)
{
  return g_build_filename(g_get_user_state_dir(), "fanqi", name, NULL);
}

static FanqiGame *
game_of(Fixture *f)
{
  return fanqi_referee_get_game(f->referee);
}

static int
count_turns(Fixture *f)
{
  return fanqi_game_get_n_turns(game_of(f));
}

static gint64
get_milliseconds_left(Fixture *f)
{
  return fanqi_clock_get_time_left(fanqi_referee_get_clock(f->referee)) / G_TIME_SPAN_MILLISECOND;
}

static void
play(Fixture *f, int n_turns)
{
  for (int i = 0; i < n_turns; i++) {
    FanqiAction action = pick_action(fanqi_game_get_state(game_of(f)), NULL);
    int before = count_turns(f);

    g_assert_cmpint(fanqi_referee_play(f->referee, &action, NULL), ==, FANQI_DENIAL_NONE);
    while (count_turns(f) == before)
      g_main_context_iteration(NULL, TRUE);
  }
}

static void
new_game(Fixture *f, const FanqiVariant *variant, int clock)
{
  fanqi_referee_new_game(f->referee, variant, NULL, NULL, fanqi_time_control_per_turn(clock));
}

static gboolean
quit_and_launch(Fixture *f)
{
  fanqi_autosave_flush(f->autosave);
  return fixture_launch(f);
}

static void
launch_with(Fixture *f, const char *fixture)
{
  g_autofree char *path = state_path("autosave");
  g_autofree char *text = read_data(fixture);

  write_text(path, text);
  g_assert_true(fixture_launch(f));
  g_assert_null(f->problem);
}

static int
count_turns_with_redo(FanqiGame *game)
{
  return fanqi_node_get_depth(fanqi_node_get_end(fanqi_game_get_last(game)));
}

static void
test_quit_and_resume(Fixture *f, gconstpointer data)
{
  g_autofree char *quick = state_path("autosave.new");
  g_autofree char *durable = state_path("autosave");
  g_autofree char *text = NULL;
  g_autoptr(FanqiGame) before = NULL;

  g_assert_false(fixture_launch(f));
  new_game(f, fanqi_variant_find("junqi"), 30);
  play(f, 4);
  fanqi_referee_undo(f->referee);
  advance(700);
  before = fanqi_game_copy(game_of(f));
  fanqi_autosave_flush(f->autosave);
  g_assert_false(g_file_test(quick, G_FILE_TEST_EXISTS));
  text = read_text(durable);
  g_assert_null(strstr(text, "Row"));

  g_assert_true(fixture_launch(f));
  assert_same_game(game_of(f), before);
  g_assert_cmpint(fanqi_referee_get_pause(f->referee), ==, FANQI_PAUSE_RESTORED);
  g_assert_cmpint(get_milliseconds_left(f), ==, 29300);
  fanqi_referee_redo(f->referee);
  g_assert_cmpint(count_turns(f), ==, 4);
  g_assert_cmpuint(load_library(f->library), ==, 0);
}

static void
test_version_1(Fixture *f, gconstpointer data)
{
  launch_with(f, "v1.autosave");
  g_assert_cmpint(count_turns(f), ==, 4);
  g_assert_cmpint(get_milliseconds_left(f), ==, 7300);
  g_assert_cmpint(count_turns_with_redo(game_of(f)), ==, 7);
  g_assert_cmpuint(load_library(f->library), ==, 1);

  fanqi_referee_resume(f->referee, FANQI_PAUSE_HIDING);
  g_assert_cmpint(fanqi_referee_play(f->referee, &(FanqiAction){ FANQI_ACTION_FLIP, 20, 20 }, NULL),
                  ==, FANQI_DENIAL_NONE);
  while (count_turns(f) == 4)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(fanqi_game_get_turn(game_of(f), 4)->revealed, ==,
                  fanqi_variant_piece_from_char(fanqi_variant_get_default(), 'a'));
}

static void
test_version_1_with_unfiled_games(Fixture *f, gconstpointer data)
{
  launch_with(f, "v1-unfiled.autosave");
  quit_and_launch(f);
  g_assert_cmpint(count_turns(f), ==, 9);
  g_assert_cmpint(count_turns_with_redo(game_of(f)), ==, 12);
  g_assert_cmpuint(load_library(f->library), ==, 2);
}

static void
test_version_2(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) expected = load_game("v2.autosave");

  launch_with(f, "v2.autosave");
  assert_same_game(game_of(f), expected);
}

static void
test_undone_turns_are_stored(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiSummary) summary = NULL;
  g_autoptr(FanqiGame) stored = NULL;

  fixture_launch(f);
  play(f, 4);
  while (fanqi_referee_can_undo(f->referee))
    fanqi_referee_undo(f->referee);
  new_game(f, POCKET, 0);

  g_assert_cmpuint(load_library(f->library), ==, 1);
  summary = g_list_model_get_item(G_LIST_MODEL(f->library), 0);
  stored = fanqi_library_read(summary);
  g_assert_cmpint(fanqi_game_get_n_turns(stored), ==, 0);
  g_assert_cmpint(count_turns_with_redo(stored), ==, 4);
}

static void
run_two_at_once(Fixture *f, int first_turns, int second_turns)
{
  Fixture second;

  fixture_set_up(&second, NULL);
  fixture_launch(f);
  g_assert_false(fixture_launch(&second));
  new_game(f, POCKET, 0);
  new_game(&second, POCKET, 0);
  play(f, first_turns);
  play(&second, second_turns);
  fanqi_autosave_flush(f->autosave);
  fanqi_autosave_flush(second.autosave);
  fixture_tear_down(&second, NULL);
  g_assert_true(fixture_launch(f));
}

static void
test_two_at_once(Fixture *f, gconstpointer data)
{
  run_two_at_once(f, 3, 0);
  g_assert_cmpint(count_turns(f), ==, 3);
  g_assert_cmpuint(load_library(f->library), ==, 0);

  run_two_at_once(f, 0, 2);
  g_assert_cmpint(count_turns(f), ==, 2);
  g_assert_cmpuint(load_library(f->library), ==, 1);

  run_two_at_once(f, 4, 5);
  g_assert_cmpint(count_turns(f), ==, 4);
  g_assert_cmpuint(load_library(f->library), ==, 3);
}

/* A folder in its place keeps the durable copy behind, as a slow disk would. */
static void
test_kill(Fixture *f, gconstpointer data)
{
  g_autofree char *durable = state_path("autosave");
  g_autofree char *older = read_data("v1.autosave");
  g_autoptr(FanqiGame) before = NULL;

  fixture_launch(f);
  g_assert_cmpint(g_mkdir(durable, 0700), ==, 0);
  play(f, 5);
  before = fanqi_game_copy(game_of(f));
  g_clear_object(&f->autosave);

  g_assert_cmpint(g_rmdir(durable), ==, 0);
  write_text(durable, older);
  g_assert_true(fixture_launch(f));
  assert_same_game(game_of(f), before);
}

static void
test_power_cut(Fixture *f, gconstpointer data)
{
  g_autofree char *quick = state_path("autosave.new");

  fixture_launch(f);
  play(f, 1);
  quit_and_launch(f);
  write_text(quick, "");
  g_assert_true(fixture_launch(f));
  g_assert_cmpint(count_turns(f), ==, 1);
  g_assert_cmpint(f->n_problems, ==, 1);
}

static void
assert_set_aside(Fixture *f, const char *text)
{
  g_autofree char *path = state_path("autosave");
  g_auto(GStrv) parts = NULL;
  g_autofree char *kept = NULL;

  write_text(path, text);
  f->n_problems = 0;
  g_assert_false(fixture_launch(f));
  g_assert_cmpint(f->n_problems, ==, 1);
  parts = g_strsplit(strstr(f->problem, "“") + strlen("“"), "”", 2);
  kept = read_text(parts[0]);
  g_assert_cmpstr(kept, ==, text);
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
  g_assert_cmpint(g_unlink(parts[0]), ==, 0);
}

static void
test_cut_at_every_byte(Fixture *f, gconstpointer data)
{
  g_autofree char *text = read_data("v1.autosave");

  for (gsize size = 0; size < strlen(text) - 1; size++) {
    g_autofree char *cut = g_strndup(text, size);

    assert_set_aside(f, cut);
  }
}

static void
test_newer_version(Fixture *f, gconstpointer data)
{
  assert_set_aside(f, "Fanqi autosave 3\nanything\n");
  g_assert_nonnull(strstr(f->problem, "newer version"));
}

static void
test_full_disk(Fixture *f, gconstpointer data)
{
  struct rlimit normal;

  fixture_launch(f);
  play(f, 1);
  fanqi_autosave_flush(f->autosave);

  /* Nothing may be printed under the limit, as the output could be a file. */
  g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &normal), ==, 0);
  g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 100, normal.rlim_max }), ==, 0);
  play(f, 4);
  fanqi_referee_resign(f->referee);
  quit_and_launch(f);
  g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &normal), ==, 0);

  g_assert_cmpint(f->n_problems, ==, 1);
  g_assert_cmpint(count_turns(f), ==, 1);
}

static void
test_unwritable_library(Fixture *f, gconstpointer data)
{
  g_autofree char *obstacle = g_build_filename(g_get_user_data_dir(), "fanqi", "games", NULL);

  write_text(obstacle, "");
  fixture_launch(f);
  for (int i = 0; i < 2; i++) {
    play(f, 1);
    new_game(f, POCKET, 0);
  }
  fanqi_autosave_flush(f->autosave);
  g_assert_cmpint(f->n_problems, ==, 1);

  g_assert_cmpint(g_unlink(obstacle), ==, 0);
  fixture_launch(f);
  g_assert_cmpuint(load_library(f->library), ==, 2);
}

static void
test_filing(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) foreign = make_game(POCKET, 1, G_MAXINT);
  g_autoptr(FanqiGame) shelved = NULL;
  g_autoptr(FanqiSummary) summary = NULL;

  fixture_launch(f);
  play(f, 1);
  shelved = fanqi_game_copy(game_of(f));
  fanqi_referee_load(f->referee, foreign);
  fanqi_referee_load(f->referee, shelved);
  g_assert_cmpuint(load_library(f->library), ==, 1);

  fanqi_referee_resume(f->referee, FANQI_PAUSE_HIDING);
  fanqi_referee_resign(f->referee);
  fanqi_referee_undo(f->referee);
  fanqi_referee_redo(f->referee);
  fixture_launch(f);
  g_assert_cmpuint(load_library(f->library), ==, 1);
  summary = g_list_model_get_item(G_LIST_MODEL(f->library), 0);
  g_assert_cmpint(fanqi_summary_get_outcome(summary)->ending, ==, FANQI_ENDING_RESIGNATION);
  g_assert_cmpint(fanqi_summary_get_assists(summary), ==, FANQI_ASSIST_CONTINUED);

  /* It is still the game on the board, and must not come back. */
  delete_game(f, summary);
  fixture_launch(f);
  new_game(f, POCKET, 0);
  g_assert_cmpuint(load_library(f->library), ==, 0);
}

static void
measure_turn(Fixture *f, gconstpointer data)
{
  enum {
    N_TURNS = 500
  };
  double total = 0, longest = 0;

  fixture_launch(f);
  for (int i = 0; i < N_TURNS; i++) {
    double elapsed;

    if (fanqi_game_is_over(game_of(f)))
      new_game(f, POCKET, 0);
    g_test_timer_start();
    play(f, 1);
    elapsed = g_test_timer_elapsed() * 1000;
    total += elapsed;
    longest = MAX(longest, elapsed);
    for (int wait = 0; wait < 4; wait++) {
      g_usleep(5 * G_TIME_SPAN_MILLISECOND);
      advance(0);
    }
  }
  g_test_message("A turn with its save: %.2f ms on average, %.2f ms at most", total / N_TURNS,
                 longest);
  fixture_launch(f);
  g_assert_null(f->problem);
}

void
add_autosave_tests(void)
{
  fixture_add("/autosave/quit-and-resume", test_quit_and_resume);
  fixture_add("/autosave/version-1", test_version_1);
  fixture_add("/autosave/version-1-with-unfiled-games", test_version_1_with_unfiled_games);
  fixture_add("/autosave/version-2", test_version_2);
  fixture_add("/autosave/undone-turns-are-stored", test_undone_turns_are_stored);
  fixture_add("/autosave/two-at-once", test_two_at_once);
  fixture_add("/autosave/kill", test_kill);
  fixture_add("/autosave/power-cut", test_power_cut);
  fixture_add("/autosave/cut-at-every-byte", test_cut_at_every_byte);
  fixture_add("/autosave/newer-version", test_newer_version);
  fixture_add("/autosave/full-disk", test_full_disk);
  fixture_add("/autosave/unwritable-library", test_unwritable_library);
  fixture_add("/autosave/filing", test_filing);
  if (g_test_perf())
    fixture_add("/autosave/cost-of-a-turn", measure_turn);
}
