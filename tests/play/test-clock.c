/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-sleep-watcher.h"
#include "fixture.h"

#define assert_time_left(f, span)                                                                  \
  g_assert_cmpint(fanqi_session_get_time_left((f)->session), ==, span)
#define assert_pause(f, reason) g_assert_cmpint(fanqi_session_get_pause((f)->session), ==, reason)

static void
test_countdown(Fixture *f, gconstpointer data)
{
  fanqi_session_new_game(f->session, NULL, NULL, 10);
  advance(60 * SECONDS);
  assert_time_left(f, 10 * SECONDS);
  g_assert_false(has_timer());

  play(f, "a1");
  for (int i = 0; i < 99; i++)
    advance(100 * MS);
  fixture_expect_log(f, "9 8 7 6 5 4 3 2 1 ");
  assert_time_left(f, 100 * MS);
  g_assert_cmpint(fanqi_session_get_seconds_left(f->session), ==, 1);
  advance(100 * MS - 1);
  g_assert_cmpint(count_turns(f), ==, 1);
  advance(1);
  g_assert_true(fanqi_game_get_turn(game_of(f), 1)->timed_out);
  assert_time_left(f, 10 * SECONDS);
}

static void
test_changing_the_clock(Fixture *f, gconstpointer data)
{
  play(f, "a1");
  assert_time_left(f, -1);
  g_assert_false(has_timer());
  fanqi_session_set_clock(f->session, 30);
  advance(4 * SECONDS);
  fanqi_session_set_clock(f->session, 30);
  assert_time_left(f, 26 * SECONDS);
  g_assert_true(has_timer());
  fanqi_session_set_clock(f->session, 0);
  g_assert_false(has_timer());
}

static void
test_pause(Fixture *f, gconstpointer data)
{
  FanqiAction flip = parse_action("b1");

  fanqi_session_new_game(f->session, NULL, NULL, 10);
  play(f, "a1");
  advance(2500 * MS);
  fanqi_session_pause(f->session, FANQI_PAUSE_ASKED);
  g_assert_false(has_timer());
  advance(3600 * SECONDS);
  g_assert_cmpint(fanqi_session_play(f->session, &flip, NULL), ==, FANQI_DENIAL_PAUSED);
  fanqi_session_resume(f->session);
  assert_time_left(f, 7500 * MS);
  advance(499 * MS);
  fixture_expect_log(f, "8 ");
  advance(1 * MS);
  fixture_expect_log(f, "7 ");
}

static void
test_animations_cost_no_time(Fixture *f, gconstpointer data)
{
  fanqi_session_new_game(f->session, NULL, NULL, 10);
  g_signal_connect_swapped(fanqi_session_get_board(f->session), "played",
                           G_CALLBACK(fanqi_session_hold), f->session);
  play(f, "a1");
  advance(20 * SECONDS);
  play(f, "b1");
  fanqi_session_release(f->session);
  advance(20 * SECONDS);
  g_assert_false(has_timer());
  assert_time_left(f, 10 * SECONDS);

  /* A hold and a pause end apart. */
  fanqi_session_pause(f->session, FANQI_PAUSE_ASKED);
  fanqi_session_release(f->session);
  g_assert_false(fanqi_session_is_clock_running(f->session));
  fanqi_session_resume(f->session);
  advance(3 * SECONDS);
  assert_time_left(f, 7 * SECONDS);
}

static void
test_computer_is_paced_and_paused(Fixture *f, gconstpointer data)
{
  fanqi_session_new_game(f->session, NULL, "floyd", 10);
  play(f, "a1");
  wait_for_reply(f);
  advance(500 * MS);
  assert_time_left(f, 9500 * MS);
  fanqi_session_pause(f->session, FANQI_PAUSE_ASKED);
  g_assert_false(has_timer());
  advance(60 * SECONDS);
  fanqi_session_resume(f->session);
  fanqi_session_hold(f->session);
  advance(60 * SECONDS);
  fanqi_session_release(f->session);
  advance(299 * MS);
  g_assert_cmpint(count_turns(f), ==, 1);
  advance(1 * MS);
  g_assert_cmpint(count_turns(f), ==, 2);

  fanqi_session_set_clock(f->session, 0);
  g_assert_false(has_timer());
}

static void
test_computer_runs_out_of_time(Fixture *f, gconstpointer data)
{
  fanqi_session_new_game(f->session, NULL, "floyd", 10);
  fanqi_session_set_pace(f->session, 20000);
  for (int round = 0; round < 3; round++) {
    play_any(f);
    wait_for_reply(f);
    advance(10 * SECONDS);
    g_assert_true(fanqi_game_get_turn(game_of(f), 2 * round + 1)->timed_out);
    assert_pause(f, FANQI_PAUSE_NONE);
  }
}

static void
test_idle_person(Fixture *f, gconstpointer data)
{
  fanqi_session_new_game(f->session, "floyd", NULL, 10);
  let_computer_act(f);
  advance(10 * SECONDS);
  let_computer_act(f);
  play_any(f);

  for (int round = 0; round < 2; round++) {
    let_computer_act(f);
    advance(10 * SECONDS);
    assert_pause(f, FANQI_PAUSE_NONE);
    let_computer_act(f);
    advance(10 * SECONDS);
    assert_pause(f, FANQI_PAUSE_IDLE);
    g_assert_false(has_timer());
    fanqi_session_resume(f->session);
  }
}

static void
test_auto_pause(Fixture *f, gconstpointer data)
{
  play(f, "a1");
  fanqi_session_auto_pause(f->session, FANQI_PAUSE_FOCUS);
  assert_pause(f, FANQI_PAUSE_NONE);

  fanqi_session_new_game(f->session, "floyd", "floyd", 10);
  let_computer_act(f);
  fanqi_session_auto_pause(f->session, FANQI_PAUSE_FOCUS);
  assert_pause(f, FANQI_PAUSE_NONE);

  fanqi_session_new_game(f->session, NULL, NULL, 10);
  fanqi_session_auto_pause(f->session, FANQI_PAUSE_FOCUS);
  assert_pause(f, FANQI_PAUSE_NONE);
  play(f, "a1");
  fanqi_session_auto_pause(f->session, FANQI_PAUSE_FOCUS);
  fanqi_session_auto_pause(f->session, FANQI_PAUSE_DIALOG);
  assert_pause(f, FANQI_PAUSE_FOCUS);

  fanqi_session_resign(f->session);
  fanqi_session_pause(f->session, FANQI_PAUSE_ASKED);
  assert_pause(f, FANQI_PAUSE_NONE);
  assert_time_left(f, -1);
  g_assert_false(has_timer());
}

static GDBusConnection *
mock_logind(const char *address)
{
  GDBusConnection *bus =
      g_dbus_connection_new_for_address_sync(address,
                                             G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                 G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                             NULL, NULL, NULL);
  g_autoptr(GVariant) reply = g_dbus_connection_call_sync(
      bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus", "RequestName",
      g_variant_new("(su)", "org.freedesktop.login1", 0), NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL,
      NULL);

  g_assert_nonnull(reply);
  return bus;
}

static void
test_sleep(Fixture *f, gconstpointer data)
{
  g_autoptr(GTestDBus) daemon = g_test_dbus_new(G_TEST_DBUS_NONE);
  g_autoptr(GDBusConnection) logind = NULL;
  g_autoptr(FanqiSleepWatcher) watcher = NULL;

  g_test_dbus_up(daemon);
  g_setenv("DBUS_SYSTEM_BUS_ADDRESS", g_test_dbus_get_bus_address(daemon), TRUE);
  logind = mock_logind(g_test_dbus_get_bus_address(daemon));
  watcher = fanqi_sleep_watcher_new(f->session);
  fanqi_session_new_game(f->session, NULL, NULL, 10);
  play(f, "a1");

  /* There is no telling when the watcher has subscribed. */
  while (fanqi_session_get_pause(f->session) == FANQI_PAUSE_NONE) {
    g_dbus_connection_emit_signal(logind, NULL, "/org/freedesktop/login1",
                                  "org.freedesktop.login1.Manager", "PrepareForSleep",
                                  g_variant_new("(b)", TRUE), NULL);
    g_usleep(10 * MS);
    advance(0);
  }
  assert_pause(f, FANQI_PAUSE_SLEEP);
  g_test_dbus_down(daemon);
  advance(0);
}

static void
test_no_system_bus(Fixture *f, gconstpointer data)
{
  g_autofree char *address = g_strdup_printf("unix:path=%s/no-bus", g_get_home_dir());
  g_autoptr(FanqiSleepWatcher) watcher = NULL;

  g_setenv("DBUS_SYSTEM_BUS_ADDRESS", address, TRUE);
  watcher = fanqi_sleep_watcher_new(f->session);
  fanqi_session_new_game(f->session, NULL, NULL, 10);
  play(f, "a1");
  for (int i = 0; i < 5; i++) {
    g_usleep(20 * MS);
    advance(1 * SECONDS);
  }
  assert_time_left(f, 5 * SECONDS);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  fixture_add("/clock/countdown", test_countdown);
  fixture_add("/clock/changing-the-clock", test_changing_the_clock);
  fixture_add("/clock/pause", test_pause);
  fixture_add("/clock/animations-cost-no-time", test_animations_cost_no_time);
  fixture_add("/clock/computer-is-paced-and-paused", test_computer_is_paced_and_paused);
  fixture_add("/clock/computer-runs-out-of-time", test_computer_runs_out_of_time);
  fixture_add("/clock/idle-person", test_idle_person);
  fixture_add("/clock/auto-pause", test_auto_pause);
  fixture_add("/clock/no-system-bus", test_no_system_bus);
  fixture_add("/clock/sleep", test_sleep);
  return g_test_run();
}
