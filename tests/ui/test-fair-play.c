/* SPDX-License-Identifier: GPL-3.0-or-later */

/* No page gives help with the game in progress, or time to study it, without that showing. */

#include "fanqi-analysis-page.h"
#include "fanqi-game-page.h"
#include "fanqi-record.h"
#include "fanqi-replay-page.h"
#include "helpers.h"
#include "support.h"
#include "tests.h"

static gboolean
clock_runs(void)
{
  return fanqi_clock_is_running(fanqi_referee_get_clock(support_get_referee()));
}

static FanqiAssist
get_assists(void)
{
  return fanqi_game_get_assists(support_get_game());
}

static void
paste(const char *copy_action)
{
  if (copy_action)
    support_activate(copy_action, NULL);
  support_activate("win.paste", NULL);
  wait_until(!FANQI_IS_GAME_PAGE(support_get_top_page()));
  support_settle();
}

static void
test_the_moves_page_leaves_the_clock_running(void)
{
  support_begin("pocket", NULL, 60, 12);
  support_activate("game.moves", NULL);
  support_settle();
  g_assert_true(FANQI_IS_REPLAY_PAGE(support_get_top_page()));
  g_assert_true(clock_runs());

  /* A pause must hide the position, so the page goes. */
  fanqi_referee_auto_pause(support_get_referee(), FANQI_PAUSE_FOCUS);
  wait_until(FANQI_IS_GAME_PAGE(support_get_top_page()));
  g_assert_cmpint(get_assists(), ==, FANQI_ASSIST_NONE);
}

static void
test_a_pasted_copy_runs_the_clock_until_it_is_reviewed(void)
{
  support_begin("pocket", NULL, 60, 12);
  fanqi_referee_pause(support_get_referee(), FANQI_PAUSE_ASKED);
  paste("game.copy");
  g_assert_true(clock_runs());
  g_assert_cmpint(get_assists(), ==, FANQI_ASSIST_NONE);

  support_activate("replay.review", NULL);
  wait_until(get_assists() == FANQI_ASSIST_HINT);
  support_settle();
  g_assert_false(clock_runs());
  g_assert_true(FANQI_IS_REPLAY_PAGE(support_get_top_page()));
}

static void
test_analysing_the_position_marks_the_game(void)
{
  support_begin("banqi", NULL, 0, 12);
  paste("game.copy-position");
  g_assert_true(FANQI_IS_ANALYSIS_PAGE(support_get_top_page()));
  wait_until(get_assists() == FANQI_ASSIST_HINT);
}

static void
test_reviewing_another_game_does_not(void)
{
  g_autoptr(FanqiGame) other = make_game(fanqi_variant_get_default(), 2, 6);
  g_autofree char *text = fanqi_record_to_string(other);

  support_begin("pocket", NULL, 60, 12);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(support_get_top_page()), text);
  paste(NULL);
  g_assert_false(clock_runs());
  support_activate("replay.review", NULL);
  wait_until(support_find_label("*ccuracy*"));
  g_assert_cmpint(get_assists(), ==, FANQI_ASSIST_NONE);
}

static void
test_a_copy_has_no_deal_and_continues_assisted(void)
{
  g_autoptr(GAsyncResult) result = NULL;
  g_autofree char *text = NULL;
  g_autoptr(FanqiGame) copy = NULL;
  GdkClipboard *clipboard = gtk_widget_get_clipboard(support_get_top_page());

  support_begin("pocket", NULL, 0, 6);
  support_activate("game.copy", NULL);
  gdk_clipboard_read_text_async(clipboard, NULL, store_result, &result);
  text = gdk_clipboard_read_text_finish(clipboard, wait_for_result(&result), NULL);
  g_assert_null(strstr(text, "Row 1"));

  copy = fanqi_record_parse(text, -1, NULL);
  fanqi_page_play(FANQI_PAGE(support_get_top_page()), copy);
  g_assert_cmpint(get_assists(), ==, FANQI_ASSIST_CONTINUED);
}

static void
test_only_the_same_deal_is_assisted(void)
{
  FanqiGame *first;

  support_begin("pocket", NULL, 0, 6);
  first = support_get_game();
  support_activate("game.same-deal", NULL);
  g_assert_true(support_get_game() == first);

  support_activate("game.rematch", NULL);
  g_assert_cmpint(fanqi_game_get_n_turns(support_get_game()), ==, 0);
  g_assert_cmpint(get_assists(), ==, FANQI_ASSIST_NONE);

  support_begin("pocket", NULL, 0, 6);
  support_activate("game.resign", NULL);
  wait_until(support_find_label("Resign this game?"));
  support_activate("prompt.resign", NULL);
  support_activate("game.same-deal", NULL);
  g_assert_cmpint(get_assists(), ==, FANQI_ASSIST_REMATCH);
}

static void
test_a_page_pauses_and_only_a_timed_game_waits(void)
{
  for (int clock = 0; clock <= 60; clock += 60) {
    support_begin("pocket", NULL, clock, 12);
    support_activate("win.show-page", "shortcuts");
    g_assert_cmpint(fanqi_referee_get_pause(support_get_referee()), ==, FANQI_PAUSE_DIALOG);
    support_activate("page.back", NULL);
    g_assert_cmpint(fanqi_referee_get_pause(support_get_referee()), ==,
                    clock ? FANQI_PAUSE_DIALOG : FANQI_PAUSE_NONE);
  }
}

void
add_fair_play_tests(void)
{
  g_test_add_func("/fair-play/moves", test_the_moves_page_leaves_the_clock_running);
  g_test_add_func("/fair-play/pasted-copy", test_a_pasted_copy_runs_the_clock_until_it_is_reviewed);
  g_test_add_func("/fair-play/pasted-position", test_analysing_the_position_marks_the_game);
  g_test_add_func("/fair-play/another-game", test_reviewing_another_game_does_not);
  g_test_add_func("/fair-play/copy", test_a_copy_has_no_deal_and_continues_assisted);
  g_test_add_func("/fair-play/same-deal", test_only_the_same_deal_is_assisted);
  g_test_add_func("/fair-play/page-pauses", test_a_page_pauses_and_only_a_timed_game_waits);
}
