/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The learning pages in a real window, played through the buttons that a screen reader presses. */

#include "config.h"

#include "fanqi-board-view-private.h"
#include "fanqi-progress.h"
#include "fanqi-puzzle-page.h"
#include "fanqi-puzzles-page.h"
#include "fanqi-puzzles.h"
#include "fanqi-rules-page.h"
#include "fanqi-tutorial-page.h"
#include "fanqi-welcome-page.h"

#define PHONE_WIDTH 360
#define PHONE_HEIGHT 600

typedef FanqiPage *(*Constructor)(const FanqiServices *services);
typedef gboolean (*Match)(GtkWidget *widget, const char *text);

static FanqiServices services;
static GtkWindow *window;
static int plays;

static GtkWidget *
find(GtkWidget *widget, Match match, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_visible(widget))
    return NULL;
  if (match(widget, text))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find(child, match, text);
  return found;
}

static gboolean
is_label(GtkWidget *widget, const char *text)
{
  g_auto(GStrv) lines = NULL;

  if (!GTK_IS_LABEL(widget))
    return FALSE;
  lines = g_strsplit(gtk_label_get_text(GTK_LABEL(widget)), "\n", -1);
  return g_strv_contains((const char *const *)lines, text);
}

static gboolean
is_board(GtkWidget *widget, const char *text)
{
  return FANQI_IS_BOARD_VIEW(widget);
}

static gboolean
shows(const char *text)
{
  return find(GTK_WIDGET(window), is_label, text) != NULL;
}

static FanqiBoardView *
get_view(void)
{
  return FANQI_BOARD_VIEW(find(GTK_WIDGET(window), is_board, NULL));
}

static void
press(const char *text)
{
  GtkWidget *label = find(GTK_WIDGET(window), is_label, text);

  g_assert_nonnull(label);
  g_signal_emit_by_name(gtk_widget_get_ancestor(label, GTK_TYPE_BUTTON), "clicked");
}

static void
act(const FanqiAction *action)
{
  g_signal_emit_by_name(get_view()->points[action->origin], "clicked");
  if (action->target != action->origin)
    g_signal_emit_by_name(get_view()->points[action->target], "clicked");
}

static void
play(const char *text)
{
  FanqiAction action;

  g_assert_true(fanqi_action_parse(text, &action, NULL));
  act(&action);
}

static void
wait_for(const char *text)
{
  while (!shows(text))
    g_main_context_iteration(NULL, TRUE);
}

static void
on_play(void)
{
  plays++;
}

static void
show(FanqiPage *page)
{
  plays = 0;
  g_signal_connect(page, "play", on_play, NULL);
  adw_window_set_content(ADW_WINDOW(window), GTK_WIDGET(page));
  gtk_widget_grab_focus(GTK_WIDGET(page));
}

static void
on_elapsed(gpointer flag)
{
  *(gboolean *)flag = TRUE;
}

static void
run_for(guint milliseconds)
{
  gboolean elapsed = FALSE;

  g_timeout_add_once(milliseconds, on_elapsed, &elapsed);
  while (!elapsed)
    g_main_context_iteration(NULL, TRUE);
}

static void
assert_closes_cleanly(void)
{
  GtkWidget *page = adw_window_get_content(ADW_WINDOW(window));

  g_object_add_weak_pointer(G_OBJECT(page), (gpointer *)&page);
  gtk_window_set_focus(window, NULL);
  adw_window_set_content(ADW_WINDOW(window), NULL);
  run_for(100);
  g_assert_null(page);
}

static FanqiPage *
first_puzzle_page_new(const FanqiServices *for_services)
{
  return fanqi_puzzle_page_new(for_services, 0);
}

static void
test_fits_a_phone(void)
{
  static const Constructor constructors[] = { fanqi_welcome_page_new, fanqi_tutorial_page_new,
                                              fanqi_puzzles_page_new, first_puzzle_page_new,
                                              fanqi_rules_page_new };

  for (gsize i = 0; i < G_N_ELEMENTS(constructors); i++) {
    GtkWidget *page = GTK_WIDGET(constructors[i](&services));
    int width, height;

    show(FANQI_PAGE(page));
    run_for(100);
    gtk_widget_measure(page, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
    g_assert_cmpint(width, <=, PHONE_WIDTH);
    gtk_widget_measure(page, GTK_ORIENTATION_VERTICAL, PHONE_WIDTH, &height, NULL, NULL, NULL);
    g_assert_cmpint(height, <=, PHONE_HEIGHT);
    assert_closes_cleanly();
  }
}

static void
test_welcome(void)
{
  static const char *const choices[] = { "Learn", "Play" };

  for (int i = 0; i < 2; i++) {
    g_settings_reset(services.settings, "welcomed");
    show(fanqi_welcome_page_new(&services));
    g_assert_false(g_settings_get_boolean(services.settings, "welcomed"));
    press(choices[i]);
    g_assert_true(g_settings_get_boolean(services.settings, "welcomed"));
    g_assert_cmpint(plays, ==, i);
  }
}

static void
test_tutorial_corrects(void)
{
  FanqiPosition before;

  show(fanqi_tutorial_page_new(&services));
  press("Next");
  g_assert_true(shows("Lesson 1 of 8"));
  play("c4");
  play("a1");
  wait_for("Well Done");
  g_assert_cmpint(fanqi_position_get_pool_size(&get_view()->scene.position), ==, 18);
  press("Next");
  play("e5");
  press("Next");

  before = get_view()->scene.position;
  play("c1-b1");
  g_assert_true(shows("That is allowed, but try this first"));
  play("c1-c4");
  g_assert_true(shows("Too far: a piece moves one step along a line"));
  g_assert_true(fanqi_position_equal(&before, &get_view()->scene.position));
  play("c2");
  g_assert_true(shows("Well Done"));

  press("Skip Tutorial");
  g_assert_cmpint(plays, ==, 1);
}

static void
test_closing_in_mid_turn(void)
{
  show(fanqi_tutorial_page_new(&services));
  play("c2");
  assert_closes_cleanly();

  show(first_puzzle_page_new(&services));
  press("Show Solution");
  assert_closes_cleanly();
  run_for(1000);
}

static FanqiAction
find_mistake(const FanqiPuzzle *puzzle)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];

  g_assert_cmpint(fanqi_position_fill_actions(&puzzle->position, actions), >, 1);
  return actions[fanqi_action_equal(&actions[0], &puzzle->line[0]) ? 1 : 0];
}

static void
wait_for_position(const FanqiPosition *position)
{
  while (!fanqi_position_equal(position, &get_view()->scene.position))
    g_main_context_iteration(NULL, TRUE);
}

static void
test_puzzle(void)
{
  const FanqiPuzzle *puzzle = fanqi_puzzles_get(0);
  FanqiAction mistake = find_mistake(puzzle);
  FanqiPosition end = puzzle->position;

  g_settings_reset(services.settings, "solved-puzzles");
  show(first_puzzle_page_new(&services));
  act(&mistake);
  g_assert_false(get_view()->interactive);
  wait_for_position(&puzzle->position);

  press("Show Solution");
  for (int i = 0; i < puzzle->line_length; i++)
    fanqi_position_play(&end, &puzzle->line[i], FANQI_EMPTY);
  wait_for_position(&end);
  g_assert_false(fanqi_progress_is_solved(services.settings, 0));

  press("Try Again");
  act(&puzzle->line[0]);
  g_assert_true(shows("Solved"));
  g_assert_true(fanqi_progress_is_solved(services.settings, 0));

  press("Next");
  run_for(1000);
  g_assert_true(shows("Puzzle 2"));
  g_assert_true(fanqi_position_equal(&fanqi_puzzles_get(1)->position, &get_view()->scene.position));
}

static void
test_progress(void)
{
  int count = fanqi_puzzles_get_count();
  g_autofree char *total = g_strdup_printf("Solved: 1 of %d", count);
  g_auto(GStrv) stored = NULL;

  g_settings_set_strv(services.settings, "solved-puzzles", (const char *[]){ "future", NULL });
  show(fanqi_puzzles_page_new(&services));
  fanqi_progress_mark_solved(services.settings, 0);
  fanqi_progress_mark_solved(services.settings, 0);
  stored = g_settings_get_strv(services.settings, "solved-puzzles");
  g_assert_cmpstrv(stored, ((const char *[]){ "future", fanqi_puzzles_get(0)->id, NULL }));
  wait_for(total);
  assert_closes_cleanly();

  g_assert_cmpint(fanqi_progress_find_next(services.settings, -1), ==, 1);
  g_assert_cmpint(fanqi_progress_find_next(services.settings, count - 1), ==, 1);
  for (int i = 0; i < count; i++)
    fanqi_progress_mark_solved(services.settings, i);
  g_assert_cmpint(fanqi_progress_find_next(services.settings, count - 1), ==, 0);
}

int
main(int argc, char **argv)
{
  int status;

  gtk_test_init(&argc, &argv, NULL);
  adw_init();
  services.settings = g_settings_new(APP_ID);
  services.sound = fanqi_sound_new();
  g_object_set(services.sound, "muted", TRUE, NULL);
  window = GTK_WINDOW(adw_window_new());
  gtk_window_set_default_size(window, PHONE_WIDTH, PHONE_HEIGHT);
  gtk_window_present(window);

  g_test_add_func("/pages/fits-a-phone", test_fits_a_phone);
  g_test_add_func("/pages/welcome", test_welcome);
  g_test_add_func("/pages/tutorial-corrects", test_tutorial_corrects);
  g_test_add_func("/pages/closing-in-mid-turn", test_closing_in_mid_turn);
  g_test_add_func("/pages/puzzle", test_puzzle);
  g_test_add_func("/pages/progress", test_progress);
  status = g_test_run();

  gtk_window_destroy(window);
  g_object_unref(services.sound);
  g_object_unref(services.settings);
  return status;
}
