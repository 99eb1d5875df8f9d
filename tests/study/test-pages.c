/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-analysis-page.h"
#include "fanqi-attempt.h"
#include "fanqi-engine-line.h"
#include "fanqi-exercise-page.h"
#include "fanqi-kept-reviews.h"
#include "fanqi-move-list.h"
#include "fanqi-page-stack.h"
#include "fanqi-replay-page.h"
#include "fanqi-retry.h"
#include "fanqi-services.h"
#include "fanqi-setup-page.h"
#include "fanqi-summary-panel.h"
#include "helpers.h"
#include "widgets.h"

#define LARGE_TEXT_DPI 120

/* A window whose stack has one blank page. */
typedef struct {
  GtkWindow *window;
  FanqiPageStack *stack;
  GtkWidget *first;
} Desk;

static void
desk_init(Desk *desk, int width, int height)
{
  desk->stack = fanqi_page_stack_new();
  desk->first = g_object_new(FANQI_TYPE_PAGE, NULL);
  fanqi_page_stack_push(desk->stack, desk->first);
  desk->window = g_object_new(ADW_TYPE_WINDOW, "content", desk->stack, "default-width", width,
                              "default-height", height, NULL);
  gtk_window_present(desk->window);
  wait_for_frame(desk->window);
}

static void
desk_clear(Desk *desk)
{
  gtk_window_destroy(desk->window);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, desk_clear)

/* Drops the page before it. */
static GtkWidget *
show(Desk *desk, FanqiPage *page)
{
  fanqi_page_stack_return_to(desk->stack, desk->first);
  fanqi_page_stack_push(desk->stack, GTK_WIDGET(page));
  wait_for_frame(desk->window);
  /* The stage tells of its layout once the main loop is idle. */
  while (g_main_context_iteration(NULL, FALSE))
    continue;
  wait_for_frame(desk->window);
  return GTK_WIDGET(page);
}

static FanqiGame *
make_short_game(const FanqiVariant *variant, const char *opponent)
{
  FanqiGame *game = make_game(variant, 1, 12);

  fanqi_game_set_player(game, 1, "other", opponent);
  return game;
}

/* The review is kept, and so is made only once for each game. */
static FanqiReview *
review_game(FanqiGame *game)
{
  FanqiReview *review = fanqi_review_open(game);
  g_autoptr(GAsyncResult) result = NULL;

  fanqi_review_set_work(review, 2000);
  fanqi_review_run_async(review, NULL, store_result, &result);
  g_assert_true(fanqi_review_run_finish(review, wait_for_result(&result), NULL));
  return review;
}

static void
count_down(gpointer count, GObject *gone)
{
  (*(int *)count)--;
}

static void
count_widgets(GtkWidget *widget, int *count)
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

  fanqi_page_stack_push(desk->stack, GTK_WIDGET(page));
  for (int frame = 0; frame < n_frames; frame++) {
    wait_for_frame(desk->window);
    gtk_widget_activate_action(GTK_WIDGET(page), "study.back", NULL);
  }

  count_widgets(GTK_WIDGET(page), &n_alive);
  fanqi_page_close(page);
  wait_for_frame(desk->window);
  wait_for_frame(desk->window);
  g_assert_cmpint(n_alive, ==, 0);
}

static void
test_closing_at_any_moment_frees_everything(void)
{
  g_auto(Desk) desk;

  desk_init(&desk, 900, 640);
  for (int n_frames = 0; n_frames < 3; n_frames++) {
    g_autoptr(FanqiGame) game = make_game(fanqi_variant_get_nth(n_frames), 1, 10 * n_frames);

    for (FanqiReplayMode mode = 0; mode <= FANQI_REPLAY_REVIEW; mode++)
      show_and_close(&desk, fanqi_replay_page_new(game, mode), n_frames);
    show_and_close(&desk, fanqi_analysis_page_new(fanqi_game_get_state(game)), n_frames);
    show_and_close(&desk, fanqi_setup_page_new(fanqi_game_get_state(game)), n_frames);
  }
}

static void
assert_fits_a_phone(Desk *desk, FanqiPage *page)
{
  int width, height;

  show(desk, page);
  gtk_widget_measure(GTK_WIDGET(page), GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint(width, <=, PHONE_WIDTH);
  gtk_widget_measure(GTK_WIDGET(page), GTK_ORIENTATION_VERTICAL, PHONE_WIDTH, &height, NULL, NULL,
                     NULL);
  g_assert_cmpint(height, <=, PHONE_HEIGHT);
}

static void
set_dpi(int dpi)
{
  g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", dpi * 1024, NULL);
}

static void
test_large_text_and_long_names_fit_a_phone(void)
{
  g_autofree char *name = g_strnfill(60, 'W');
  g_auto(Desk) desk;

  desk_init(&desk, PHONE_WIDTH, PHONE_HEIGHT);
  for (int i = 0; fanqi_variant_get_nth(i); i++) {
    g_autoptr(FanqiGame) game = make_short_game(fanqi_variant_get_nth(i), name);
    g_autoptr(FanqiReview) review = review_game(game);

    /* Junqi's board is too tall to leave room for larger text. */
    set_dpi(fanqi_variant_get_n_rows(fanqi_game_get_variant(game)) < 12 ? LARGE_TEXT_DPI : 96);
    assert_fits_a_phone(&desk, fanqi_replay_page_new(game, FANQI_REPLAY_STORED));
    assert_fits_a_phone(&desk, fanqi_exercise_page_new(fanqi_retry_new(review, 0)));
    assert_fits_a_phone(&desk, fanqi_analysis_page_new(fanqi_game_get_state(game)));
    assert_fits_a_phone(&desk, fanqi_setup_page_new(fanqi_game_get_state(game)));
  }
  set_dpi(96);
}

static void
assert_no_text_is_cut(GtkWidget *widget)
{
  if (!gtk_widget_get_mapped(widget))
    return;
  if (GTK_IS_LABEL(widget) && pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget))))
    g_test_fail_printf("“%s” is cut", gtk_label_get_text(GTK_LABEL(widget)));
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    assert_no_text_is_cut(child);
}

static void
test_a_kept_review_shows_at_once_and_uncut(void)
{
  g_autoptr(FanqiGame) game = make_short_game(fanqi_variant_get_default(), "Classic");
  g_autoptr(FanqiReview) review = review_game(game);
  GtkWidget *page;
  g_auto(Desk) desk;

  set_dpi(192);
  desk_init(&desk, 1000, 700);
  page = show(&desk, fanqi_replay_page_new(game, FANQI_REPLAY_STORED));
  g_assert_nonnull(find_widget(find_widget(page, FANQI_TYPE_SUMMARY_PANEL), GTK_TYPE_EXPANDER));
  assert_no_text_is_cut(page);
  assert_no_text_is_cut(show(&desk, fanqi_exercise_page_new(fanqi_retry_new(review, 0))));
  set_dpi(96);
}

static void
test_keys_follow_mirrored_buttons(void)
{
  g_autoptr(FanqiGame) game = make_short_game(fanqi_variant_get_default(), "Classic");
  g_autoptr(FanqiPage) page = g_object_ref_sink(fanqi_replay_page_new(game, FANQI_REPLAY_STORED));
  FanqiCursor *cursor = fanqi_study_page_get_cursor(page);

  gtk_widget_set_direction(GTK_WIDGET(page), GTK_TEXT_DIR_RTL);
  gtk_widget_activate_action(GTK_WIDGET(page), "study.start", NULL);
  gtk_widget_activate_action(GTK_WIDGET(page), "study.arrow", "i", 1);
  g_assert_cmpint(fanqi_cursor_get_depth(cursor), ==, 0);
  gtk_widget_activate_action(GTK_WIDGET(page), "study.arrow", "i", -1);
  g_assert_cmpint(fanqi_cursor_get_depth(cursor), ==, 1);
}

static gboolean
refuse_help(FanqiPageStack *stack, FanqiGame *game, FanqiState *state, int *n_asked)
{
  (*n_asked)++;
  return TRUE;
}

static void
test_every_route_asks_before_it_helps(void)
{
  g_autoptr(FanqiGame) game = make_short_game(fanqi_variant_get_default(), "Classic");
  g_autoptr(FanqiReview) kept = review_game(game);
  int n_asked = 0;
  GtkWidget *page;
  g_auto(Desk) desk;

  desk_init(&desk, 1000, 700);
  g_signal_connect(desk.stack, "help-asked", G_CALLBACK(refuse_help), &n_asked);

  page = show(&desk, fanqi_replay_page_new(game, FANQI_REPLAY_IN_PROGRESS));
  gtk_widget_activate_action(page, "replay.review", NULL);
  gtk_widget_activate_action(page, "replay.analyse", NULL);
  g_assert_true(fanqi_page_stack_get_top(desk.stack) == page);
  g_assert_cmpint(n_asked, ==, 0);

  page = show(&desk, fanqi_replay_page_new(game, FANQI_REPLAY_STORED));
  g_assert_cmpint(n_asked, ==, 1);
  g_assert_null(find_widget(page, FANQI_TYPE_SUMMARY_PANEL));

  gtk_widget_activate_action(page, "replay.analyse", NULL);
  page = fanqi_page_stack_get_top(desk.stack);
  g_assert_cmpint(n_asked, ==, 2);
  gtk_widget_activate_action(page, "study.back", NULL);
  g_assert_cmpint(n_asked, ==, 3);
  g_assert_null(find_widget(page, FANQI_TYPE_ENGINE_LINE));
}

/* What really turned up must not come back, or the player would be playing from memory. */
static void
test_retry_draws_its_flips_afresh(void)
{
  g_autoptr(FanqiGame) game = make_short_game(fanqi_variant_get_default(), "Classic");
  g_autoptr(FanqiReview) review = review_game(game);
  g_autoptr(FanqiSeries) retry = fanqi_retry_new(review, 0);
  g_autoptr(FanqiCursor) cursor = fanqi_cursor_new(NULL);
  FanqiAction flip = { .kind = FANQI_ACTION_FLIP };
  guint64 seen = 0;

  fanqi_series_advance(retry, NULL);
  while (fanqi_state_get_piece(retry->exercise->state, flip.origin) != FANQI_FACE_DOWN)
    flip.target = ++flip.origin;
  fanqi_exercise_step_add_answer(&retry->exercise->line[0], &flip);

  for (int i = 0; i < 40; i++) {
    g_autoptr(FanqiAttempt) attempt = fanqi_attempt_new(retry, cursor);

    fanqi_attempt_play(attempt, &flip);
    seen |= 1ULL << fanqi_state_get_piece(fanqi_cursor_get_state(cursor), flip.origin);
  }
  g_assert_cmpint(__builtin_popcountll(seen), >, 2);
}

static void
note_change(GListModel *model, guint position, guint removed, guint added, guint *n_touched)
{
  *n_touched += removed + added;
}

static void
test_a_new_turn_adds_one_row(void)
{
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_get_default(), 1, 30);
  g_autoptr(FanqiCursor) cursor = fanqi_cursor_new(game);
  GtkWidget *list =
      g_object_new(FANQI_TYPE_MOVE_LIST, "game-cursor", cursor, "vexpand", TRUE, NULL);
  FanqiAction action = pick_action(fanqi_game_get_state(game), NULL);
  GtkSelectionModel *rows;
  guint n_touched = 0;
  g_auto(Desk) desk;

  desk_init(&desk, PHONE_WIDTH, PHONE_HEIGHT);
  gtk_box_append(GTK_BOX(desk.first), list);
  wait_for_frame(desk.window);
  rows = gtk_list_view_get_model(find_widget(list, GTK_TYPE_LIST_VIEW));
  g_signal_connect(rows, "items-changed", G_CALLBACK(note_change), &n_touched);

  g_object_set(list, "frozen", TRUE, NULL);
  fanqi_cursor_play(cursor, &action, pick_piece(fanqi_game_get_state(game), NULL));
  g_assert_cmpint(n_touched, ==, 0);
  g_object_set(list, "frozen", FALSE, NULL);
  g_assert_cmpint(n_touched, ==, 1);
  g_assert_true(gtk_selection_model_is_selected(rows, 31));

  /* Out of sight it lets its nodes go, and catches up afterwards. */
  gtk_widget_set_visible(list, FALSE);
  fanqi_game_remove(game, fanqi_game_get_node(game, 5));
  wait_for_frame(desk.window);
  gtk_widget_set_visible(list, TRUE);
  wait_for_frame(desk.window);
  g_assert_cmpint(g_list_model_get_n_items(G_LIST_MODEL(rows)), ==, 5);
  g_signal_handlers_disconnect_by_data(rows, &n_touched);
}

static void
load_style(const char *path)
{
  g_autoptr(GtkCssProvider) style = gtk_css_provider_new();

  gtk_css_provider_load_from_resource(style, path);
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  adw_init();
  fanqi_services_start();
  g_settings_set_boolean(fanqi_services_get()->settings, "muted", TRUE);
  g_object_set(gtk_settings_get_default(), "gtk-font-name", "Cantarell 11", NULL);
  load_style(RESOURCE_PATH "/common.css");
  load_style(RESOURCE_PATH "/board.css");
  load_style(RESOURCE_PATH "/moves.css");
  load_style(RESOURCE_PATH "/analysis.css");
  load_style(RESOURCE_PATH "/exercise.css");
  load_style(RESOURCE_PATH "/review.css");

  g_test_add_func("/pages/closing", test_closing_at_any_moment_frees_everything);
  g_test_add_func("/pages/phone", test_large_text_and_long_names_fit_a_phone);
  g_test_add_func("/pages/help", test_every_route_asks_before_it_helps);
  g_test_add_func("/replay/kept-review", test_a_kept_review_shows_at_once_and_uncut);
  g_test_add_func("/replay/mirrored-keys", test_keys_follow_mirrored_buttons);
  g_test_add_func("/retry/fresh-flips", test_retry_draws_its_flips_afresh);
  g_test_add_func("/move-list/one-row", test_a_new_turn_adds_one_row);
  return g_test_run();
}
