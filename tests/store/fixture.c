/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"

static gint64 fake_time = G_TIME_SPAN_HOUR;

static gint64
get_fake_time(void)
{
  return fake_time;
}

void
advance(int milliseconds)
{
  fake_time += milliseconds * G_TIME_SPAN_MILLISECOND;
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

static void
on_problem(Fixture *fixture, const char *message)
{
  fixture->n_problems++;
  g_free(fixture->problem);
  fixture->problem = g_strdup(message);
}

static void
quit(Fixture *fixture)
{
  g_clear_object(&fixture->autosave);
  g_clear_object(&fixture->referee);
  g_clear_object(&fixture->library);
  advance(0);
}

gboolean
fixture_launch(Fixture *fixture)
{
  quit(fixture);
  fixture->library = fanqi_library_new();
  fixture->referee = fanqi_referee_new(fixture->catalog, get_fake_time);
  fixture->autosave = fanqi_autosave_new(fixture->referee, fixture->library);
  g_signal_connect_swapped(fixture->autosave, "problem", G_CALLBACK(on_problem), fixture);
  return fanqi_autosave_restore(fixture->autosave);
}

/* GLib drops these for each test without freeing them, which LeakSanitizer would blame on us. */
static void
keep_folder_names_reachable(void)
{
  static GSList *kept;
  const void *names[] = {
    g_get_home_dir(),           g_get_user_cache_dir(),   g_get_user_config_dir(),
    g_get_user_data_dir(),      g_get_user_state_dir(),   g_get_user_runtime_dir(),
    g_get_system_config_dirs(), g_get_system_data_dirs(),
  };

  kept = g_slist_prepend(kept, g_memdup2(names, sizeof names));
}

void
fixture_set_up(Fixture *fixture, gconstpointer data)
{
  keep_folder_names_reachable();
  *fixture = (Fixture){ fanqi_catalog_new(), fanqi_library_new() };
}

void
fixture_tear_down(Fixture *fixture, gconstpointer data)
{
  quit(fixture);
  g_object_unref(fixture->catalog);
  g_free(fixture->problem);
}

void
fixture_add(const char *path, void (*test)(Fixture *fixture, gconstpointer data))
{
  g_test_add(path, Fixture, NULL, fixture_set_up, test, fixture_tear_down);
}

guint
load_library(FanqiLibrary *library)
{
  g_autoptr(GAsyncResult) result = NULL;

  fanqi_library_flush(library);
  fanqi_library_load_async(library, NULL, store_result, &result);
  g_assert_true(fanqi_library_load_finish(library, wait_for_result(&result), NULL));
  return g_list_model_get_n_items(G_LIST_MODEL(library));
}

char *
games_path(const char *name)
{
  return g_build_filename(g_get_user_data_dir(), "fanqi", "games", name, NULL);
}

FanqiGame *
make_result(const char *plugin, char result)
{
  static gint64 next_date = 1798191000;
  FanqiGame *game = fanqi_game_new(POCKET);
  char upper = g_ascii_toupper(result);
  int computer = (int)(next_date % 2);
  int winner = upper == 'L' ? computer : fanqi_seat_get_other(computer);

  fanqi_game_set_date(game, next_date++);
  fanqi_game_set_player(game, computer, plugin, NULL);
  fanqi_game_add_assists(game, upper == result ? FANQI_ASSIST_NONE : FANQI_ASSIST_HINT);
  if (upper != 'U')
    fanqi_game_end(game, FANQI_ENDING_PROVED, upper == 'D' ? FANQI_NO_SEAT : winner);
  return game;
}

void
add_game(Fixture *fixture, FanqiGame *game)
{
  fanqi_library_store(fixture->library, game);
  g_assert_true(fanqi_library_flush(fixture->library));
}

void
delete_game(Fixture *fixture, FanqiSummary *summary)
{
  g_autoptr(GAsyncResult) result = NULL;

  fanqi_library_delete_async(fixture->library, summary, store_result, &result);
  g_assert_true(fanqi_library_delete_finish(fixture->library, wait_for_result(&result), NULL));
}

void
put_back(Fixture *fixture, FanqiSummary *summary)
{
  g_autoptr(GAsyncResult) result = NULL;

  fanqi_library_put_back_async(fixture->library, summary, store_result, &result);
  g_assert_true(fanqi_library_put_back_finish(fixture->library, wait_for_result(&result), NULL));
}

void
add_games(Fixture *fixture, const char *plugin, const char *results)
{
  for (; *results; results++) {
    g_autoptr(FanqiGame) game = make_result(plugin, *results);

    add_game(fixture, game);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add_autosave_tests();
  add_library_tests();
  add_notes_tests();
  add_statistics_tests();
  return g_test_run();
}
