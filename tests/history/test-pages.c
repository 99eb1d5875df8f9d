/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-file-page.h"
#include "fanqi-game-row.h"
#include "fanqi-games-page.h"
#include "fanqi-page-stack.h"
#include "fanqi-replay-page.h"
#include "fanqi-rivalry-card.h"
#include "fanqi-services.h"
#include "fanqi-statistics-page.h"
#include "fanqi-toast.h"
#include "fanqi-trend-chart.h"
#include "support.h"
#include "widgets.h"

#include <glib/gstdio.h>
#include <string.h>
#include <time.h>

#define DAY (24L * 60 * 60)

typedef struct {
  GtkWindow *window;
  FanqiPageStack *stack;
} Desk;

static char *
get_games_folder(void)
{
  return g_build_filename(g_get_user_data_dir(), "fanqi", "games", NULL);
}

static void
set_up(Desk *desk, gconstpointer data)
{
  fanqi_services_start();
  desk->stack = fanqi_page_stack_new();
  desk->window = g_object_new(ADW_TYPE_WINDOW, "content", desk->stack, "default-width", 800,
                              "default-height", 700, NULL);
  fanqi_page_stack_push(desk->stack, g_object_new(FANQI_TYPE_PAGE, NULL));
  gtk_window_present(desk->window);
}

static void
tear_down(Desk *desk, gconstpointer data)
{
  g_autofree char *folder = get_games_folder();
  g_autofree char *ratings = g_build_filename(g_get_user_data_dir(), "fanqi", "ratings.tsv", NULL);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  const char *name;

  gtk_window_destroy(desk->window);
  fanqi_services_stop();
  g_unlink(ratings);
  while (dir && (name = g_dir_read_name(dir))) {
    g_autofree char *path = g_build_filename(folder, name, NULL);

    g_assert_cmpint(g_unlink(path), ==, 0);
  }
}

/* A person against @plugin, one day after the last game that was stored. */
static void
store_game(const char *variant, const char *plugin, const char *name, int winner, int n_turns)
{
  static guint32 count;
  g_autoptr(FanqiGame) game = make_game(fanqi_variant_find(variant), ++count, n_turns);
  g_autofree char *folder = get_games_folder();
  g_autofree char *path = g_strdup_printf("%s/%u" FANQI_RECORD_SUFFIX, folder, count);
  g_autofree char *text = NULL;

  fanqi_game_set_date(game, 1790000000 + count * DAY);
  fanqi_game_set_player(game, 1, plugin, name);
  if (!fanqi_game_is_over(game))
    fanqi_game_end(game, FANQI_ENDING_PROVED, winner);
  text = fanqi_record_to_string(game);
  write_text(path, text);
}

static GtkWidget *
show(Desk *desk, FanqiPage *page, GType awaited)
{
  fanqi_page_stack_push(desk->stack, GTK_WIDGET(page));
  while (!find_widget(page, awaited))
    g_main_context_iteration(NULL, TRUE);
  wait_for_frame(desk->window);
  return GTK_WIDGET(page);
}

static void
gather_labels(GtkWidget *top, GString *text)
{
  g_autoptr(GPtrArray) pending = g_ptr_array_new();

  g_ptr_array_add(pending, top);
  while (pending->len > 0) {
    GtkWidget *widget = g_ptr_array_steal_index(pending, pending->len - 1);

    if (GTK_IS_LABEL(widget))
      g_string_append_printf(text, "%s|", gtk_label_get_text(GTK_LABEL(widget)));
    for (GtkWidget *child = gtk_widget_get_last_child(widget); child;
         child = gtk_widget_get_prev_sibling(child)) {
      if (gtk_widget_get_mapped(child))
        g_ptr_array_add(pending, child);
    }
  }
}

/* @expected is some of the labels in view, in order and with "|" between. */
static void
assert_shows(Desk *desk, const char *expected)
{
  g_autoptr(GString) text = g_string_new(NULL);

  wait_for_frame(desk->window);
  gather_labels(GTK_WIDGET(desk->stack), text);
  g_string_replace(text, "\u00a0", " ", 0);
  if (!strstr(text->str, expected))
    g_assert_cmpstr(text->str, ==, expected);
}

static void
pick_variant(GtkWidget *page, const char *id)
{
  GtkWidget *button = find_widget(page, GTK_TYPE_TOGGLE_BUTTON);

  while (!g_str_equal(
      g_variant_get_string(gtk_actionable_get_action_target_value(GTK_ACTIONABLE(button)), NULL),
      id))
    button = gtk_widget_get_next_sibling(button);
  g_signal_emit_by_name(button, "clicked");
  g_assert_true(gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(button)));
}

static void
test_filter(Desk *desk, gconstpointer data)
{
  GtkWidget *page;

  store_game("pocket", "floyd", "经典", 0, 4);
  store_game("banqi", "gone", "<b>&", 1, 5);
  page = show(desk, fanqi_games_page_new(), FANQI_TYPE_GAME_ROW);
  assert_shows(desk, "Games|2 games|");
  assert_shows(desk, "<b>& wins|Banqi · You vs <b>& · 5 turns");

  pick_variant(page, "pocket");
  assert_shows(desk, "Junqi|You win|Pocket · You vs Classic · 4 turns");
  pick_variant(page, "junqi");
  assert_shows(desk, "No Games Yet");
  pick_variant(page, "");
  assert_shows(desk, "Games|2 games|");
}

static void
test_undo_outlasts_the_page(Desk *desk, gconstpointer data)
{
  GListModel *library = G_LIST_MODEL(fanqi_services_get()->library);
  GtkWidget *page, *undo;

  store_game("pocket", "floyd", NULL, 0, 4);
  store_game("pocket", "floyd", NULL, 0, 4);
  page = show(desk, fanqi_games_page_new(), FANQI_TYPE_GAME_ROW);
  for (int i = 0; i < 2; i++) {
    gtk_widget_activate_action(find_widget(page, FANQI_TYPE_GAME_ROW), "row.delete", NULL);
    fanqi_library_flush(FANQI_LIBRARY(library));
    wait_for_frame(desk->window);
  }
  assert_shows(desk, "2 games deleted");
  g_assert_cmpuint(g_list_model_get_n_items(library), ==, 0);

  fanqi_page_close(FANQI_PAGE(page));
  undo = gtk_widget_get_last_child(find_widget(desk->stack, FANQI_TYPE_TOAST_OVERLAY));
  g_signal_emit_by_name(find_widget(undo, GTK_TYPE_BUTTON), "clicked");
  fanqi_library_flush(FANQI_LIBRARY(library));
  g_assert_cmpuint(g_list_model_get_n_items(library), ==, 2);
}

static void
test_several_games_of_a_file(Desk *desk, gconstpointer data)
{
  g_autoptr(GPtrArray) games = g_ptr_array_new_with_free_func(g_object_unref);
  GtkWidget *page;

  g_ptr_array_add(games, load_game("v2-friends.fanqi"));
  g_ptr_array_add(games, load_game("v1.fanqi"));
  page = show(desk, fanqi_file_page_new(games), FANQI_TYPE_GAME_ROW);
  assert_shows(desk, "Draw|Junqi · You vs Clock: 1 } 小明。 · 3 turns");
  assert_shows(desk, "You win · Assisted|Pocket");

  gtk_widget_activate_action(find_widget(page, FANQI_TYPE_GAME_ROW), "row.open", NULL);
  g_assert_true(FANQI_IS_REPLAY_PAGE(fanqi_page_stack_get_top(desk->stack)));
}

static void
test_statistics(Desk *desk, gconstpointer data)
{
  GtkWidget *page;

  store_game("pocket", "floyd", "Old Name", 0, 4);
  store_game("pocket", "floyd", "Old Name", FANQI_NO_SEAT, 4);
  store_game("banqi", "gone", "<i>Gone", 1, 4);
  store_game("banqi+chain+blind+nochase", "sparring:900", NULL, 1, 4);
  store_game("banqi+chain", "sparring:900", NULL, 0, 4);
  page = show(desk, fanqi_statistics_page_new(), FANQI_TYPE_TREND_CHART);
  assert_shows(desk, "Rating|1544|");
  assert_shows(desk, "A first estimate, from 2 games.");
  assert_shows(desk, "Classic|1|Won|1|Drawn|0|Lost|Wins in a row: 0 now, 1 at best");

  pick_variant(page, "banqi");
  assert_shows(desk, "Rating|Finish a game");
  assert_shows(desk, "<i>Gone|0|Won|0|Drawn|1|Lost");

  adw_combo_row_set_selected(ADW_COMBO_ROW(find_widget(page, ADW_TYPE_COMBO_ROW)), 1);
  assert_shows(desk, "Chain and Blind|Rating|");
  assert_shows(desk, "A first estimate, from 1 game.");
  adw_combo_row_set_selected(ADW_COMBO_ROW(find_widget(page, ADW_TYPE_COMBO_ROW)), 3);
  assert_shows(desk, "Chain captures|Rating|These rules are not rated");
  assert_shows(desk, "|1|Won|0|Drawn|0|Lost");
}

static void
assert_fits_a_phone(GtkWidget *page)
{
  int width;

  gtk_widget_measure(page, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint(width, <=, PHONE_WIDTH);
}

static void
test_large_text_and_long_names_fit_a_phone(Desk *desk, gconstpointer data)
{
  g_autofree char *name = g_strnfill(60, 'W');

  g_object_set(gtk_settings_get_default(), "gtk-xft-dpi", 192 * 1024, NULL);
  store_game("pocket", "long:1200", name, 1, 12);
  assert_fits_a_phone(show(desk, fanqi_games_page_new(), FANQI_TYPE_GAME_ROW));
  assert_fits_a_phone(show(desk, fanqi_statistics_page_new(), FANQI_TYPE_RIVALRY_CARD));
  gtk_settings_reset_property(gtk_settings_get_default(), "gtk-xft-dpi");
}

/* The main thread's processor time since the last call. With NULL it only starts the watch. */
static void
report_time(const char *what, int repeats)
{
  static double start;
  struct timespec used;
  double now;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  now = (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
  if (what)
    g_test_message("%s: %.1f ms", what, (now - start) / repeats);
  start = now;
}

static void
measure_ten_thousand(Desk *desk, gconstpointer data)
{
  const int n_scrolls = 20;
  GtkAdjustment *place;
  GtkWidget *page;

  for (int i = 0; i < 10000; i++)
    store_game(i % 2 ? "pocket" : "banqi", "floyd", NULL, i % 3 - 1, 40);
  report_time(NULL, 1);
  page = show(desk, fanqi_games_page_new(), FANQI_TYPE_GAME_ROW);
  report_time("Opening Games", 1);

  place = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(find_widget(page, GTK_TYPE_LIST_VIEW)));
  for (int i = 0; i < n_scrolls; i++) {
    gtk_adjustment_set_value(place, gtk_adjustment_get_value(place) + 100);
    wait_for_frame(desk->window);
  }
  report_time("Scrolling by 100 pixels", n_scrolls);
  pick_variant(page, "banqi");
  wait_for_frame(desk->window);
  report_time("Filtering", 1);
  show(desk, fanqi_statistics_page_new(), FANQI_TYPE_TREND_CHART);
  report_time("Opening Statistics", 1);
}

static void
add(const char *path, void (*test)(Desk *desk, gconstpointer data))
{
  g_test_add(path, Desk, NULL, set_up, test, tear_down);
}

int
main(int argc, char **argv)
{
  static const char *const homes[] = { "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME" };
  /* The private desktop makes this folder, and deletes it afterwards. */
  g_autofree char *home = g_build_filename(g_getenv("XDG_RUNTIME_DIR"), "home-XXXXXX", NULL);
  g_autoptr(GtkCssProvider) style = NULL;

  g_assert_nonnull(g_mkdtemp(home));
  for (gsize i = 0; i < G_N_ELEMENTS(homes); i++)
    g_setenv(homes[i], home, TRUE);
  g_setenv("GTK_A11Y", "none", TRUE);
  g_test_init(&argc, &argv, NULL);
  adw_init();
  style = gtk_css_provider_new();
  gtk_css_provider_load_from_resource(style, RESOURCE_PATH "/history.css");
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  add("/history/filter", test_filter);
  add("/history/undo-outlasts-the-page", test_undo_outlasts_the_page);
  add("/history/several-games-of-a-file", test_several_games_of_a_file);
  add("/history/statistics", test_statistics);
  add("/history/large-text", test_large_text_and_long_names_fit_a_phone);
  if (g_test_perf())
    add("/history/ten-thousand", measure_ten_thousand);
  return g_test_run();
}
