/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"

#include "fanqi-disk.h"
#include "fanqi-session-private.h"

#include <string.h>

static gint64 fake_time = 1000 * SECONDS;

static gint64
get_fake_time(void)
{
  return fake_time;
}

void
advance(gint64 span)
{
  fake_time += span;
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

gboolean
has_timer(void)
{
  GMainContext *context = g_main_context_default();
  GPollFD descriptor;
  int priority, timeout;

  advance(0);
  g_assert_true(g_main_context_acquire(context));
  g_main_context_prepare(context, &priority);
  g_main_context_query(context, priority, &timeout, &descriptor, 0);
  g_main_context_release(context);
  return timeout >= 0;
}

static void
on_tick(Fixture *fixture, int seconds)
{
  g_string_append_printf(fixture->log, "%d ", seconds);
}

static void
on_ended(Fixture *fixture)
{
  g_string_append(fixture->log, "ended ");
}

static void
on_failed(Fixture *fixture, const char *name, const char *cause, gboolean replaced)
{
  g_string_append_printf(fixture->log, "%s:%s ", name, replaced ? "replaced" : "stuck");
  g_free(fixture->message);
  fixture->message = g_strdup(cause);
}

static void
on_problem(Fixture *fixture, const char *message)
{
  g_string_append(fixture->log, "problem ");
  g_free(fixture->message);
  fixture->message = g_strdup(message);
}

static void
open_session(Fixture *fixture)
{
  fixture->session = fanqi_session_new(fixture->catalog, get_fake_time);
  fixture->library = fanqi_library_new();
  g_signal_connect_swapped(fixture->session, "tick", G_CALLBACK(on_tick), fixture);
  g_signal_connect_swapped(fixture->session, "ended", G_CALLBACK(on_ended), fixture);
  g_signal_connect_swapped(fixture->session, "opponent-failed", G_CALLBACK(on_failed), fixture);
}

static void
unref_and_wait(gpointer object)
{
  gpointer alive = object;

  g_object_add_weak_pointer(object, &alive);
  g_object_unref(object);
  while (alive)
    g_main_context_iteration(NULL, TRUE);
}

void
fixture_stop_saving(Fixture *fixture)
{
  g_clear_pointer(&fixture->autosave, unref_and_wait);
}

static void
close_session(Fixture *fixture)
{
  fixture_stop_saving(fixture);
  g_clear_pointer(&fixture->session, unref_and_wait);
  g_clear_object(&fixture->library);
  advance(0);
}

gboolean
fixture_start_saving(Fixture *fixture)
{
  fixture->autosave = fanqi_autosave_new(fixture->session, fixture->library);
  g_signal_connect_swapped(fixture->autosave, "problem", G_CALLBACK(on_problem), fixture);
  return fanqi_autosave_restore(fixture->autosave);
}

gboolean
fixture_launch(Fixture *fixture)
{
  close_session(fixture);
  open_session(fixture);
  return fixture_start_saving(fixture);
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

static void
set_up(Fixture *fixture, gconstpointer data)
{
  keep_folder_names_reachable();
  fixture->catalog = fanqi_catalog_new();
  fixture->log = g_string_new(NULL);
  open_session(fixture);
}

static void
tear_down(Fixture *fixture, gconstpointer data)
{
  close_session(fixture);
  g_object_unref(fixture->catalog);
  g_string_free(fixture->log, TRUE);
  g_free(fixture->message);
}

void
fixture_add(const char *path, FixtureFunc test)
{
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

void
fixture_expect_log(Fixture *fixture, const char *expected)
{
  g_assert_cmpstr(fixture->log->str, ==, expected);
  g_string_truncate(fixture->log, 0);
}

void
wait_for_reply(Fixture *fixture)
{
  advance(0);
  while (fixture->session->reply_state == REPLY_AWAITED) {
    g_main_context_iteration(NULL, TRUE);
    advance(0);
  }
}

void
load_library(FanqiLibrary *library)
{
  g_autoptr(GAsyncResult) result = NULL;

  fanqi_library_load_async(library, NULL, store_result, &result);
  g_assert_true(fanqi_library_load_finish(library, wait_for_result(&result), NULL));
}

void
play(Fixture *fixture, const char *text)
{
  FanqiAction action = parse_action(text);

  g_assert_cmpint(fanqi_session_play(fixture->session, &action, NULL), ==, FANQI_DENIAL_NONE);
}

void
play_any(Fixture *fixture)
{
  FanqiAction action = pick_action(fanqi_game_get_position(game_of(fixture)), NULL);

  g_assert_cmpint(fanqi_session_play(fixture->session, &action, NULL), ==, FANQI_DENIAL_NONE);
}

void
let_computer_act(Fixture *fixture)
{
  int before = count_turns(fixture);

  wait_for_reply(fixture);
  advance(800 * MS);
  g_assert_cmpint(count_turns(fixture), ==, before + 1);
}

int
count_turns(Fixture *fixture)
{
  return fanqi_game_get_n_turns(game_of(fixture));
}

char *
read_text(const char *path)
{
  char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

char *
read_data(const char *name)
{
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "game", "data", name, NULL);

  return read_text(path);
}

char *
state_path(const char *name)
{
  return g_build_filename(g_get_user_state_dir(), "fanqi", name, NULL);
}

void
write_text(const char *path, const char *text)
{
  g_assert_true(fanqi_disk_write_quickly(path, text, strlen(text), NULL));
}

void
assert_same_game(FanqiGame *game, FanqiGame *other)
{
  g_autofree char *text = fanqi_record_to_string(game);
  g_autofree char *other_text = fanqi_record_to_string(other);

  g_assert_cmpstr(text, ==, other_text);
  g_assert_true(
      fanqi_position_equal(fanqi_game_get_position(game), fanqi_game_get_position(other)));
}
