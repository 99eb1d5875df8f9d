/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the Games page with 10,000 stored games, from each request to the frame that shows it. */

#include "desk.h"

#include "fanqi-game-row.h"
#include "fanqi-games-page.h"
#include "fanqi-record.h"

#include <time.h>

#define N_GAMES 10000
#define N_SCROLLS 20

typedef struct {
  gint64 wall;
  double processor;
} Stopwatch;

static Stopwatch
start(void)
{
  struct timespec used;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return (Stopwatch){ g_get_monotonic_time(),
                      (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6 };
}

static void
report(const char *what, Stopwatch since, int repeats)
{
  Stopwatch now = start();

  g_print("%-28s %7.1f ms, %7.1f ms of CPU in the main thread\n", what,
          (double)(now.wall - since.wall) / 1000 / repeats,
          (now.processor - since.processor) / repeats);
}

static void
store_games(void)
{
  g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "fanqi", "games", NULL);

  g_mkdir_with_parents(folder, 0700);
  for (int i = 0; i < N_GAMES; i++) {
    g_autoptr(FanqiGame) game = desk_play_game(i, G_MAXINT);
    g_autofree char *path = g_strdup_printf("%s/%d" FANQI_RECORD_SUFFIX, folder, i);
    g_autofree char *text = NULL;

    fanqi_game_set_date(game, fanqi_game_get_date(game) - 3600L * i);
    text = fanqi_record_to_string(game);
    g_assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  }
}

static GtkWidget *
time_opening(Desk *desk, const char *what)
{
  Stopwatch since = start();
  FanqiPage *page = fanqi_games_page_new(&desk->services);

  desk_show(desk, page);
  while (!find_widget(page, FANQI_TYPE_GAME_ROW))
    g_main_context_iteration(NULL, TRUE);
  wait_for_frame(desk->window);
  report(what, since, 1);
  return GTK_WIDGET(page);
}

static void
time_scrolling(Desk *desk, GtkWidget *page, const char *what, double pixels)
{
  GtkAdjustment *place =
      gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(find_widget(page, GTK_TYPE_LIST_VIEW)));
  Stopwatch since = start();

  for (int i = 0; i < N_SCROLLS; i++) {
    gtk_adjustment_set_value(place, gtk_adjustment_get_value(place) + pixels);
    wait_for_frame(desk->window);
  }
  report(what, since, N_SCROLLS);
}

static void
time_deleting(Desk *desk)
{
  g_autoptr(FanqiSummary) summary = g_list_model_get_item(G_LIST_MODEL(desk->services.library), 0);
  Stopwatch since = start();

  g_assert_true(fanqi_library_delete(desk->services.library, summary, NULL));
  wait_for_frame(desk->window);
  report("delete", since, 1);
}

int
main(void)
{
  g_auto(Desk) desk;
  GtkWidget *page;

  store_games();
  adw_init();
  desk_init(&desk, 1000, 700);

  time_opening(&desk, "open, with no index");
  desk_show(&desk, NULL);
  g_object_unref(desk.services.library);
  desk.services.library = fanqi_library_new();
  page = time_opening(&desk, "open after a launch");

  time_deleting(&desk);
  time_scrolling(&desk, page, "scroll by 100 pixels", 100);
  time_scrolling(&desk, page, "jump by 10,000 pixels", 10000);
  desk_show(&desk, NULL);
  wait_for_frame(desk.window);
  time_opening(&desk, "open again");
  return 0;
}
