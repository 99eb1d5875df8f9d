/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The puzzle pages in a window of a phone's size, with the pointer and the keys, and animations on.
 */

#include "bare-desk.h"
#include "fanqi-analysis-page.h"
#include "fanqi-exercise-page.h"
#include "fanqi-kept-reviews.h"
#include "fanqi-page-stack.h"
#include "fanqi-puzzle-progress.h"
#include "fanqi-puzzle-series.h"
#include "fanqi-puzzle-words.h"
#include "fanqi-puzzles-page.h"
#include "fanqi-puzzles.h"
#include "fanqi-rule-words.h"
#include "fanqi-services.h"
#include "fanqi-words.h"
#include "helpers.h"

static FanqiPageStack *stack;

/* The first mapped label at or below @widget that starts with @text. */
static GtkWidget *
find_label_below(GtkWidget *widget, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped(widget))
    return NULL;
  if (GTK_IS_LABEL(widget) && g_str_has_prefix(gtk_label_get_text(GTK_LABEL(widget)), text))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_label_below(child, text);
  return found;
}

static GtkWidget *
find_label(const char *text)
{
  return find_label_below(fanqi_page_stack_get_top(stack), text);
}

static FanqiBoardView *
get_view(void)
{
  return find_widget(fanqi_page_stack_get_top(stack), FANQI_TYPE_BOARD_VIEW);
}

static gboolean
board_shows(FanqiPuzzle *puzzle, int n_turns)
{
  g_autoptr(FanqiState) state = fanqi_exercise_play(puzzle->exercise, n_turns);
  g_autoptr(FanqiBoard) board = NULL;

  g_object_get(get_view(), "board", &board, NULL);
  return fanqi_state_equal(state, fanqi_board_get_state(board));
}

static void
click(GtkWidget *widget)
{
  bare_desk_wait_for_frame();
  bare_desk_point_at(widget);
  bare_desk_send("click 1");
}

static void
press(const char *text)
{
  WAIT_UNTIL(find_label(text));
  click(find_label(text));
}

static GtkWidget *
get_point(FanqiPuzzle *puzzle, int point)
{
  return bare_desk_get_point(
      get_view(),
      fanqi_variant_get_point_name(fanqi_state_get_variant(puzzle->exercise->state), point));
}

static void
act(FanqiPuzzle *puzzle, const FanqiAction *action)
{
  click(get_point(puzzle, action->origin));
  if (action->target != action->origin)
    click(get_point(puzzle, action->target));
}

static void
play_line(FanqiPuzzle *puzzle)
{
  for (int turn = 0; turn < puzzle->exercise->length; turn += 2) {
    WAIT_UNTIL(board_shows(puzzle, turn));
    act(puzzle, &puzzle->exercise->line[turn].answers[0]);
  }
}

static void
show(FanqiPage *page)
{
  static const char *const keys[] = { "solved-puzzles", "missed-puzzles", "puzzle-ratings" };
  GdkSurface *surface;

  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    g_settings_reset(fanqi_services_get()->settings, keys[i]);
  stack = fanqi_page_stack_new();
  fanqi_page_stack_push(stack, GTK_WIDGET(page));
  surface = gtk_native_get_surface(
      GTK_NATIVE(bare_desk_show(GTK_WIDGET(stack), PHONE_WIDTH, PHONE_HEIGHT)));
  gtk_widget_grab_focus(GTK_WIDGET(page));
  g_assert_cmpint(gdk_surface_get_width(surface), ==, PHONE_WIDTH);
  g_assert_cmpint(gdk_surface_get_height(surface), ==, PHONE_HEIGHT);
}

/* One with a reply in its line, if the game has any. */
static FanqiPuzzle *
show_puzzle(const char *id)
{
  GPtrArray *puzzles = fanqi_puzzles_get(fanqi_variant_find(id));
  FanqiPuzzle *puzzle = puzzles->pdata[0];

  for (guint i = 1; i < puzzles->len && puzzle->exercise->length != 3; i++)
    puzzle = puzzles->pdata[i];
  show(fanqi_exercise_page_new(
      fanqi_puzzle_series_new_daily(fanqi_services_get()->settings, puzzle)));
  return puzzle;
}

static gboolean
is_solved(FanqiPuzzle *puzzle)
{
  return fanqi_puzzle_progress_is_solved(fanqi_services_get()->settings, puzzle);
}

static void
test_clean_solve(gconstpointer id)
{
  FanqiPuzzle *puzzle = show_puzzle(id);

  g_assert_nonnull(find_label(puzzle->exercise->goal));
  g_assert_nonnull(find_label(puzzle->exercise->note));
  play_line(puzzle);
  WAIT_UNTIL(find_label("Solved"));
  g_assert_true(is_solved(puzzle));

  press("Next");
  g_assert_nonnull(find_label("Show Solution"));
}

static FanqiAction
find_mistake(FanqiPuzzle *puzzle)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int count = fanqi_state_fill_actions(puzzle->exercise->state, actions);

  for (int i = 0; i < count; i++) {
    gboolean right = FALSE;

    for (int k = 0; k < puzzle->exercise->line[0].n_answers; k++)
      right |= fanqi_action_equal(&actions[i], &puzzle->exercise->line[0].answers[k]);
    if (!right)
      return actions[i];
  }
  g_assert_not_reached();
}

static void
test_guessing_does_not_count(void)
{
  FanqiPuzzle *puzzle = show_puzzle("pocket");
  FanqiAction mistake = find_mistake(puzzle);
  g_autoptr(FanqiState) wrong =
      fanqi_state_play(puzzle->exercise->state, &mistake,
                       fanqi_state_get_pool_size(puzzle->exercise->state) > 0
                           ? fanqi_state_get_pool_piece(puzzle->exercise->state, 0)
                           : FANQI_EMPTY);
  g_autoptr(FanqiBoard) board = NULL;

  g_object_get(get_view(), "board", &board, NULL);
  act(puzzle, &mistake);
  WAIT_UNTIL(find_label("Not This One"));
  /* The other side's answer is played on the board. */
  WAIT_UNTIL(fanqi_state_get_turn(fanqi_board_get_state(board)) != fanqi_state_get_turn(wrong));

  press("Try Again");
  play_line(puzzle);
  WAIT_UNTIL(find_label("Analyse"));
  g_assert_false(is_solved(puzzle));
}

static void
test_hint_solution_and_analysis(void)
{
  FanqiPuzzle *puzzle = show_puzzle("pocket");
  g_autofree char *answer = fanqi_words_action(
      puzzle->exercise->state, &puzzle->exercise->line[0].answers[0], FANQI_FACE_DOWN);

  bare_desk_send("key h");
  g_assert_nonnull(find_label("Look at the piece on"));
  bare_desk_send("key h");
  g_assert_nonnull(find_label(answer));

  press("Show Solution");
  WAIT_UNTIL(board_shows(puzzle, puzzle->exercise->length));
  g_assert_false(is_solved(puzzle));
  press("Analyse");
  g_assert_true(FANQI_IS_ANALYSIS_PAGE(fanqi_page_stack_get_top(stack)));
}

static void
test_choosing(void)
{
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  FanqiPuzzle *daily = fanqi_puzzles_get_daily(fanqi_variant_find("banqi"), now);
  GtkWidget *page;

  show(fanqi_puzzles_page_new());
  g_assert_nonnull(find_label("Review a game"));
  press("Banqi");
  press("Daily Puzzle");
  g_assert_true(board_shows(daily, 0));

  /* Leaving in the middle of a reply frees the page, and nothing of it runs later. */
  page = fanqi_page_stack_get_top(stack);
  g_object_add_weak_pointer(G_OBJECT(page), (gpointer *)&page);
  act(daily, &daily->exercise->line[0].answers[0]);
  bare_desk_send("key Escape");
  WAIT_UNTIL(page == NULL);

  fanqi_puzzle_progress_add(fanqi_services_get()->settings, daily, TRUE, now);
  press("Solve a Puzzle");
  g_assert_true(FANQI_IS_EXERCISE_PAGE(fanqi_page_stack_get_top(stack)));
  bare_desk_send("key Escape");
  WAIT_UNTIL(find_label("Solved: 1 of"));
  g_assert_nonnull(find_label("First estimate"));

  press("Pocket");
  gtk_widget_activate(gtk_widget_get_ancestor(find_label(fanqi_words_theme(FANQI_THEME_FORK)),
                                              ADW_TYPE_ACTION_ROW));
  WAIT_UNTIL(FANQI_IS_EXERCISE_PAGE(fanqi_page_stack_get_top(stack)));
  g_assert_nonnull(find_label(fanqi_words_theme(FANQI_THEME_FORK)));
}

static void
test_own_mistakes(gconstpointer id)
{
  const FanqiVariant *variant = fanqi_variant_find(id);
  g_autofree char *options = fanqi_words_options(variant);
  g_autoptr(FanqiGame) game = make_game(variant, 3, 40);
  g_autoptr(FanqiReview) review = fanqi_review_open(game);
  g_autoptr(GAsyncResult) result = NULL;
  g_autoptr(GPtrArray) puzzles = NULL;
  FanqiPuzzle *shown = NULL;

  fanqi_review_run_async(review, NULL, store_result, &result);
  g_assert_true(fanqi_review_run_finish(review, wait_for_result(&result), NULL));
  puzzles = fanqi_kept_reviews_get_puzzles(variant);
  g_assert_cmpuint(puzzles->len, >, 0);

  show(fanqi_puzzles_page_new());
  press(fanqi_words_variant(variant));
  press("Your Mistakes");
  for (guint i = 0; i < puzzles->len; i++)
    if (board_shows(puzzles->pdata[i], 0))
      shown = puzzles->pdata[i];
  g_assert_nonnull(shown);
  if (variant != fanqi_variant_get_standard(variant))
    g_assert_nonnull(find_label(options));
  play_line(shown);
  WAIT_UNTIL(find_label("Solved"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/puzzle/clean/pocket", "pocket", test_clean_solve);
  g_test_add_data_func("/puzzle/clean/banqi", "banqi", test_clean_solve);
  g_test_add_data_func("/puzzle/clean/junqi", "junqi", test_clean_solve);
  g_test_add_func("/puzzle/guessing", test_guessing_does_not_count);
  g_test_add_func("/puzzle/hint", test_hint_solution_and_analysis);
  g_test_add_func("/puzzles/choosing", test_choosing);
  g_test_add_data_func("/puzzles/own-mistakes/pocket", "pocket", test_own_mistakes);
  g_test_add_data_func("/puzzles/own-mistakes/house-rules", "junqi+weakflag", test_own_mistakes);
  return bare_desk_run(g_test_run);
}
