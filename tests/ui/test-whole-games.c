/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A whole game of each variant against Classic, and one of Chain and Blind, with the pointer.
 * Each of the first is then reviewed, annotated, closed and reopened. */

#include "fanqi-board-view.h"
#include "fanqi-game-row.h"
#include "fanqi-replay-page.h"
#include "fanqi-result-panel.h"
#include "fanqi-study-page.h"
#include "hand.h"
#include "support.h"
#include "tests.h"

static void
click_point(int point)
{
  GtkWidget *view = find_widget(support_get_window(), FANQI_TYPE_BOARD_VIEW);
  GdkRectangle cell = fanqi_board_view_get_cell(FANQI_BOARD_VIEW(view), point);

  hand_move(view, (cell.x + cell.width / 2.0) / gtk_widget_get_width(view),
            (cell.y + cell.height / 2.0) / gtk_widget_get_height(view));
  hand_set_button(1, TRUE);
  hand_set_button(1, FALSE);
}

static void
play_turn(GRand *random)
{
  FanqiGame *game = support_get_game();
  int n_turns = fanqi_game_get_n_turns(game);
  FanqiAction action = support_choose_action(random);

  support_settle();
  click_point(action.origin);
  if (action.kind != FANQI_ACTION_FLIP)
    click_point(action.target);
  wait_until(fanqi_game_get_n_turns(game) > n_turns);
  g_assert_true(fanqi_action_equal(&fanqi_game_get_turn(game, n_turns)->action, &action));
}

static gboolean
is_done_button(GtkWidget *widget)
{
  return GTK_IS_BUTTON(widget) && g_strcmp0(gtk_button_get_label(GTK_BUTTON(widget)), "Done") == 0;
}

/* A piece that is in a chain is selected already, so one click plays its next link. */
static void
play_link(FanqiAction action, gboolean by_button)
{
  g_autoptr(GPtrArray) buttons = g_ptr_array_new();

  wait_until((support_collect(support_get_top_page(), is_done_button, buttons), buttons->len > 0));
  support_settle();
  if (action.kind == FANQI_ACTION_ATTACK)
    click_point(action.target);
  else if (by_button)
    hand_click(buttons->pdata[0]);
  else
    hand_type("Return");
}

static void
count_animation(FanqiBoardView *view, GParamSpec *pspec, int *count)
{
  *count += fanqi_board_view_get_animating(view);
}

static void
test_chain_and_blind(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  int n_animations = 0, n_blind = 0, n_links = 0, n_done = 0;
  GtkWidget *view;
  FanqiGame *game;

  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
  support_begin("banqi+chain+blind+nochase", NULL, 0, 0);
  hand_focus(support_get_window());
  game = support_get_game();
  view = find_widget(support_get_window(), FANQI_TYPE_BOARD_VIEW);
  g_object_set(view, "speed", 8.0, NULL);
  g_signal_connect(view, "notify::animating", G_CALLBACK(count_animation), &n_animations);

  while (support_wait_for_person()) {
    FanqiState *state = fanqi_game_get_state(game);
    FanqiAction action = support_choose_action(random);
    int n_turns = fanqi_game_get_n_turns(game);

    support_settle();
    if (fanqi_state_is_mid_turn(state)) {
      if (++n_links % 3 == 0)
        action = (FanqiAction){ FANQI_ACTION_DONE };
      n_done += action.kind == FANQI_ACTION_DONE;
      play_link(action, n_done % 2);
    } else {
      click_point(action.origin);
      if (action.kind != FANQI_ACTION_FLIP)
        click_point(action.target);
    }
    wait_until(fanqi_game_get_n_turns(game) > n_turns);
    g_assert_true(fanqi_action_equal(&fanqi_game_get_turn(game, n_turns)->action, &action));
    if (fanqi_state_get_report(fanqi_game_get_state(game))->miss == FANQI_MISS_OWN_PIECE &&
        !fanqi_game_is_over(game))
      wait_until(support_find_label("That piece is on the same side"));
    n_blind += action.kind == FANQI_ACTION_ATTACK && fanqi_state_reveals(state, &action);
  }

  wait_until(find_widget(support_get_window(), FANQI_TYPE_RESULT_PANEL));
  g_signal_handlers_disconnect_by_data(view, &n_animations);
  g_assert_cmpint(fanqi_game_get_ending(game), <, FANQI_ENDING_RESIGNATION);
  g_assert_cmpint(n_animations, ==, fanqi_game_get_n_turns(game) - n_done);
  g_assert_cmpint(n_blind, >, 5);
  g_assert_cmpint(n_done, >=, 2);
}

static gboolean
is_stored(FanqiGame *game)
{
  GListModel *library = G_LIST_MODEL(fanqi_services_get()->library);
  gboolean found = FALSE;

  for (guint i = 0; i < g_list_model_get_n_items(library); i++) {
    g_autoptr(FanqiSummary) summary = g_list_model_get_item(library, i);

    found = found || fanqi_summary_get_id(summary) == fanqi_game_get_id(game);
  }
  return found;
}

static void
type(const char *keys)
{
  g_auto(GStrv) each = g_strsplit(keys, " ", -1);

  support_settle();
  hand_focus(support_get_window());
  for (char **key = each; *key; key++)
    hand_type(*key);
}

/* On a replay page: analyses the game, goes to a turn with @steps, types there, and comes back. */
static void
annotate(const char *steps, const char *keys)
{
  GtkWidget *replay = support_get_top_page();

  type("a");
  wait_until(support_get_top_page() != replay);
  type(steps);
  support_settle();
  hand_click(find_widget(support_get_top_page(), GTK_TYPE_TEXT_VIEW));
  type(keys);
  wait_until(support_find_label("Saved in Games"));
  type("Return Escape");
  wait_until(support_get_top_page() == replay);
}

static FanqiGame *
open_newest_game(void)
{
  type("<Control>g");
  wait_until(find_widget(support_get_top_page(), FANQI_TYPE_GAME_ROW));
  type("Return");
  wait_until(FANQI_IS_REPLAY_PAGE(support_get_top_page()));
  return fanqi_cursor_get_game(fanqi_study_page_get_cursor(support_get_top_page()));
}

/* Two pages show the game at once, and each adds a comment. */
static void
review_annotate_and_reopen(FanqiGame *played)
{
  GtkWidget *review;
  FanqiGame *game;

  type("<Control>r");
  wait_until(support_find_label("Accuracy*"));
  review = support_get_top_page();
  game = open_newest_game();
  g_object_add_weak_pointer(G_OBJECT(game), (gpointer *)&game);
  annotate("Home Right", "o n e <Shift>Return t w o");
  type("Escape");
  type("Escape");
  wait_until(support_get_top_page() == review);
  annotate("Home Right Right", "m o r e");

  /* Once no page holds the game, it can only come back from its file. */
  support_return_to_game();
  wait_until(!game);
  game = open_newest_game();
  g_assert_true(fanqi_game_leads_to(played, game));
  g_assert_cmpstr(fanqi_node_get_comment(fanqi_game_get_node(game, 1)), ==, "one\ntwo");
  g_assert_cmpstr(fanqi_node_get_comment(fanqi_game_get_node(game, 2)), ==, "more");
  wait_until(support_find_label("Accuracy*"));
  support_return_to_game();
}

static void
test_whole_game(gconstpointer id)
{
  GSettings *settings = fanqi_services_get()->settings;
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  FanqiGame *game;

  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  g_settings_set_string(settings, "variant", id);
  g_settings_set_int(settings, "turn-seconds", 0);
  fanqi_referee_set_pace(support_get_referee(), 0);
  support_activate("app.new-game", "computer");
  game = support_get_game();
  g_assert_cmpstr(fanqi_variant_get_id(fanqi_game_get_variant(game)), ==, id);

  while (support_wait_for_person())
    play_turn(random);

  g_assert_cmpint(fanqi_game_get_ending(game), <, FANQI_ENDING_RESIGNATION);
  g_assert_cmpint(fanqi_game_get_assists(game), ==, FANQI_ASSIST_NONE);
  wait_until(find_widget(support_get_window(), FANQI_TYPE_RESULT_PANEL));
  wait_until(is_stored(game));
  wait_until(support_find_label("*ating*"));
  review_annotate_and_reopen(game);
}

void
add_whole_game_tests(void)
{
  g_test_add_data_func("/whole-game/pocket", "pocket", test_whole_game);
  g_test_add_data_func("/whole-game/banqi", "banqi", test_whole_game);
  g_test_add_data_func("/whole-game/junqi", "junqi", test_whole_game);
  g_test_add_func("/whole-game/chain-and-blind", test_chain_and_blind);
}
