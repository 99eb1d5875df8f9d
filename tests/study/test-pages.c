/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "desk.h"

#include "fanqi-games-page.h"
#include "fanqi-replay-page.h"
#include "fanqi-step-bar.h"
#include "fanqi-trash.h"

#define PHONE_WIDTH 360
#define PHONE_HEIGHT 600
#define LARGE_TEXT_DPI 120
#define TO_THE_END G_MAXINT

static void
test_any_path_shows_the_right_position(void)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(FanqiGame) game = desk_play_game(1, 26);
  g_autoptr(FanqiReplay) replay = NULL;
  int n_best_shown = 0;

  fanqi_game_time_out(game);
  fanqi_game_end(game, FANQI_ENDING_RESIGNATION, 1);
  replay = fanqi_replay_new(game);
  fanqi_review_set_think_time(fanqi_replay_get_review(replay), 2);
  fanqi_replay_start_review(replay);
  while (fanqi_replay_get_state(replay) == FANQI_REPLAY_REVIEWING)
    g_main_context_iteration(NULL, TRUE);
  g_assert_cmpint(fanqi_replay_get_state(replay), ==, FANQI_REPLAY_REVIEWED);

  for (int i = 0; i < 5000; i++) {
    const FanqiPosition *shown = fanqi_board_get_position(fanqi_replay_get_board(replay));
    const FanqiAction *best;
    int n_turns;

    if (g_rand_boolean(random))
      fanqi_replay_go_to(replay, fanqi_replay_get_step(replay) + g_rand_int_range(random, -3, 4));
    else
      fanqi_replay_show_best(replay, g_rand_boolean(random));

    best = fanqi_replay_get_shown_best(replay);
    n_turns = MIN(fanqi_replay_get_step(replay), fanqi_game_get_n_turns(game)) - (best ? 1 : 0);
    g_assert_true(fanqi_position_equal(shown, fanqi_game_get_position_at(game, n_turns)));
    g_assert_cmpint(fanqi_replay_get_percent(replay, 0) + fanqi_replay_get_percent(replay, 1), ==,
                    100);
    if (best) {
      g_assert_cmpint(fanqi_position_check(shown, best), ==, FANQI_REFUSAL_NONE);
      n_best_shown++;
    }
  }
  g_assert_cmpint(n_best_shown, >, 100);
}

static void
count_down(gpointer count, GObject *gone)
{
  (*(int *)count)--;
}

static void
count_widgets(GtkWidget *widget, int *count) /* NOLINT(misc-no-recursion) */
{
  (*count)++;
  g_object_weak_ref(G_OBJECT(widget), count_down, count);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    count_widgets(child, count);
}

static void
show_and_close(Desk *desk, FanqiPage *page, int n_frames)
{
  int n_alive = 0;

  desk_show(desk, page);
  for (int frame = 0; frame < n_frames; frame++) {
    GtkWidget *bar = find_widget(page, FANQI_TYPE_STEP_BAR);

    wait_for_frame(desk->window);
    if (bar)
      fanqi_step_bar_press(FANQI_STEP_BAR(bar), GDK_KEY_Left);
  }

  count_widgets(GTK_WIDGET(page), &n_alive);
  desk_show(desk, NULL);
  wait_for_frame(desk->window);
  wait_for_frame(desk->window);
  g_assert_cmpint(n_alive, ==, 0);
}

static void
test_closing_at_any_moment_frees_everything(void)
{
  g_auto(Desk) desk;

  desk_init(&desk, 900, 640);
  for (int n_frames = 0; n_frames < 4; n_frames++) {
    g_autoptr(FanqiGame) game = desk_play_game(n_frames, 10 * n_frames);

    g_assert_true(fanqi_library_add(desk.services.library, game, NULL));
    show_and_close(&desk, fanqi_games_page_new(&desk.services), n_frames);
    for (FanqiReplayMode mode = 0; mode <= FANQI_REPLAY_REVIEW; mode++)
      show_and_close(&desk, fanqi_replay_page_new(&desk.services, game, mode), n_frames);
  }
}

static void
assert_fits_a_phone(Desk *desk, FanqiPage *page)
{
  int width, height;

  desk_show(desk, page);
  wait_for_frame(desk->window);
  gtk_widget_measure(GTK_WIDGET(page), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint(width, <=, PHONE_WIDTH);
  gtk_widget_measure(GTK_WIDGET(page), GTK_ORIENTATION_VERTICAL, PHONE_WIDTH, &height, NULL, NULL,
                     NULL);
  g_assert_cmpint(height, <=, PHONE_HEIGHT);
}

static void
test_large_text_and_long_names_fit_a_phone(void)
{
  g_autoptr(FanqiGame) game = desk_play_game(1, 12);
  g_autofree char *name = g_strnfill(60, 'W');
  g_auto(Desk) desk;

  desk_init(&desk, PHONE_WIDTH, PHONE_HEIGHT);
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", "gtk-xft-dpi",
               LARGE_TEXT_DPI * 1024, NULL);
  fanqi_game_set_player(game, 1, "long", name);
  g_assert_true(fanqi_library_add(desk.services.library, game, NULL));

  for (FanqiReplayMode mode = 0; mode <= FANQI_REPLAY_REVIEW; mode++)
    assert_fits_a_phone(&desk, fanqi_replay_page_new(&desk.services, game, mode));
  assert_fits_a_phone(&desk, fanqi_games_page_new(&desk.services));
  gtk_settings_reset_property(gtk_settings_get_default(), "gtk-xft-dpi");
}

static void
test_undo_outlasts_the_page(void)
{
  g_autoptr(FanqiGame) game = desk_play_game(7, TO_THE_END);
  g_autoptr(FanqiSummary) summary = NULL;
  g_autoptr(GFile) file = NULL;
  GtkWidget *undo;
  FanqiPage *page;
  g_auto(Desk) desk;

  desk_init(&desk, PHONE_WIDTH, PHONE_HEIGHT);
  g_assert_true(fanqi_library_add(desk.services.library, game, NULL));
  page = fanqi_games_page_new(&desk.services);
  desk_show(&desk, page);
  while (!fanqi_library_is_loaded(desk.services.library))
    g_main_context_iteration(NULL, TRUE);

  summary = g_list_model_get_item(G_LIST_MODEL(desk.services.library), 0);
  file = fanqi_summary_dup_file(summary);
  fanqi_trash_delete(GTK_WIDGET(page), desk.services.library, summary);
  g_assert_false(g_file_query_exists(file, NULL));

  desk_show(&desk, NULL);
  undo = find_widget(desk.overlay, GTK_TYPE_BUTTON);
  g_assert_cmpstr(gtk_button_get_label(GTK_BUTTON(undo)), ==, "Undo");
  g_signal_emit_by_name(undo, "clicked");
  g_assert_true(g_file_query_exists(file, NULL));
}

static void
test_keys_follow_mirrored_buttons(void)
{
  g_autoptr(FanqiGame) game = desk_play_game(1, TO_THE_END);
  g_autoptr(FanqiReplay) replay = fanqi_replay_new(game);
  g_autoptr(FanqiStepBar) bar = g_object_ref_sink(fanqi_step_bar_new(replay));

  gtk_widget_set_direction(GTK_WIDGET(bar), GTK_TEXT_DIR_RTL);
  fanqi_step_bar_press(bar, GDK_KEY_Home);
  fanqi_step_bar_press(bar, GDK_KEY_Right);
  g_assert_cmpint(fanqi_replay_get_step(replay), ==, 0);
  fanqi_step_bar_press(bar, GDK_KEY_Left);
  g_assert_cmpint(fanqi_replay_get_step(replay), ==, 1);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  adw_init();

  g_test_add_func("/replay/any-path", test_any_path_shows_the_right_position);
  g_test_add_func("/replay/mirrored-keys", test_keys_follow_mirrored_buttons);
  g_test_add_func("/pages/closing", test_closing_at_any_moment_frees_everything);
  g_test_add_func("/pages/phone", test_large_text_and_long_names_fit_a_phone);
  g_test_add_func("/pages/undo", test_undo_outlasts_the_page);
  return g_test_run();
}
