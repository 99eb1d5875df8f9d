/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The learning pages in a real window, played through the buttons that a screen reader presses. */

#include "config.h"

#include "fanqi-attempt.h"
#include "fanqi-board-picture.h"
#include "fanqi-board-view.h"
#include "fanqi-exercise-page.h"
#include "fanqi-page-stack.h"
#include "fanqi-rules-page.h"
#include "fanqi-services.h"
#include "fanqi-tutorial.h"
#include "fanqi-welcome-page.h"
#include "widgets.h"

static GSettings *settings;
static GtkWindow *window;
static FanqiPageStack *stack;
static GtkWidget *first_page;
static int new_games;

static GtkWidget *
find_label(GtkWidget *widget, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_visible(widget) || !gtk_widget_get_child_visible(widget))
    return NULL;
  if (GTK_IS_LABEL(widget) && g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), text))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_label(child, text);
  return found;
}

static gboolean
shows(const char *text)
{
  return find_label(fanqi_page_stack_get_top(stack), text) != NULL;
}

static void
press(const char *text)
{
  GtkWidget *label = find_label(fanqi_page_stack_get_top(stack), text);
  GtkWidget *button;

  g_assert_nonnull(label);
  button = gtk_widget_get_ancestor(label, GTK_TYPE_BUTTON);
  if (button)
    g_signal_emit_by_name(button, "clicked");
  else
    gtk_widget_activate(gtk_widget_get_ancestor(label, GTK_TYPE_LIST_BOX_ROW));
}

static FanqiBoardView *
get_view(void)
{
  return find_widget(fanqi_page_stack_get_top(stack), FANQI_TYPE_BOARD_VIEW);
}

static FanqiState *
get_state(void)
{
  g_autoptr(FanqiBoard) board = NULL;

  g_object_get(get_view(), "board", &board, NULL);
  return fanqi_board_get_state(board);
}

/* The board's buttons come in reading order, from the top row down. */
static void
press_point(int point)
{
  const FanqiVariant *variant = fanqi_state_get_variant(get_state());
  int columns = fanqi_variant_get_n_columns(variant);
  int place = (fanqi_variant_get_n_rows(variant) - 1 - point / columns) * columns + point % columns;
  GtkWidget *button = find_widget(get_view(), GTK_TYPE_BUTTON);

  for (int i = 0; i < place; i++)
    button = gtk_widget_get_next_sibling(button);
  g_signal_emit_by_name(button, "clicked");
}

static void
act(const FanqiAction *action)
{
  while (fanqi_board_view_get_animating(get_view()))
    g_main_context_iteration(NULL, TRUE);
  press_point(action->origin);
  if (action->target != action->origin)
    press_point(action->target);
}

static void
play(const char *text)
{
  FanqiAction action;

  g_assert_true(
      fanqi_variant_parse_action(fanqi_state_get_variant(get_state()), text, &action, NULL));
  act(&action);
}

static void
wait_for_text(const char *text)
{
  while (!shows(text))
    g_main_context_iteration(NULL, TRUE);
}

static void
show(FanqiPage *page)
{
  new_games = 0;
  fanqi_page_stack_return_to(stack, first_page);
  fanqi_page_stack_push(stack, GTK_WIDGET(page));
  wait_for_frame(window);
}

static void
assert_closes_cleanly(void)
{
  GtkWidget *page = fanqi_page_stack_get_top(stack);

  g_object_add_weak_pointer(G_OBJECT(page), (gpointer *)&page);
  fanqi_page_stack_return_to(stack, first_page);
  while (page)
    g_main_context_iteration(NULL, TRUE);
}

static void
assert_fits_a_phone(void)
{
  GtkWidget *page = fanqi_page_stack_get_top(stack);
  int width, height;

  gtk_widget_measure(page, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint(width, <=, PHONE_WIDTH);
  gtk_widget_measure(page, GTK_ORIENTATION_VERTICAL, PHONE_WIDTH, &height, NULL, NULL, NULL);
  g_assert_cmpint(height, <=, PHONE_HEIGHT);
}

static void
assert_setting(const char *key, const char *expected)
{
  g_autoptr(GVariant) value = g_settings_get_value(settings, key);
  g_autofree char *text = g_variant_print(value, FALSE);

  g_assert_cmpstr(text, ==, expected);
}

static void
test_welcome(void)
{
  static const struct {
    const char *answer, *opponent, *rating, *seconds, *threats;
    int new_games;
  } answers[] = {
    { "I Am New to It", "'sparring'", "600", "0", "true", 0 },
    { "I Know the Rules", "'sparring'", "1100", "10", "false", 1 },
    { "I Play Well", "'floyd'", "1500", "10", "false", 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(answers); i++) {
    g_settings_reset(settings, "welcomed");
    show(fanqi_welcome_page_new());
    assert_fits_a_phone();
    assert_setting("welcomed", "false");

    press(answers[i].answer);
    assert_setting("welcomed", "true");
    assert_setting("opponent", answers[i].opponent);
    assert_setting("rating-guess", answers[i].rating);
    assert_setting("turn-seconds", answers[i].seconds);
    assert_setting("show-threats", answers[i].threats);
    g_assert_cmpint(new_games, ==, answers[i].new_games);
    g_assert_cmpint(shows("Flip a Piece"), ==, new_games == 0);
    assert_closes_cleanly();
  }
}

/* A second series, with no page, tells what the page should want and show. */
static void
test_whole_tutorial(gconstpointer variant)
{
  g_autoptr(FanqiSeries) tutorial = fanqi_tutorial_new(variant);
  g_autoptr(FanqiCursor) cursor = fanqi_cursor_new(NULL);

  show(fanqi_exercise_page_new(fanqi_tutorial_new(variant)));
  for (int lesson = 0; lesson < tutorial->length; lesson++) {
    g_autoptr(FanqiAttempt) attempt = NULL;

    if (lesson > 0)
      press("Next");
    fanqi_series_advance(tutorial, lesson > 0 ? fanqi_cursor_get_state(cursor) : NULL);
    attempt = fanqi_attempt_new(tutorial, cursor);
    while (fanqi_attempt_get_stage(attempt) != FANQI_ATTEMPT_DONE) {
      FanqiAction answer = fanqi_attempt_get_answer(attempt);

      act(&answer);
      fanqi_attempt_play(attempt, &answer);
      if (fanqi_attempt_can_advance(attempt))
        fanqi_attempt_advance(attempt);
      wait_for_text(fanqi_attempt_get_prompt(attempt)->detail);
      g_assert_true(fanqi_state_equal(get_state(), fanqi_cursor_get_state(cursor)));
      assert_fits_a_phone();
    }
  }

  g_assert_false(shows("Skip Tutorial"));
  press("Play");
  g_assert_cmpint(new_games, ==, 1);
  g_assert_true(fanqi_services_get_variant() == variant);
  assert_closes_cleanly();
}

static void
test_tutorial_corrects(void)
{
  FanqiState *before;

  show(fanqi_exercise_page_new(fanqi_tutorial_new(fanqi_variant_get_default())));
  press("Next");
  g_assert_true(shows("Lesson 1 of 9"));
  play("c5");
  press_point(0);
  wait_for_text("Well Done");
  g_assert_cmpint(fanqi_state_get_pool_size(get_state()), ==, 18);
  press("Next");
  play("e1");
  press("Next");

  before = get_state();
  play("c1-b1");
  g_assert_true(shows("That is allowed, but try this first"));
  play("c1-c4");
  g_assert_true(shows("Too far: a piece moves one step along a line"));
  g_assert_true(get_state() == before);
  play("c2");
  wait_for_text("Well Done");

  press("Skip Tutorial");
  g_assert_cmpint(new_games, ==, 1);
}

static void
test_closing_in_mid_turn(void)
{
  show(fanqi_exercise_page_new(fanqi_tutorial_new(fanqi_variant_get_default())));
  play("c2");
  assert_closes_cleanly();

  /* By the time that a later page has answered, a timer left behind would have fired. */
  show(fanqi_exercise_page_new(fanqi_tutorial_new(fanqi_variant_get_default())));
  play("c2");
  wait_for_text("Well Done");
}

static void
test_rules(void)
{
  static const char *const games[][3] = {
    { "Banqi", "pawn × 5", "Lesson 1 of 8" },
    { "Junqi", "engineer × 3", "Lesson 1 of 10" },
    { "Pocket", "Equal numbers remove each other.", "Lesson 1 of 9" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS(games); i++) {
    show(fanqi_rules_page_new(fanqi_variant_get_default()));
    press(games[i][0]);
    wait_for_frame(window);
    g_assert_true(shows(games[i][1]));
    g_assert_nonnull(find_widget(stack, FANQI_TYPE_BOARD_PICTURE));
    assert_fits_a_phone();
    press("Start the Tutorial");
    g_assert_true(shows(games[i][2]));
    assert_closes_cleanly();
  }
}

static void
test_house_rules(void)
{
  show(fanqi_rules_page_new(fanqi_variant_find("junqi+engineers+repeats")));
  g_assert_true(shows("House Rules"));
  g_assert_false(
      shows("A colour that has lost all its engineers may trade its weakest number for a mine."));
  g_assert_false(shows("The game is drawn when the same position comes up for the third time."));
  assert_fits_a_phone();

  press("Banqi");
  g_assert_true(shows("The game is drawn when the same position comes up for the third time."));
  press("Chain and Blind");
  press("Practise These Rules");
  g_assert_true(shows("Lesson 1 of 2"));
  play("b2xc2");
  wait_for_text("It is still your turn, and the same piece may attack again. Go on from c2 to d2.");
  press("Skip Tutorial");
  g_assert_cmpstr(fanqi_variant_get_id(fanqi_services_get_variant()), ==,
                  "banqi+chain+blind+nochase");
}

static void
on_new_game(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  new_games++;
}

static void
open_window(void)
{
  static const GActionEntry entries[] = { { "new-game", on_new_game, "s" } };
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_autoptr(GtkCssProvider) style = gtk_css_provider_new();

  gtk_css_provider_load_from_data(style,
                                  "@import url(\"resource://" RESOURCE_PATH "/exercise.css\");"
                                  "@import url(\"resource://" RESOURCE_PATH "/teach.css\");",
                                  -1);
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), NULL);
  stack = fanqi_page_stack_new();
  first_page = g_object_new(FANQI_TYPE_PAGE, NULL);
  fanqi_page_stack_push(stack, first_page);
  window = g_object_new(ADW_TYPE_WINDOW, "content", stack, "default-width", PHONE_WIDTH,
                        "default-height", PHONE_HEIGHT, NULL);
  gtk_widget_insert_action_group(GTK_WIDGET(window), "app", G_ACTION_GROUP(actions));
  gtk_window_present(window);
}

int
main(int argc, char **argv)
{
  const FanqiVariant *variant;
  int status;

  gtk_test_init(&argc, &argv, NULL);
  adw_init();
  fanqi_services_start();
  settings = fanqi_services_get()->settings;
  g_settings_set_boolean(settings, "muted", TRUE);
  open_window();

  g_test_add_func("/pages/welcome", test_welcome);
  g_test_add_func("/pages/tutorial-corrects", test_tutorial_corrects);
  g_test_add_func("/pages/closing-in-mid-turn", test_closing_in_mid_turn);
  g_test_add_func("/pages/rules", test_rules);
  g_test_add_func("/pages/house-rules", test_house_rules);
  for (int i = 0; (variant = fanqi_variant_get_nth(i)); i++) {
    g_autofree char *path = g_strconcat("/pages/tutorial/", fanqi_variant_get_id(variant), NULL);

    g_test_add_data_func(path, variant, test_whole_tutorial);
  }
  status = g_test_run();

  gtk_window_destroy(window);
  fanqi_services_stop();
  return status;
}
