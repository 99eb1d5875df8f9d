/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

static guint
count_games(Fixture *f)
{
  load_library(f->library);
  return g_list_model_get_n_items(G_LIST_MODEL(f->library));
}

static void
test_quit_and_resume(Fixture *f, gconstpointer data)
{
  g_autofree char *quick = state_path("autosave.new");
  g_autoptr(FanqiGame) before = NULL;

  g_assert_false(fixture_launch(f));
  fanqi_session_new_game(f->session, NULL, "floyd", 30);
  for (int i = 0; i < 2; i++) {
    play_any(f);
    let_computer_act(f);
  }
  fanqi_session_undo(f->session);
  advance(4200 * MS);
  before = fanqi_game_copy(game_of(f));
  fanqi_autosave_flush(f->autosave);
  g_assert_false(g_file_test(quick, G_FILE_TEST_EXISTS));

  g_assert_true(fixture_launch(f));
  assert_same_game(game_of(f), before);
  g_assert_cmpint(fanqi_session_get_pause(f->session), ==, FANQI_PAUSE_RESTORED);
  g_assert_cmpint(fanqi_session_get_time_left(f->session), ==, 25800 * MS);
  fanqi_session_redo(f->session);
  g_assert_cmpint(count_turns(f), ==, 4);
  g_assert_cmpuint(count_games(f), ==, 0);
}

static void
test_version_1(Fixture *f, gconstpointer data)
{
  g_autofree char *path = state_path("autosave");
  g_autofree char *text = read_data("v1.autosave");

  write_text(path, text);
  g_assert_true(fixture_launch(f));
  g_assert_cmpint(count_turns(f), ==, 4);
  g_assert_cmpint(fanqi_session_get_time_left(f->session), ==, 7300 * MS);
  g_assert_cmpint(fanqi_game_get_n_turns(fanqi_session_get_future(f->session)), ==, 7);
  g_assert_cmpuint(count_games(f), ==, 1);
  fixture_expect_log(f, "");
}

/* The main loop never runs here, so the durable copy falls behind as on a slow disk. */
static void
test_kill(Fixture *f, gconstpointer data)
{
  g_autofree char *quick = state_path("autosave.new");
  g_autofree char *durable = state_path("autosave");
  g_autofree char *left_by_kill = NULL;
  g_autofree char *older = read_data("v1.autosave");
  g_autoptr(FanqiGame) before = NULL;

  fixture_launch(f);
  for (int i = 0; i < 5; i++)
    play_any(f);
  before = fanqi_game_copy(game_of(f));
  left_by_kill = read_text(quick);
  fixture_launch(f);

  write_text(durable, older);
  write_text(quick, left_by_kill);
  g_assert_true(fixture_launch(f));
  assert_same_game(game_of(f), before);
}

static void
test_power_cut(Fixture *f, gconstpointer data)
{
  g_autofree char *quick = state_path("autosave.new");

  fixture_launch(f);
  play(f, "a1");
  fixture_launch(f);
  write_text(quick, "");
  g_assert_true(fixture_launch(f));
  g_assert_cmpint(count_turns(f), ==, 1);
  fixture_expect_log(f, "problem ");
}

static void
assert_set_aside(Fixture *f, const char *text)
{
  g_autofree char *path = state_path("autosave");
  g_auto(GStrv) parts = NULL;
  g_autofree char *kept = NULL;

  write_text(path, text);
  g_assert_false(fixture_launch(f));
  fixture_expect_log(f, "problem ");
  parts = g_strsplit(strstr(f->message, "“") + strlen("“"), "”", 2);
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
  assert_set_aside(f, "Fanqi autosave 2\nanything\n");
  g_assert_nonnull(strstr(f->message, "newer version"));
}

static void
test_full_disk(Fixture *f, gconstpointer data)
{
  struct rlimit normal;

  fixture_launch(f);
  play(f, "a1");
  fanqi_autosave_flush(f->autosave);

  /* Nothing may be printed under the limit, as the output could be a file. */
  g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &normal), ==, 0);
  g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &(struct rlimit){ 100, normal.rlim_max }), ==, 0);
  for (int i = 0; i < 4; i++)
    play_any(f);
  fanqi_session_resign(f->session);
  fanqi_autosave_flush(f->autosave);
  fixture_launch(f);
  g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &normal), ==, 0);

  fixture_expect_log(f, "problem ended ");
  g_assert_cmpint(count_turns(f), ==, 1);
}

static void
test_unwritable_library(Fixture *f, gconstpointer data)
{
  g_autofree char *obstacle = g_build_filename(g_get_user_data_dir(), "fanqi", "games", NULL);

  write_text(obstacle, "");
  fixture_launch(f);
  for (int i = 0; i < 2; i++) {
    play(f, "a1");
    fanqi_session_new_game(f->session, NULL, NULL, 0);
  }
  fixture_expect_log(f, "problem ");
  fanqi_autosave_flush(f->autosave);

  g_assert_cmpint(g_unlink(obstacle), ==, 0);
  fixture_launch(f);
  g_assert_cmpuint(count_games(f), ==, 2);
}

static void
test_filing(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) foreign = make_game(1, G_MAXINT);
  g_autoptr(FanqiGame) shelved = NULL;
  g_autoptr(FanqiSummary) summary = NULL;

  fixture_launch(f);
  play(f, "a1");
  shelved = fanqi_game_copy(game_of(f));
  fanqi_session_load(f->session, foreign);
  fanqi_session_load(f->session, shelved);
  g_assert_cmpuint(count_games(f), ==, 1);

  fanqi_session_resign(f->session);
  fanqi_session_undo(f->session);
  fanqi_session_redo(f->session);
  fixture_launch(f);
  g_assert_cmpuint(count_games(f), ==, 1);
  summary = g_list_model_get_item(G_LIST_MODEL(f->library), 0);
  g_assert_cmpint(fanqi_summary_get_outcome(summary)->ending, ==, FANQI_ENDING_RESIGNATION);
  g_assert_false(fanqi_summary_is_assisted(summary));

  /* It is still the game on the board, and must not come back. */
  g_assert_true(fanqi_library_delete(f->library, summary, NULL));
  fixture_launch(f);
  fanqi_session_new_game(f->session, NULL, NULL, 0);
  g_assert_cmpuint(count_games(f), ==, 0);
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
      fanqi_session_new_game(f->session, NULL, NULL, 0);
    g_test_timer_start();
    play_any(f);
    elapsed = g_test_timer_elapsed() * 1000;
    total += elapsed;
    longest = MAX(longest, elapsed);
    for (int wait = 0; wait < 4; wait++) {
      g_usleep(5 * MS);
      advance(0);
    }
  }
  g_test_message("A turn with its save: %.2f ms on average, %.2f ms at most", total / N_TURNS,
                 longest);
  fixture_launch(f);
  g_assert_null(f->message);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  fixture_add("/autosave/quit-and-resume", test_quit_and_resume);
  fixture_add("/autosave/version-1", test_version_1);
  fixture_add("/autosave/kill", test_kill);
  fixture_add("/autosave/power-cut", test_power_cut);
  fixture_add("/autosave/cut-at-every-byte", test_cut_at_every_byte);
  fixture_add("/autosave/newer-version", test_newer_version);
  fixture_add("/autosave/full-disk", test_full_disk);
  fixture_add("/autosave/unwritable-library", test_unwritable_library);
  fixture_add("/autosave/filing", test_filing);
  if (g_test_perf())
    fixture_add("/autosave/cost-of-a-turn", measure_turn);
  return g_test_run();
}
