/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-statistics.h"
#include "fixture.h"

#include <string.h>
#include <time.h>

/* "RESULT/TURNS" for each game, with "*" if it is assisted. */
static void
assert_list(Fixture *f, const char *expected)
{
  g_autoptr(GString) list = g_string_new(NULL);

  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(f->library)); i++) {
    g_autoptr(FanqiSummary) summary = g_list_model_get_item(G_LIST_MODEL(f->library), i);
    g_autofree char *result = fanqi_words_result(fanqi_summary_get_outcome(summary));

    g_string_append_printf(list, "%s/%d%s ", fanqi_summary_is_damaged(summary) ? "Damaged" : result,
                           fanqi_summary_get_n_turns(summary),
                           fanqi_summary_get_assists(summary) ? "*" : "");
  }
  g_assert_cmpstr(list->str, ==, expected);
}

static void
test_order_and_index(Fixture *f, gconstpointer data)
{
  static const char expected[] = "Unfinished/0 floyd wins/0* Draw/0 You win/0 ";
  g_autofree char *index = g_build_filename(g_get_user_cache_dir(), "fanqi", "games.index", NULL);
  g_autoptr(GAsyncResult) result = NULL;
  g_autofree char *text = NULL;

  add_games(f, "floyd", "WD");
  assert_list(f, "");
  fanqi_library_load_async(f->library, NULL, store_result, &result);
  add_games(f, "floyd", "l");
  wait_for_result(&result);
  add_games(f, "floyd", "U");
  assert_list(f, expected);

  load_library(f->library);
  text = read_text(index);
  for (gssize size = (gssize)strlen(text); size >= 0; size -= 3) {
    text[size] = '\0';
    write_text(index, text);
    load_library(f->library);
    assert_list(f, expected);
  }
}

static void
test_versions_of_a_game(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) game = make_game(POCKET, 1, 10);
  g_autoptr(FanqiGame) longer = make_game(POCKET, 1, 20);

  fanqi_game_set_id(longer, fanqi_game_get_id(game));
  fanqi_game_set_date(longer, fanqi_game_get_date(game));
  load_library(f->library);
  add_game(f, game);
  add_game(f, longer);
  add_game(f, game);
  assert_list(f, "Unfinished/20 ");

  fanqi_game_end(longer, FANQI_ENDING_RESIGNATION, 1);
  add_game(f, longer);
  add_game(f, longer);
  assert_list(f, "Player 2 wins/20 ");

  fanqi_game_end(game, FANQI_ENDING_RESIGNATION, 0);
  add_game(f, game);
  load_library(f->library);
  assert_list(f, "Player 1 wins/10* Player 2 wins/20 ");
}

static void
test_damaged_and_deleted(Fixture *f, gconstpointer data)
{
  g_autofree char *path = games_path("game.fanqi");
  g_autofree char *other = games_path("notes.txt");
  g_autofree char *sample = read_data("v1.fanqi");
  g_autofree char *text = NULL;
  g_autoptr(FanqiSummary) summary = NULL;
  g_autoptr(FanqiSummary) unchanged = NULL;

  write_text(path, sample);
  write_text(other, sample);
  load_library(f->library);
  assert_list(f, "You win/7* ");
  write_text(path, "Fanqi game 1\n");
  load_library(f->library);
  assert_list(f, "Damaged/0 ");

  summary = g_list_model_get_item(G_LIST_MODEL(f->library), 0);
  load_library(f->library);
  unchanged = g_list_model_get_item(G_LIST_MODEL(f->library), 0);
  g_assert_true(unchanged == summary);

  delete_game(f, summary);
  g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
  assert_list(f, "");
  put_back(f, summary);
  assert_list(f, "Damaged/0 ");
  text = read_text(path);
  g_assert_cmpstr(text, ==, "Fanqi game 1\n");
}

/* Since the last call. With NULL it only starts the watch. */
static void
report_time(const char *what)
{
  static clock_t start;

  if (what)
    g_test_message("%s: %.1f ms, with %.1f ms of CPU time", what, g_test_timer_elapsed() * 1000,
                   (double)(clock() - start) * 1000 / CLOCKS_PER_SEC);
  start = clock();
  g_test_timer_start();
}

static void
measure_ten_thousand(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiStatistics) all = NULL;

  for (guint32 seed = 0; seed < 10000; seed++) {
    g_autoptr(FanqiGame) game = make_game(POCKET, seed, G_MAXINT);
    g_autofree char *name = g_strdup_printf("%016x.fanqi", seed);
    g_autofree char *path = games_path(name);
    g_autofree char *text = NULL;

    fanqi_game_set_player(game, 1, "floyd", "Classic");
    text = fanqi_record_to_string(game);
    write_text(path, text);
  }

  report_time(NULL);
  load_library(f->library);
  report_time("Loading with no index");
  load_library(f->library);
  report_time("Loading with the index");
  all = fanqi_statistics_new(f->library, POCKET);
  report_time("Statistics");
  add_games(f, "floyd", "W");
  report_time("Adding a game");
  g_assert_cmpuint(g_list_model_get_n_items(G_LIST_MODEL(f->library)), ==, 10001);
}

void
add_library_tests(void)
{
  fixture_add("/library/order-and-index", test_order_and_index);
  fixture_add("/library/versions-of-a-game", test_versions_of_a_game);
  fixture_add("/library/damaged-and-deleted", test_damaged_and_deleted);
  if (g_test_perf())
    fixture_add("/library/ten-thousand", measure_ten_thousand);
}
