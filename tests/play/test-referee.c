/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"
#include "puppets.h"

#include <glib/gstdio.h>

static void
test_denials(Fixture *f, gconstpointer data)
{
  FanqiAction step = parse_action_in(f->variant, "a1-b1");
  FanqiRefusal refusal;

  new_game(f, NULL, "floyd", 0);
  g_assert_cmpint(fanqi_referee_play(f->referee, &step, &refusal), ==, FANQI_DENIAL_RULES);
  g_assert_cmpint(refusal, ==, FANQI_REFUSAL_COLORS_OPEN);
  play(f, "a1");
  g_assert_cmpint(fanqi_referee_play(f->referee, &step, NULL), ==, FANQI_DENIAL_NOT_YOUR_TURN);

  /* It is the person who resigns, though the computer is to act. */
  fanqi_referee_resign(f->referee);
  g_assert_cmpint(fanqi_game_get_winner(game_of(f)), ==, 1);
  g_assert_cmpint(fanqi_referee_play(f->referee, &step, &refusal), ==, FANQI_DENIAL_RULES);
  g_assert_cmpint(refusal, ==, FANQI_REFUSAL_GAME_OVER);
  fixture_expect_log(f, "ended ");
}

static void
test_undo_and_redo(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) before = NULL;

  new_game(f, "floyd", NULL, 0);
  let_computer_act(f);
  g_assert_false(fanqi_referee_can_undo(f->referee));
  for (int i = 0; i < 2; i++) {
    play_any(f);
    let_computer_act(f);
  }
  fanqi_referee_resign(f->referee);
  before = fanqi_game_copy(game_of(f));

  for (int n_turns = 5; n_turns > 0; n_turns -= 2) {
    fanqi_referee_undo(f->referee);
    assert_turns(f, n_turns);
    g_assert_true(fanqi_referee_awaits_person(f->referee));
  }
  g_assert_false(fanqi_referee_can_undo(f->referee));
  for (int i = 0; i < 3; i++)
    fanqi_referee_redo(f->referee);
  g_assert_false(fanqi_referee_can_redo(f->referee));
  fanqi_game_add_assists(before, FANQI_ASSIST_UNDO);
  assert_same_game(game_of(f), before);
}

static void
test_stale_reply(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) game = fanqi_game_new(f->variant);
  g_autoptr(FanqiPlayer) puppet = puppet_new_computer();
  FanqiAction reply = parse_action_in(f->variant, "c1");

  fanqi_referee_start_with(f->referee, game, NULL, puppet, NULL);
  for (int reply_is_in = 0; reply_is_in < 2; reply_is_in++) {
    play(f, "a1");
    if (reply_is_in)
      puppet_act(reply);
    fanqi_referee_undo(f->referee);
    if (!reply_is_in)
      puppet_act(reply);
    advance(10 * SECONDS);
    assert_turns(f, 0);
  }
  play(f, "b1");
  g_assert_false(fanqi_referee_can_redo(f->referee));
  puppet_act(reply);
  let_computer_act(f);

  /* The turn that was undone is still in the game. */
  g_assert_cmpint(fanqi_node_get_n_children(fanqi_game_get_root(game)), ==, 2);
}

static void
test_forced_pass(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiState) start = parse_state("iA.../BC.../...../...../....D - red 0");
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(start);

  fanqi_referee_start_with(f->referee, game, NULL, NULL, NULL);
  play(f, "e1-d1");
  g_assert_false(fanqi_referee_awaits_person(f->referee));
  advance(FANQI_PACE_NORMAL * MS);
  g_assert_cmpint(fanqi_game_get_turn(game, 1)->action.kind, ==, FANQI_ACTION_PASS);
  g_assert_false(fanqi_game_get_turn(game, 1)->timed_out);
  fanqi_referee_undo(f->referee);
  assert_turns(f, 0);
}

static void
test_rematch(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) first = NULL;
  FanqiDeal deals[3];

  new_game(f, NULL, "floyd", 30);
  first = g_object_ref(game_of(f));
  for (int i = 0; i < 3; i++) {
    fanqi_referee_resign(f->referee);
    g_assert_true(fanqi_game_get_deal(game_of(f), &deals[i]));
    fanqi_referee_rematch(f->referee, i == 0);
    g_assert_true(fanqi_game_get_variant(game_of(f)) == f->variant);
    g_assert_cmphex(fanqi_game_get_id(first), !=, fanqi_game_get_id(game_of(f)));
    g_assert_cmpstr(fanqi_game_get_name(game_of(f), i % 2), ==, "Classic");
    g_assert_cmpint(fanqi_game_get_lone_person(game_of(f)), ==, 1 - i % 2);
    g_assert_cmpint(fanqi_game_get_time_control(game_of(f)).seconds, ==, 30);
    assert_assists(f, i == 0 ? FANQI_ASSIST_REMATCH : FANQI_ASSIST_NONE);
  }
  g_assert_cmpint(memcmp(&deals[0], &deals[1], sizeof(FanqiDeal)), ==, 0);
  g_assert_cmpint(memcmp(&deals[1], &deals[2], sizeof(FanqiDeal)), !=, 0);
}

static void
test_load_and_restore(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) unfinished = make_game(f->variant, 1, 6);
  g_autoptr(FanqiGame) finished = make_game(f->variant, 1, G_MAXINT);

  fanqi_game_set_time_control(unfinished, fanqi_time_control_per_turn(10));
  fanqi_referee_restore(f->referee, unfinished, NULL, 4 * SECONDS);
  assert_same_game(game_of(f), unfinished);
  assert_pause(f, FANQI_PAUSE_RESTORED);
  assert_time_left(f, 4 * SECONDS);

  fanqi_referee_load(f->referee, unfinished);
  assert_assists(f, FANQI_ASSIST_CONTINUED);
  assert_time_left(f, 10 * SECONDS);

  fanqi_referee_load(f->referee, finished);
  assert_same_game(game_of(f), finished);
  assert_pause(f, FANQI_PAUSE_NONE);
  fixture_expect_log(f, "");
}

static void
log_property(Fixture *f, GParamSpec *spec)
{
  if (g_strv_contains((const char *[]){ "over", "paused", "can-undo", "game", NULL }, spec->name))
    g_string_append_printf(f->log, "%s ", spec->name);
}

static void
test_only_changes_are_notified(Fixture *f, gconstpointer data)
{
  g_signal_connect_swapped(f->referee, "notify", G_CALLBACK(log_property), f);
  play(f, "a1");
  play(f, "b1");
  fixture_expect_log(f, "can-undo ");
  fanqi_referee_pause(f->referee, FANQI_PAUSE_HINT);
  fixture_expect_log(f, "");
  fanqi_referee_pause(f->referee, FANQI_PAUSE_ASKED);
  fanqi_referee_pause(f->referee, FANQI_PAUSE_FOCUS);
  fanqi_referee_resume(f->referee, FANQI_PAUSE_HIDING);
  fixture_expect_log(f, "paused paused ");
  fanqi_referee_resign(f->referee);
  fixture_expect_log(f, "over ended ");
}

static void
start_again_once(Fixture *f)
{
  if (fanqi_game_get_n_turns(game_of(f)) > 0)
    new_game(f, NULL, NULL, 10);
}

/* Whatever tells of a turn, its handler may throw the game away. */
static void
test_new_game_from_any_handler(Fixture *f, gconstpointer data)
{
  const struct {
    gpointer object;
    const char *signal;
  } sources[] = {
    { f->referee, "notify::can-undo" },
    { f->referee, "changed" },
    { clock_of(f), "notify::running" },
    { fanqi_referee_get_cursor(f->referee), "changed" },
    { fanqi_referee_get_board(f->referee), "turned" },
  };

  new_game(f, NULL, NULL, 10);
  for (gsize i = 0; i < G_N_ELEMENTS(sources); i++) {
    gulong handler = g_signal_connect_swapped(sources[i].object, sources[i].signal,
                                              G_CALLBACK(start_again_once), f);

    play(f, "a1");
    g_signal_handler_disconnect(sources[i].object, handler);
    assert_turns(f, 0);
    g_assert_true(fanqi_referee_awaits_person(f->referee));
    g_assert_true(fanqi_state_equal(fanqi_board_get_state(fanqi_referee_get_board(f->referee)),
                                    fanqi_game_get_state(game_of(f))));
  }
}

static void
test_finish_now(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) game = make_game(f->variant, 1, 40);

  fanqi_referee_restore(f->referee, game, NULL, 0);
  fanqi_referee_finish_now(f->referee, FANQI_RESULT_BLACK);
  fanqi_referee_mark_assisted(f->referee);
  g_assert_cmpint(fanqi_game_get_ending(game_of(f)), ==, FANQI_ENDING_PROVED);
  g_assert_cmpint(fanqi_game_get_color(game, fanqi_game_get_winner(game_of(f))), ==,
                  FANQI_COLOR_BLACK);
  assert_assists(f, FANQI_ASSIST_NONE);
  fixture_expect_log(f, "ended ");
}

static void
test_swap(Fixture *f, gconstpointer data)
{
  new_game(f, NULL, "floyd", 0);
  play(f, "a1");
  fanqi_referee_set_player(f->referee, 1, "novice");
  assert_assists(f, FANQI_ASSIST_NONE);
  let_computer_act(f);
  fanqi_referee_set_player(f->referee, 1, "floyd");
  assert_assists(f, FANQI_ASSIST_SWAP);
}

static char *
list_children(void)
{
  char *children = NULL;

  g_file_get_contents("/proc/thread-self/children", &children, NULL, NULL);
  return children;
}

static void
wait_until_childless(void)
{
  for (;;) {
    g_autofree char *children = list_children();

    if (!*children)
      return;
    g_usleep(10 * MS);
    advance(0);
  }
}

static void
test_engines_are_lazy_and_end(Fixture *f, gconstpointer data)
{
  g_autofree char *at_start = list_children();
  g_autofree char *first = NULL;
  g_autofree char *later = NULL;

  if (!at_start) {
    g_test_skip("This kernel does not list a process's children");
    return;
  }
  new_game(f, NULL, "floyd", 0);
  wait_until_childless();
  play(f, "a1");
  let_computer_act(f);
  first = list_children();
  play_any(f);
  let_computer_act(f);
  later = list_children();
  g_assert_cmpstr(first, !=, "");
  g_assert_cmpstr(first, ==, later);
  new_game(f, NULL, NULL, 0);
  wait_until_childless();
}

static void
test_two_computers(Fixture *f, gconstpointer data)
{
  new_game(f, "floyd", "novice", 10);
  fanqi_referee_set_pace(f->referee, 0);
  wait_until(fanqi_game_is_over(game_of(f)));
  fixture_expect_log(f, "ended ");
  g_assert_false(fanqi_referee_can_undo(f->referee));
}

static void
test_missing_plugin(Fixture *f, gconstpointer data)
{
  new_game(f, "exec:false", NULL, 0);
  wait_until(f->message);
  let_computer_act(f);
  fixture_expect_log(f, "0:replaced ");
  g_assert_cmpstr(f->message, ==, "The plugin “exec:false” is not installed");
  g_assert_cmpstr(fanqi_game_get_plugin(game_of(f), 0), ==, "floyd");
}

static void
test_failing_plugins(Fixture *f, gconstpointer data)
{
  static const char *const files[][2] = {
    { "floyd.plugin", "[Plugin]\nModule=floyd\nName=Classic\nX-Fanqi-ABI=1\n" },
    { "novice.plugin", "[Plugin]\nModule=novice\nName=Novice\nX-Fanqi-ABI=1\n" },
    /* Only the child process finds out that these are no libraries. */
    { "libfloyd.so", "" },
    { "libnovice.so", "" },
  };
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(FanqiGame) game = make_game(f->variant, 1, 4);

  for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
    g_ptr_array_add(paths, g_build_filename(g_get_user_data_dir(), files[i][0], NULL));
    g_assert_true(g_file_set_contents(paths->pdata[i], files[i][1], -1, NULL));
  }
  g_setenv("FANQI_PLUGIN_PATH", g_get_user_data_dir(), TRUE);
  fixture_relaunch(f);

  fanqi_game_set_player(game, 0, "novice", NULL);
  fanqi_referee_start_with(f->referee, game, NULL, NULL, NULL);
  wait_until(fanqi_referee_get_pause(f->referee));
  fixture_expect_log(f, "0:replaced 0:stuck ");
  g_assert_true(g_str_has_prefix(f->message, "Classic could not start"));
  assert_pause(f, FANQI_PAUSE_FAILURE);
  assert_assists(f, FANQI_ASSIST_SWAP);
  advance(60 * SECONDS);
  fixture_expect_log(f, "");

  g_unsetenv("FANQI_PLUGIN_PATH");
  fanqi_referee_resume(f->referee, FANQI_PAUSE_HIDING);
  let_computer_act(f);
  for (guint i = 0; i < paths->len; i++)
    g_assert_no_errno(g_remove(paths->pdata[i]));
}

void
add_referee_tests(void)
{
  fixture_add("/referee/denials", NULL, test_denials);
  fixture_add("/referee/undo-and-redo", NULL, test_undo_and_redo);
  fixture_add("/referee/stale-reply", NULL, test_stale_reply);
  fixture_add("/referee/forced-pass", "pocket", test_forced_pass);
  fixture_add("/referee/rematch", NULL, test_rematch);
  fixture_add("/referee/load-and-restore", NULL, test_load_and_restore);
  fixture_add("/referee/only-changes-are-notified", "pocket", test_only_changes_are_notified);
  fixture_add("/referee/new-game-from-any-handler", "pocket", test_new_game_from_any_handler);
  fixture_add("/referee/finish-now", NULL, test_finish_now);
  fixture_add("/referee/swap", NULL, test_swap);
  fixture_add("/referee/engines-are-lazy-and-end", "pocket", test_engines_are_lazy_and_end);
  fixture_add("/referee/two-computers", NULL, test_two_computers);
  fixture_add("/referee/missing-plugin", NULL, test_missing_plugin);
  fixture_add("/referee/failing-plugins", "pocket", test_failing_plugins);
}
