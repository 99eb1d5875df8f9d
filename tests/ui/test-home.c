/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-home-page.h"
#include "support.h"
#include "tests.h"

static void
test_each_place_is_one_press_away(void)
{
  static const struct {
    const char *button;
    const char *page;
  } places[] = {
    { "Invite a Friend", "FanqiInvitePage" },  { "Join a Friend", "FanqiJoinPage" },
    { "Today’s Puzzle", "FanqiExercisePage" }, { "All Puzzles", "FanqiPuzzlesPage" },
    { "Tutorials", "FanqiLearnPage" },         { "How to Play", "FanqiRulesPage" },
    { "Past Games", "FanqiGamesPage" },        { "Statistics", "FanqiStatisticsPage" },
    { "Analysis Board", "FanqiAnalysisPage" }, { "Continue", "FanqiGamePage" },
  };

  support_begin("pocket", NULL, 0, 4);
  for (gsize i = 0; i < G_N_ELEMENTS(places); i++) {
    support_activate("win.home", NULL);
    support_settle();
    g_assert_true(FANQI_IS_HOME_PAGE(support_get_top_page()));

    g_signal_emit_by_name(
        gtk_widget_get_ancestor(support_find_label(places[i].button), GTK_TYPE_BUTTON), "clicked");
    g_assert_cmpstr(G_OBJECT_TYPE_NAME(support_get_top_page()), ==, places[i].page);
  }
  g_assert_cmpint(fanqi_game_get_n_turns(support_get_game()), ==, 4);
  g_assert_cmpint(fanqi_referee_get_pause(support_get_referee()), ==, FANQI_PAUSE_NONE);
}

static void
test_only_a_game_under_way_continues(void)
{
  support_begin("pocket", "floyd", 0, 0);
  support_activate("win.home", NULL);
  support_settle();
  g_assert_null(support_find_label("Continue"));

  support_begin("pocket", "floyd", 0, 12);
  fanqi_referee_resign(support_get_referee());
  support_activate("win.home", NULL);
  support_settle();
  g_assert_null(support_find_label("Continue"));
  support_return_to_game();
}

void
add_home_tests(void)
{
  g_test_add_func("/game/home/each-place-is-one-press-away", test_each_place_is_one_press_away);
  g_test_add_func("/game/home/only-a-game-under-way-continues",
                  test_only_a_game_under_way_continues);
}
