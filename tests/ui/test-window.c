/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What only shows from inside the real window: frozen animations, held clocks and sizes. */

#include "fanqi-board-view-private.h"
#include "fanqi-page.h"
#include "support.h"

#define PHONE_WIDTH 360
#define PHONE_HEIGHT 600

static GtkWindow *window;

static FanqiBoardView *
begin_flip(int clock)
{
  FanqiSession *session = support_get_session();

  fanqi_session_new_game(session, NULL, NULL, clock);
  do
    wait_for_frame(window);
  while (fanqi_board_view_get_animating(find_widget(window, FANQI_TYPE_BOARD_VIEW)));
  fanqi_session_play(session, &(FanqiAction){ FANQI_ACTION_FLIP, 0, 0 }, NULL);
  return find_widget(window, FANQI_TYPE_BOARD_VIEW);
}

static void
test_pause_freezes_the_animation(void)
{
  FanqiSession *session = support_get_session();
  FanqiBoardView *view = begin_flip(10);
  gboolean silent;
  double elapsed;

  while (view->scene.motion.elapsed == 0)
    wait_for_frame(window);
  elapsed = view->scene.motion.elapsed;

  fanqi_session_pause(session, FANQI_PAUSE_ASKED);
  for (int frame = 0; frame < 5; frame++)
    wait_for_frame(window);
  g_object_get(view->sound, "paused", &silent, NULL);
  g_assert_true(silent);

  fanqi_session_resume(session);
  wait_for_frame(window);
  g_assert_cmpfloat(view->scene.motion.elapsed, ==, elapsed);

  /* The animation costs no time, and then the clock runs. */
  while (fanqi_board_view_get_animating(view)) {
    g_assert_cmpint(fanqi_session_get_time_left(session), >, 9.9 * G_USEC_PER_SEC);
    g_assert_false(fanqi_session_is_clock_running(session));
    wait_for_frame(window);
  }
  g_assert_true(fanqi_session_is_clock_running(session));
}

static void
test_panels_wait_for_the_flip(void)
{
  FanqiBoardView *view = begin_flip(0);
  AdwWindowTitle *title = find_widget(window, ADW_TYPE_WINDOW_TITLE);

  g_assert_true(fanqi_board_view_get_animating(view));
  while (fanqi_board_view_get_animating(view)) {
    g_assert_cmpstr(adw_window_title_get_subtitle(title), ==, "");
    wait_for_frame(window);
  }
  g_assert_nonnull(strstr(adw_window_title_get_subtitle(title), "a1"));
}

static void
test_animations_can_be_off(void)
{
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  g_assert_false(fanqi_board_view_get_animating(begin_flip(10)));
  g_assert_true(fanqi_session_is_clock_running(support_get_session()));
  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
}

static void
assert_fits_a_phone(GtkWindow *toplevel, const char *screen)
{
  GtkRequisition least;

  wait_for_frame(toplevel);
  gtk_widget_get_preferred_size(gtk_window_get_child(toplevel), &least, NULL);
  gtk_widget_measure(gtk_window_get_child(toplevel), GTK_ORIENTATION_VERTICAL,
                     MAX(least.width, PHONE_WIDTH), &least.height, NULL, NULL, NULL);
  if (least.width > PHONE_WIDTH || least.height > PHONE_HEIGHT)
    g_test_fail_printf("%s needs %d×%d", screen, least.width, least.height);
}

/* The focus must move on each time, until it runs off the end of the window. */
static void
assert_tab_goes_through(const char *screen)
{
  for (int presses = 0; presses < 200; presses++)
    if (!gtk_widget_child_focus(gtk_window_get_child(window), GTK_DIR_TAB_FORWARD))
      return;
  g_test_fail_printf("The Tab key is trapped in %s", screen);
}

static void
assert_page_fits(const char *action, const char *target)
{
  g_assert_true(gtk_widget_activate_action(find_widget(window, FANQI_TYPE_BOARD_VIEW), action,
                                           target ? "s" : NULL, target));
  assert_fits_a_phone(window, target ? target : action);
  assert_tab_goes_through(target ? target : action);
  fanqi_page_close(find_widget(window, FANQI_TYPE_PAGE));
  wait_for_frame(window);
}

static void
test_every_screen_fits_a_phone(void)
{
  static const char *const pages[] = { "welcome", "tutorial", "puzzles",
                                       "rules",   "games",    "shortcuts" };
  GListModel *toplevels = gtk_window_get_toplevels();
  g_autoptr(GtkWindow) preferences = NULL;

  begin_flip(0);
  assert_fits_a_phone(window, "the game");
  assert_page_fits("game.moves", NULL);
  fanqi_session_resign(support_get_session());
  assert_page_fits("game.review", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(pages); i++)
    assert_page_fits("win.show-page", pages[i]);

  gtk_widget_activate_action(GTK_WIDGET(window), "app.preferences", NULL);
  preferences = g_list_model_get_item(toplevels, g_list_model_get_n_items(toplevels) - 1);
  assert_fits_a_phone(preferences, "the preferences");
  gtk_window_destroy(preferences);
}

static void
test_large_text_fits_a_phone(void)
{
  g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", 120 * 1024, NULL);
  test_every_screen_fits_a_phone();
  gtk_settings_reset_property(gtk_settings_get_default(), "gtk-xft-dpi");
}

static int
run_tests(GtkWindow *main_window)
{
  window = main_window;
  return g_test_run();
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/window/pause-freezes-the-animation", test_pause_freezes_the_animation);
  g_test_add_func("/window/panels-wait-for-the-flip", test_panels_wait_for_the_flip);
  g_test_add_func("/window/animations-can-be-off", test_animations_can_be_off);
  g_test_add_func("/window/fits-a-phone", test_every_screen_fits_a_phone);
  g_test_add_func("/window/large-text-fits-a-phone", test_large_text_fits_a_phone);

  return support_run(run_tests);
}
