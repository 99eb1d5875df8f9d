/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every screen in a phone's window, a large one and with large text, in the language of the run. */

#include "fanqi-board-view.h"
#include "fanqi-kept-reviews.h"
#include "fanqi-move-list.h"
#include "fanqi-replay-page.h"
#include "fanqi-toast.h"
#include "helpers.h"
#include "support.h"
#include "tests.h"

static void
resize(int width, int height)
{
  GtkWindow *window = support_get_window();
  GtkWidget *content = gtk_window_get_child(window);
  int frame = gdk_surface_get_width(gtk_native_get_surface(GTK_NATIVE(window))) -
              gtk_widget_get_width(content);

  gtk_window_set_default_size(window, width + frame, height + frame);
  while (gtk_widget_get_width(content) != width)
    wait_for_frame(window);
  support_settle();
  support_settle();
}

static void
assert_fits_a_phone(const char *screen)
{
  GtkWidget *content = gtk_window_get_child(support_get_top_window());
  GtkRequisition least;

  support_settle();
  gtk_widget_get_preferred_size(content, &least, NULL);
  gtk_widget_measure(content, GTK_ORIENTATION_VERTICAL, MAX(least.width, PHONE_WIDTH),
                     &least.height, NULL, NULL, NULL);
  if (least.width > PHONE_WIDTH || least.height > PHONE_HEIGHT)
    g_test_fail_printf("%s needs %d×%d", screen, least.width, least.height);
}

/* The focus must move on each time, until it runs off the end of the window. */
static void
assert_tab_goes_through(const char *screen)
{
  for (int presses = 0; presses < 300; presses++)
    if (!gtk_widget_child_focus(gtk_window_get_child(support_get_window()), GTK_DIR_TAB_FORWARD))
      return;
  g_test_fail_printf("The Tab key is trapped in %s", screen);
}

/* A screen reader would call it "GtkButton". */
static gboolean
is_nameless_button(GtkWidget *widget)
{
  return GTK_IS_BUTTON(widget) && gtk_widget_get_focusable(widget) &&
         !gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL) &&
         !gtk_test_accessible_has_relation(GTK_ACCESSIBLE(widget),
                                           GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void
assert_buttons_have_names(const char *screen)
{
  g_autoptr(GPtrArray) buttons = g_ptr_array_new();

  /* GTK then keeps no names at all. */
  if (g_strcmp0(g_getenv("GTK_A11Y"), "none") == 0)
    return;
  support_collect(GTK_WIDGET(support_get_top_window()), is_nameless_button, buttons);
  for (guint i = 0; i < buttons->len; i++)
    g_test_fail_printf("A button in a %s of %s has no name",
                       G_OBJECT_TYPE_NAME(gtk_widget_get_parent(buttons->pdata[i])), screen);
}

static void
assert_page_fits(const char *action, const char *target)
{
  support_activate(action, target);
  assert_fits_a_phone(target ? target : action);
  assert_buttons_have_names(target ? target : action);
  assert_tab_goes_through(target ? target : action);
  support_return_to_game();
}

static void
assert_games_fit(void)
{
  for (int i = 0; fanqi_variant_get_nth(i); i++) {
    const char *id = fanqi_variant_get_id(fanqi_variant_get_nth(i));

    support_begin(id, "floyd", 60, 12);
    assert_fits_a_phone(id);
    fanqi_referee_resign(support_get_referee());
    assert_fits_a_phone("the result");
  }
}

static void
test_every_screen_fits_a_phone(void)
{
  static const char *const pages[] = { "welcome",  "learn",   "daily-puzzle", "puzzles",
                                       "rules",    "games",   "shortcuts",    "statistics",
                                       "analysis", "engines", "invite",       "join" };

  support_begin("pocket", NULL, 0, 0);
  resize(PHONE_WIDTH, PHONE_HEIGHT);
  assert_games_fit();
  support_begin("pocket", NULL, 0, 3);
  assert_page_fits("game.moves", NULL);
  assert_page_fits("game.new", NULL);
  assert_page_fits("win.home", NULL);
  assert_page_fits("app.preferences", NULL);
  fanqi_referee_resign(support_get_referee());
  assert_page_fits("game.review", NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(pages); i++)
    assert_page_fits("win.show-page", pages[i]);
}

static void
test_a_phone_has_a_wide_board(void)
{
  static const struct {
    const char *variant;
    int window_height;
  } cases[] = { { "pocket", PHONE_HEIGHT }, { "banqi", PHONE_HEIGHT }, { "junqi", 700 } };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    GtkWidget *board;

    support_begin(cases[i].variant, "floyd", 60, 12);
    resize(PHONE_WIDTH, cases[i].window_height);
    board = find_widget(support_get_window(), FANQI_TYPE_BOARD_VIEW);
    g_assert_cmpint(MAX(gtk_widget_get_width(board), gtk_widget_get_height(board)), >=, 330);
    if (!g_str_equal(cases[i].variant, "banqi"))
      g_assert_cmpint(gtk_widget_get_width(board), >=, 330);
  }
}

static GtkWidget *
show_board(const char *variant, int width, int height)
{
  support_begin(variant, "floyd", 60, 12);
  resize(width, height);
  return find_widget(support_get_window(), FANQI_TYPE_BOARD_VIEW);
}

static gboolean
is_fold_button(GtkWidget *widget)
{
  return g_strcmp0(gtk_widget_get_tooltip_text(widget), "Show Pieces and Tools") == 0;
}

/* A page's panels follow its first layout, and the board then follows them. */
static GtkWidget *
get_settled_board(void)
{
  support_settle();
  support_settle();
  return find_widget(support_get_top_page(), FANQI_TYPE_BOARD_VIEW);
}

static void
assert_the_board_has_half(void)
{
  GtkWidget *board = get_settled_board();

  g_assert_cmpint(gtk_widget_get_width(board) * gtk_widget_get_height(board), >, 1000 * 700 / 2);
}

static void
assert_the_board_stands(void)
{
  GtkWidget *board = get_settled_board();

  g_assert_cmpint(gtk_widget_get_width(board), <, gtk_widget_get_height(board));
}

static void
follow_a_game_of_banqi(int width, int height, void (*check)(void))
{
  show_board("banqi", width, height);
  check();
  support_activate("game.resign", NULL);
  check();
  fanqi_referee_resign(support_get_referee());
  check();
  support_activate("game.moves", NULL);
  check();
  support_activate("replay.analyse", NULL);
  check();
  support_return_to_game();
}

static void
test_banqi_keeps_its_place(void)
{
  follow_a_game_of_banqi(1000, 700, assert_the_board_has_half);
  follow_a_game_of_banqi(PHONE_WIDTH, PHONE_HEIGHT, assert_the_board_stands);
}

static void
assert_is_in_view(GtkWidget *widget)
{
  GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  g_assert_true(gtk_widget_compute_bounds(widget, scroller, &bounds));
  g_assert_cmpfloat(bounds.origin.y + bounds.size.height, <=, gtk_widget_get_height(scroller));
}

static void
test_a_phone_shows_a_whole_hint(void)
{
  support_begin("pocket", "floyd", 60, 14);
  resize(PHONE_WIDTH, PHONE_HEIGHT);
  support_activate("prompt.hint", NULL);
  wait_until(support_find_label("Show Line"));
  get_settled_board();
  assert_is_in_view(support_find_label("Show Line"));
}

static void
test_new_game_needs_no_scrolling(void)
{
  show_board("banqi", 1000, 700);
  g_settings_set_string(fanqi_services_get()->settings, "variant", "banqi");
  support_activate("game.new", NULL);
  support_settle();
  support_settle();
  assert_is_in_view(support_find_label("Who Starts"));
  assert_is_in_view(support_find_label("No opponent can peek*"));
  support_return_to_game();
  g_settings_reset(fanqi_services_get()->settings, "variant");
}

static void
test_the_board_takes_the_room(void)
{
  g_autoptr(GPtrArray) buttons = g_ptr_array_new();
  GtkWidget *board = show_board("junqi", 1300, 700);

  g_assert_cmpint(gtk_widget_get_width(board), <, gtk_widget_get_height(board));
  support_activate("board.turn", NULL);
  support_settle();
  g_assert_cmpint(gtk_widget_get_width(board), >, gtk_widget_get_height(board));
  g_settings_reset(fanqi_services_get()->settings, "board-turns");

  board = show_board("junqi", PHONE_WIDTH, PHONE_HEIGHT);
  wait_until(gtk_widget_get_width(board) == PHONE_WIDTH);
  g_assert_null(support_find_label("Quiet turns*"));
  support_collect(support_get_top_page(), is_fold_button, buttons);
  g_signal_emit_by_name(buttons->pdata[0], "clicked");
  wait_until(support_find_label("Quiet turns*"));
  g_signal_emit_by_name(buttons->pdata[0], "clicked");
}

/* A game clock widens the cards, and a result changes which panels show. */
static void
assert_the_layout_settles(void)
{
  GtkWidget *board = find_widget(support_get_window(), FANQI_TYPE_BOARD_VIEW);
  int width;

  for (int frame = 0; frame < 4; frame++)
    support_settle();
  width = gtk_widget_get_width(board);
  for (int frame = 0; frame < 6; frame++) {
    support_settle();
    g_assert_cmpint(gtk_widget_get_width(board), ==, width);
  }
}

static void
test_the_layout_settles(void)
{
  static const GtkRequisition sizes[] = {
    { 900, 700 }, { 1150, 700 }, { 700, 760 }, { 1000, 700 }
  };

  for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
    g_autoptr(FanqiGame) game = make_game(fanqi_variant_find("banqi"), 1, 4);

    show_board("banqi", sizes[i].width, sizes[i].height);
    fanqi_game_set_time_control(game, (FanqiTimeControl){ FANQI_TIME_PER_GAME, 600, 5 });
    fanqi_referee_start_with(support_get_referee(), game, NULL, NULL, NULL);
    assert_the_layout_settles();
    if (sizes[i].width == 1000)
      assert_the_board_has_half();
    fanqi_referee_resign(support_get_referee());
    assert_the_layout_settles();
  }
}

static void
test_a_wide_window_lists_the_moves(void)
{
  g_autoptr(FanqiGame) long_game = make_game(fanqi_variant_find("junqi"), 1, 80);
  GtkAdjustment *scrolled;

  support_begin("pocket", "floyd", 0, 12);
  resize(1300, 900);
  g_assert_nonnull(find_widget(support_get_window(), FANQI_TYPE_MOVE_LIST));
  g_assert_nonnull(support_find_label("12"));

  fanqi_referee_pause(support_get_referee(), FANQI_PAUSE_ASKED);
  support_settle();
  g_assert_null(support_find_label("* turns up on *"));

  /* A game that is restored comes into view only when it is resumed. */
  fanqi_referee_restore(support_get_referee(), long_game, NULL, 0);
  support_settle();
  fanqi_referee_resume(support_get_referee(), FANQI_PAUSE_HIDING);
  support_settle();
  scrolled = gtk_scrollable_get_vadjustment(find_widget(support_get_window(), GTK_TYPE_LIST_VIEW));
  wait_until(gtk_adjustment_get_value(scrolled) > gtk_adjustment_get_upper(scrolled) / 2);
}

static gboolean
is_cut_short(GtkWidget *widget)
{
  return GTK_IS_LABEL(widget) && !gtk_widget_get_ancestor(widget, FANQI_TYPE_MOVE_LIST) &&
         !gtk_widget_get_ancestor(widget, ADW_TYPE_WINDOW_TITLE) &&
         pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(widget)));
}

static void
assert_nothing_is_cut_short(void)
{
  g_autoptr(GPtrArray) labels = g_ptr_array_new();

  support_settle();
  support_collect(support_get_top_page(), is_cut_short, labels);
  for (guint i = 0; i < labels->len; i++)
    g_test_fail_printf("“%s” is cut short", gtk_label_get_text(labels->pdata[i]));
}

static void
test_double_size_text_is_whole(void)
{
  GtkWidget *rule, *scroller;
  GtkAdjustment *adjustment;

  support_begin("pocket", "floyd", 60, 12);
  resize(1000, 700);
  g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", 192 * 1024, NULL);
  support_settle();
  assert_nothing_is_cut_short();
  g_assert_nonnull(support_find_label("* left, * face down"));

  rule = support_find_label("Equals and bombs trade*");
  scroller = gtk_widget_get_ancestor(rule, GTK_TYPE_SCROLLED_WINDOW);
  adjustment = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
  g_assert_cmpfloat(gtk_adjustment_get_upper(adjustment), <=,
                    gtk_adjustment_get_page_size(adjustment));

  support_activate("game.moves", NULL);
  assert_nothing_is_cut_short();
  gtk_settings_reset_property(gtk_settings_get_default(), "gtk-xft-dpi");
}

static void
test_large_text_fits_a_phone(void)
{
  support_begin("pocket", NULL, 0, 0);
  resize(PHONE_WIDTH, PHONE_HEIGHT);
  g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", 120 * 1024, NULL);
  test_every_screen_fits_a_phone();
  gtk_settings_reset_property(gtk_settings_get_default(), "gtk-xft-dpi");
}

static void
assert_a_toast_leaves_the_board_clear(const char *text)
{
  GtkWidget *window = GTK_WIDGET(support_get_window());
  graphene_rect_t toast, board;

  fanqi_toast_show(support_get_top_page(), text);
  support_settle();
  g_assert_true(
      gtk_widget_compute_bounds(gtk_widget_get_parent(support_find_label(text)), window, &toast));
  g_assert_true(
      gtk_widget_compute_bounds(find_widget(window, FANQI_TYPE_BOARD_VIEW), window, &board));
  g_assert_false(graphene_rect_intersection(&toast, &board, NULL));
  fanqi_toast_dismiss(support_get_top_page());
}

static void
test_toasts_leave_the_board_clear(void)
{
  static const GtkRequisition sizes[] = { { 1000, 700 },
                                          { 640, 600 },
                                          { PHONE_WIDTH, PHONE_HEIGHT } };

  for (gsize size = 0; size < G_N_ELEMENTS(sizes); size++) {
    for (int i = 0; fanqi_variant_get_nth(i); i++) {
      support_begin(fanqi_variant_get_id(fanqi_variant_get_nth(i)), NULL, 0, 2);
      resize(sizes[size].width, sizes[size].height);
      assert_a_toast_leaves_the_board_clear("Copied");
      assert_a_toast_leaves_the_board_clear(
          "The game could not be saved, since there is no space left on the device. It is kept, "
          "and will be saved when there is.");
    }
  }
}

static gboolean
is_turning_point(GtkWidget *widget)
{
  return GTK_IS_BUTTON(widget) &&
         g_strcmp0(gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)), "summary.go") == 0;
}

static void
test_three_turning_points_are_in_view(void)
{
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_find("banqi"), 1, 40);
  g_autoptr(FanqiReview) review = NULL;
  g_autoptr(GPtrArray) points = g_ptr_array_new();

  fanqi_game_set_player(game, 1, "floyd", NULL);
  fanqi_game_end(game, FANQI_ENDING_RESIGNATION, 1);
  review = fanqi_review_open(game);
  fanqi_review_set_work(review, 2000);
  fanqi_review_run_async(review, NULL, NULL, NULL);
  wait_until(fanqi_review_is_complete(review));
  support_return_to_game();
  resize(1000, 700);
  fanqi_page_open(FANQI_PAGE(support_get_top_page()),
                  fanqi_replay_page_new(game, FANQI_REPLAY_REVIEW));
  wait_until(support_find_label("Turning Points"));
  support_settle();
  support_settle();

  support_collect(support_get_top_page(), is_turning_point, points);
  g_assert_cmpuint(points->len, >=, 3);
  assert_is_in_view(points->pdata[2]);
  assert_is_in_view(support_find_label("Retry Your Worst Moments"));
  support_return_to_game();
}

void
add_layout_tests(void)
{
  g_test_add_func("/layout/three-turning-points", test_three_turning_points_are_in_view);
  g_test_add_func("/layout/toasts-leave-the-board-clear", test_toasts_leave_the_board_clear);
  g_test_add_func("/layout/fits-a-phone", test_every_screen_fits_a_phone);
  g_test_add_func("/layout/large-text-fits-a-phone", test_large_text_fits_a_phone);
  g_test_add_func("/layout/a-phone-has-a-wide-board", test_a_phone_has_a_wide_board);
  g_test_add_func("/layout/the-board-takes-the-room", test_the_board_takes_the_room);
  g_test_add_func("/layout/banqi-keeps-its-place", test_banqi_keeps_its_place);
  g_test_add_func("/layout/a-phone-shows-a-whole-hint", test_a_phone_shows_a_whole_hint);
  g_test_add_func("/layout/new-game-needs-no-scrolling", test_new_game_needs_no_scrolling);
  g_test_add_func("/layout/settles", test_the_layout_settles);
  g_test_add_func("/layout/a-wide-window-lists-the-moves", test_a_wide_window_lists_the_moves);
  g_test_add_func("/layout/double-size-text-is-whole", test_double_size_text_is_whole);
}
