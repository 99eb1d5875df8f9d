/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixture.h"

static void
load_and_resume(Fixture *f, FanqiGame *game)
{
  fanqi_session_load(f->session, game);
  fanqi_session_resume(f->session);
}

static void
test_denials(Fixture *f, gconstpointer data)
{
  FanqiAction step = parse_action("a1-b2");
  FanqiRefusal refusal;

  fanqi_session_new_game(f->session, NULL, "floyd", 0);
  g_assert_cmpint(fanqi_session_play(f->session, &step, &refusal), ==, FANQI_DENIAL_RULES);
  g_assert_cmpint(refusal, ==, FANQI_REFUSAL_COLORS_OPEN);
  play(f, "a1");
  g_assert_cmpint(fanqi_session_play(f->session, &step, NULL), ==, FANQI_DENIAL_COMPUTERS_TURN);

  /* It is the person who resigns, though the computer is to act. */
  fanqi_session_resign(f->session);
  g_assert_cmpint(fanqi_game_get_winner(game_of(f)), ==, 1);
  g_assert_cmpint(fanqi_session_play(f->session, &step, &refusal), ==, FANQI_DENIAL_RULES);
  g_assert_cmpint(refusal, ==, FANQI_REFUSAL_GAME_OVER);
  fixture_expect_log(f, "ended ");
}

static void
test_undo_and_redo(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) before = NULL;

  fanqi_session_new_game(f->session, "floyd", NULL, 0);
  let_computer_act(f);
  g_assert_false(fanqi_session_can_undo(f->session));
  for (int i = 0; i < 2; i++) {
    play_any(f);
    let_computer_act(f);
  }
  fanqi_session_resign(f->session);
  before = fanqi_game_copy(game_of(f));

  for (int n_turns = 5; n_turns > 0; n_turns -= 2) {
    fanqi_session_undo(f->session);
    g_assert_cmpint(count_turns(f), ==, n_turns);
    g_assert_true(fanqi_session_awaits_person(f->session));
  }
  g_assert_false(fanqi_session_can_undo(f->session));
  for (int i = 0; i < 3; i++)
    fanqi_session_redo(f->session);
  g_assert_false(fanqi_session_can_redo(f->session));
  fanqi_game_add_assists(before, FANQI_ASSIST_UNDO);
  assert_same_game(game_of(f), before);
}

static void
test_stale_reply(Fixture *f, gconstpointer data)
{
  fanqi_session_new_game(f->session, NULL, "floyd", 0);
  for (int reply_is_in = 0; reply_is_in < 2; reply_is_in++) {
    play(f, "a1");
    if (reply_is_in)
      wait_for_reply(f);
    else
      g_main_context_iteration(NULL, FALSE);
    fanqi_session_undo(f->session);
    for (int i = 0; i < 10; i++) {
      g_usleep(10 * MS);
      advance(1 * SECONDS);
    }
    g_assert_cmpint(count_turns(f), ==, 0);
  }
  play(f, "b1");
  g_assert_false(fanqi_session_can_redo(f->session));
  let_computer_act(f);
}

static FanqiGame *
find_forced_pass(void)
{
  for (guint32 seed = 0;; seed++) {
    g_autoptr(FanqiGame) game = make_game(seed, G_MAXINT);

    for (int i = 0; i < fanqi_game_get_n_turns(game); i++) {
      if (fanqi_game_get_turn(game, i)->action.kind == FANQI_ACTION_PASS) {
        fanqi_game_truncate(game, i);
        return g_steal_pointer(&game);
      }
    }
  }
}

static void
test_forced_pass(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) game = find_forced_pass();
  int index = fanqi_game_get_n_turns(game);

  load_and_resume(f, game);
  g_assert_false(fanqi_session_awaits_person(f->session));
  advance(800 * MS);
  g_assert_cmpint(fanqi_game_get_turn(game_of(f), index)->action.kind, ==, FANQI_ACTION_PASS);
  g_assert_false(fanqi_game_get_turn(game_of(f), index)->timed_out);
  fanqi_session_undo(f->session);
  g_assert_cmpint(count_turns(f), ==, index - 1);
}

static void
test_rematch(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) first = NULL;

  fanqi_session_new_game(f->session, NULL, "floyd", 30);
  play(f, "a1");
  first = fanqi_game_copy(game_of(f));
  fanqi_session_rematch(f->session);
  g_assert_cmpmem(fanqi_game_get_deal(first), FANQI_N_POINTS, fanqi_game_get_deal(game_of(f)),
                  FANQI_N_POINTS);
  g_assert_cmphex(fanqi_game_get_id(first), !=, fanqi_game_get_id(game_of(f)));
  g_assert_cmpstr(fanqi_game_get_plugin_name(game_of(f), 0), ==, "Classic");
  g_assert_cmpint(fanqi_game_get_lone_person(game_of(f)), ==, 1);
  g_assert_cmpint(fanqi_game_get_clock(game_of(f)), ==, 30);
  g_assert_cmpint(fanqi_game_get_assists(game_of(f)), ==, FANQI_ASSIST_REMATCH);
}

static void
test_finish_now(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) game = make_game(1, 40);

  load_and_resume(f, game);
  fanqi_session_finish_now(f->session, FANQI_RESULT_BLACK);
  fanqi_session_mark_assisted(f->session);
  g_assert_cmpint(fanqi_game_get_ending(game_of(f)), ==, FANQI_ENDING_PROVED);
  g_assert_cmpint(fanqi_game_get_color(game, fanqi_game_get_winner(game_of(f))), ==,
                  FANQI_COLOR_BLACK);
  g_assert_cmpint(fanqi_game_get_assists(game_of(f)), ==, FANQI_ASSIST_NONE);
  fixture_expect_log(f, "ended ");
}

static void
test_swap(Fixture *f, gconstpointer data)
{
  fanqi_session_new_game(f->session, NULL, "floyd", 0);
  play(f, "a1");
  fanqi_session_set_player(f->session, 1, "novice");
  g_assert_cmpint(fanqi_game_get_assists(game_of(f)), ==, FANQI_ASSIST_NONE);
  let_computer_act(f);
  fanqi_session_set_player(f->session, 1, "floyd");
  g_assert_cmpint(fanqi_game_get_assists(game_of(f)), ==, FANQI_ASSIST_SWAP);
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
test_engines_are_lazy_and_reused(Fixture *f, gconstpointer data)
{
  g_autofree char *at_start = list_children();
  g_autofree char *first = NULL;
  g_autofree char *later = NULL;

  if (!at_start) {
    g_test_skip("This kernel does not list a process's children");
    return;
  }
  fanqi_session_new_game(f->session, NULL, "floyd", 0);
  wait_until_childless();
  play(f, "a1");
  let_computer_act(f);
  first = list_children();
  fanqi_session_new_game(f->session, "floyd", NULL, 0);
  let_computer_act(f);
  later = list_children();
  g_assert_cmpstr(first, !=, "");
  g_assert_cmpstr(first, ==, later);
  fanqi_session_new_game(f->session, NULL, NULL, 0);
  wait_until_childless();
}

static void
test_two_computers(Fixture *f, gconstpointer data)
{
  fanqi_session_new_game(f->session, "floyd", "novice", 10);
  while (!fanqi_game_is_over(game_of(f)))
    let_computer_act(f);
  fixture_expect_log(f, "ended ");
  g_assert_false(fanqi_session_can_undo(f->session));
}

static void
test_missing_plugin(Fixture *f, gconstpointer data)
{
  fanqi_session_new_game(f->session, "exec:false", NULL, 0);
  let_computer_act(f);
  fixture_expect_log(f, "exec:false:replaced ");
  g_assert_cmpstr(f->message, ==, "The plugin “exec:false” is not installed");
  g_assert_cmpstr(fanqi_game_get_plugin(game_of(f), 0), ==, "floyd");
}

/* Its library is no library, which only the child process finds out. */
static void
add_broken_plugin(const char *id)
{
  g_autofree char *path = g_strdup_printf("%s/%s.plugin", g_get_home_dir(), id);
  g_autofree char *module = g_strdup_printf("%s/lib%s.so", g_get_home_dir(), id);
  g_autofree char *text = g_strdup_printf("[Plugin]\nModule=%s\nName=%s\nX-Fanqi-ABI=1\n", id, id);

  write_text(path, text);
  write_text(module, "");
}

static void
test_failing_plugins(Fixture *f, gconstpointer data)
{
  add_broken_plugin("broken");
  add_broken_plugin("floyd");
  g_setenv("FANQI_PLUGIN_PATH", g_get_home_dir(), TRUE);
  g_object_unref(f->catalog);
  f->catalog = fanqi_catalog_new();
  fixture_launch(f);

  fanqi_session_new_game(f->session, "broken", NULL, 10);
  wait_for_reply(f);
  fixture_expect_log(f, "broken:replaced floyd:stuck ");
  g_assert_cmpint(fanqi_session_get_pause(f->session), ==, FANQI_PAUSE_FAILURE);
  advance(60 * SECONDS);
  fixture_expect_log(f, "");

  g_unsetenv("FANQI_PLUGIN_PATH");
  fanqi_session_resume(f->session);
  let_computer_act(f);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  fixture_add("/session/denials", test_denials);
  fixture_add("/session/undo-and-redo", test_undo_and_redo);
  fixture_add("/session/stale-reply", test_stale_reply);
  fixture_add("/session/forced-pass", test_forced_pass);
  fixture_add("/session/rematch", test_rematch);
  fixture_add("/session/finish-now", test_finish_now);
  fixture_add("/session/swap", test_swap);
  fixture_add("/session/engines-are-lazy-and-reused", test_engines_are_lazy_and_reused);
  fixture_add("/session/two-computers", test_two_computers);
  fixture_add("/session/missing-plugin", test_missing_plugin);
  fixture_add("/session/failing-plugins", test_failing_plugins);
  return g_test_run();
}
