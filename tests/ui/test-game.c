/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What only shows from inside the real window: animations, held clocks, toasts and results. */

#include "fanqi-board-view.h"
#include "fanqi-file-page.h"
#include "fanqi-game-page.h"
#include "fanqi-record.h"
#include "fanqi-result-panel.h"
#include "fanqi-toast.h"
#include "hand.h"
#include "helpers.h"
#include "support.h"
#include "tests.h"

static FanqiClock *
get_clock(void)
{
  return fanqi_referee_get_clock(support_get_referee());
}

static FanqiBoardView *
begin_flip(int clock)
{
  support_begin("pocket", NULL, clock, 0);
  fanqi_referee_play(support_get_referee(), &(FanqiAction){ FANQI_ACTION_FLIP, 0, 0 }, NULL);
  wait_until(fanqi_game_get_n_turns(support_get_game()) == 1);
  return find_widget(support_get_window(), FANQI_TYPE_BOARD_VIEW);
}

static void
test_an_animation_costs_no_time(void)
{
  FanqiBoardView *view = begin_flip(10);
  gboolean silent;

  fanqi_referee_pause(support_get_referee(), FANQI_PAUSE_ASKED);
  for (int frame = 0; frame < 5; frame++)
    wait_for_frame(support_get_window());
  g_object_get(fanqi_services_get()->sound, "paused", &silent, NULL);
  g_assert_true(silent);
  g_assert_true(fanqi_board_view_get_animating(view));

  fanqi_referee_resume(support_get_referee(), FANQI_PAUSE_HIDING);
  while (fanqi_board_view_get_animating(view)) {
    g_assert_false(fanqi_clock_is_running(get_clock()));
    g_main_context_iteration(NULL, TRUE);
  }
  wait_until(fanqi_clock_is_running(get_clock()));
}

static void
test_panels_wait_for_the_flip(void)
{
  FanqiBoardView *view = begin_flip(0);

  g_assert_true(fanqi_board_view_get_animating(view));
  while (fanqi_board_view_get_animating(view)) {
    g_assert_null(support_find_label("* turns up on a1"));
    g_main_context_iteration(NULL, TRUE);
  }
  wait_until(support_find_label("Player 1: * turns up on a1"));
}

static void
test_animations_can_be_off(void)
{
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  g_assert_false(fanqi_board_view_get_animating(begin_flip(10)));
  wait_until(fanqi_clock_is_running(get_clock()));
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
}

/* libadwaita 1.2 aborts if the first toast comes back while it is still sliding away. */
static void
test_toasts_replace_each_other(void)
{
  support_begin("pocket", NULL, 0, 2);
  hand_focus(support_get_window());
  fanqi_toast_show_until_dismissed(support_get_top_page(), "Lasting");
  for (int round = 0; round < 3; round++) {
    hand_type("<Control>c");
    support_settle();
    hand_type("<Control>c");
    hand_type("Escape");
  }
  wait_until(!support_find_label("Game copied"));
  g_assert_nonnull(support_find_label("Lasting"));
  hand_type("Escape");
  hand_type("Escape");
  wait_until(!support_find_label("Lasting"));
}

static void
test_many_files_make_one_page(void)
{
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
  GApplication *application = g_application_get_default();

  support_begin("pocket", NULL, 0, 0);
  for (int i = 0; i < 100; i++) {
    g_autoptr(FanqiGame) game = make_game(fanqi_variant_get_default(), i, 4);
    g_autofree char *text = fanqi_record_to_string(game);
    g_autofree char *path = g_strdup_printf("%s/%d.fanqi", g_get_user_runtime_dir(), i);

    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_ptr_array_add(files, g_file_new_for_path(path));
  }

  for (int i = 0; i < 3; i++)
    g_application_open(application, (GFile **)&files->pdata[i], 1, "");
  g_application_open(application, (GFile **)files->pdata, (int)files->len, "");
  wait_until(FANQI_IS_FILE_PAGE(support_get_top_page()));
  g_assert_true(FANQI_IS_GAME_PAGE(gtk_widget_get_prev_sibling(support_get_top_page())));
}

static void
test_a_lost_turn_stays_on_show(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  support_begin("pocket", "floyd", 1, 12);
  wait_until(fanqi_game_get_n_turns(support_get_game()) == 14);
  fanqi_referee_set_clock(support_get_referee(), FANQI_NO_CLOCK);
  support_settle();
  g_assert_nonnull(support_find_label("You ran out of time and lost a turn"));

  support_play_at_random(random);
  wait_until(!support_find_label("You ran out of time and lost a turn"));
}

static void
finish_against_classic(int winner)
{
  support_begin("pocket", "floyd", 0, 12);
  fanqi_referee_end(support_get_referee(), FANQI_ENDING_RESIGNATION, winner);
  support_settle();
}

static void
test_the_result_leaves_the_board_in_view(void)
{
  GtkWidget *board, *result;
  graphene_rect_t board_bounds, result_bounds;

  finish_against_classic(0);
  wait_until(support_find_label("A first estimate of your rating: 1*"));
  board = find_widget(support_get_window(), FANQI_TYPE_BOARD_VIEW);
  result = find_widget(support_get_window(), FANQI_TYPE_RESULT_PANEL);
  g_assert_true(gtk_widget_has_css_class(result, "won"));
  g_assert_true(gtk_widget_compute_bounds(board, support_get_top_page(), &board_bounds));
  g_assert_true(gtk_widget_compute_bounds(result, support_get_top_page(), &result_bounds));
  g_assert_false(graphene_rect_intersection(&board_bounds, &result_bounds, NULL));

  finish_against_classic(1);
  wait_until(support_find_label("Classic wins"));
  g_assert_nonnull(support_find_label("A first estimate of your rating: *"));
  g_assert_false(gtk_widget_has_css_class(result, "won"));
}

static void
assert_suggested(const char *text)
{
  GtkWidget *label;

  wait_until((label = support_find_label(text)) &&
             gtk_widget_has_css_class(gtk_widget_get_parent(label), "suggested-action"));
}

static void
test_one_next_step_is_suggested(void)
{
  finish_against_classic(0);
  assert_suggested("Today’s Puzzle");
  finish_against_classic(1);
  assert_suggested("Review");
  support_begin("pocket", NULL, 0, 12);
  fanqi_referee_resign(support_get_referee());
  assert_suggested("Rematch");
}

static void
test_losses_bring_an_easier_opponent(void)
{
  GtkWidget *label;

  for (int i = 0; i < 5; i++)
    finish_against_classic(1);
  wait_until(support_find_label("For an Easier Game, Try *"));
  support_settle();
  label = support_find_label("For an Easier Game, Try *");
  hand_click(label);
  wait_until(!fanqi_game_is_over(support_get_game()));
  g_assert_cmpint(fanqi_catalog_get_rating(fanqi_services_get()->catalog,
                                           fanqi_game_get_plugin(support_get_game(), 1),
                                           fanqi_variant_get_default()),
                  <, 1500);
}

static void
test_two_people_agree_on_a_draw(void)
{
  support_begin("banqi", NULL, 0, 6);
  support_activate("prompt.offer-draw", NULL);
  wait_until(support_find_label("Player 1 offers a draw"));
  support_activate("prompt.play-on", NULL);
  wait_until(!support_find_label("Player 1 offers a draw"));

  support_activate("prompt.offer-draw", NULL);
  support_activate("prompt.accept", NULL);
  g_assert_cmpint(fanqi_game_get_ending(support_get_game()), ==, FANQI_ENDING_AGREEMENT);
}

static void
play_from(const char *position)
{
  g_autoptr(FanqiState) state = parse_state(position);

  support_begin("pocket", NULL, 0, 0);
  g_settings_reset(fanqi_services_get()->settings, "opponent");
  hand_focus(support_get_window());
  fanqi_page_play_from(FANQI_PAGE(support_get_top_page()), state);
  support_settle();
  hand_type("Return");
  wait_until(FANQI_IS_GAME_PAGE(support_get_top_page()));
  g_assert_true(fanqi_state_equal(fanqi_game_get_state(support_get_game()), state));
  g_assert_cmpint(fanqi_game_get_assists(support_get_game()), ==, FANQI_ASSIST_CONTINUED);
}

static void
play_until_told(const char *prompt)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  g_settings_set_string(fanqi_services_get()->settings, "pace", "quick");
  while (!support_find_label(prompt)) {
    g_assert_true(support_play_at_random(random));
    wait_until(fanqi_referee_awaits_person(support_get_referee()));
    support_settle();
  }
  g_settings_reset(fanqi_services_get()->settings, "pace");
}

static void
test_a_hopeless_computer_resigns(void)
{
  play_from("banqi KG.....p/GM....../MR....../RN.....p - red 0");
  play_until_told("Classic offers to resign");
  hand_click(support_find_label("Accept"));
  wait_until(support_find_label("You win"));
  g_assert_cmpint(fanqi_game_get_ending(support_get_game()), ==, FANQI_ENDING_RESIGNATION);
}

static void
test_a_hint_plays_its_line(void)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  GtkWidget *view = NULL;
  g_autoptr(FanqiBoard) shown = NULL;

  play_from("banqi KG.r...p/GM..n..p/M.R...cp/R..N..mk - red 0");
  before = fanqi_state_to_string(fanqi_game_get_state(support_get_game()));
  hand_type("h");
  wait_until(support_find_label("Show Line"));
  hand_type("l");
  view = find_widget(support_get_window(), FANQI_TYPE_BOARD_VIEW);
  wait_until(fanqi_board_view_get_animating(FANQI_BOARD_VIEW(view)));

  hand_type("l");
  g_object_get(view, "board", &shown, NULL);
  g_assert_true(shown == fanqi_referee_get_board(support_get_referee()));
  after = fanqi_state_to_string(fanqi_game_get_state(support_get_game()));
  g_assert_cmpstr(before, ==, after);
}

static void
test_new_game_changes_nothing_until_it_starts(void)
{
  GSettings *settings = fanqi_services_get()->settings;
  g_autoptr(FanqiGame) old = NULL;
  g_autofree char *opponent = NULL;

  g_settings_reset(settings, "opponent");
  support_begin("pocket", "floyd", 10, 12);
  old = g_object_ref(support_get_game());
  hand_focus(support_get_window());
  support_activate("game.new", NULL);
  support_settle();
  hand_click(support_find_label("Banqi"));
  support_settle();
  hand_click(support_find_label("Novice"));
  hand_type("Return");
  wait_until(FANQI_IS_GAME_PAGE(support_get_top_page()));

  g_assert_cmpstr(fanqi_game_get_plugin(old, 1), ==, "floyd");
  g_assert_cmpint(fanqi_game_get_assists(old), ==, FANQI_ASSIST_NONE);
  g_assert_true(fanqi_game_get_variant(support_get_game()) == fanqi_variant_find("banqi"));
  g_assert_cmpstr(fanqi_game_get_plugin(support_get_game(), 1), ==, "novice");
  g_assert_cmpint(fanqi_game_get_time_control(support_get_game()).seconds, ==, 0);
  opponent = g_settings_get_string(settings, "opponent");
  g_assert_cmpstr(opponent, ==, "novice");
  g_settings_reset(settings, "variant");
}

void
add_game_tests(void)
{
  g_test_add_func("/game/an-animation-costs-no-time", test_an_animation_costs_no_time);
  g_test_add_func("/game/panels-wait-for-the-flip", test_panels_wait_for_the_flip);
  g_test_add_func("/game/animations-can-be-off", test_animations_can_be_off);
  g_test_add_func("/game/toasts-replace-each-other", test_toasts_replace_each_other);
  g_test_add_func("/game/many-files-make-one-page", test_many_files_make_one_page);
  g_test_add_func("/game/a-lost-turn-stays-on-show", test_a_lost_turn_stays_on_show);
  g_test_add_func("/game/result", test_the_result_leaves_the_board_in_view);
  g_test_add_func("/game/next-step", test_one_next_step_is_suggested);
  g_test_add_func("/game/easier-opponent", test_losses_bring_an_easier_opponent);
  g_test_add_func("/game/agreed-draw", test_two_people_agree_on_a_draw);
  g_test_add_func("/game/computer-resigns", test_a_hopeless_computer_resigns);
  g_test_add_func("/game/hint-line", test_a_hint_plays_its_line);
  g_test_add_func("/game/new-game", test_new_game_changes_nothing_until_it_starts);
}
