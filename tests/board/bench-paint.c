/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times every animation frame of random games, in processor time, on each board in the real window
 * at full HD. Run it by tests/app/in-desktop with SCREEN_SIZE=1920x1200. */

#include "fanqi-board-view.h"
#include "support.h"

#include <time.h>

#define N_TURNS 100
#define WINDOW_WIDTH 1920
#define WINDOW_HEIGHT 1080

typedef struct {
  FanqiBoardView *view;
  GArray *moving;
  GArray *landed; /* These update the cards, the title and the move list. */
  double started;
} Stopwatch;

static double
get_milliseconds(void)
{
  struct timespec now;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void
on_before_paint(Stopwatch *watch)
{
  watch->started = get_milliseconds();
}

static void
on_after_paint(Stopwatch *watch)
{
  double time = get_milliseconds() - watch->started;

  if (fanqi_board_view_get_animating(watch->view))
    g_array_append_val(watch->moving, time);
  else
    g_array_append_val(watch->landed, time);
}

static int
compare_times(gconstpointer one, gconstpointer other)
{
  return (*(const double *)one > *(const double *)other) -
         (*(const double *)one < *(const double *)other);
}

static double
get_percentile(GArray *times, guint percent)
{
  return g_array_index(times, double, (times->len - 1) * percent / 100);
}

static void
report(const char *variant, const char *what, GArray *times)
{
  g_array_sort(times, compare_times);
  g_print("%s, %s (%u): median %.2f ms, 95th percentile %.2f ms, 99th %.2f ms\n", variant, what,
          times->len, get_percentile(times, 50), get_percentile(times, 95),
          get_percentile(times, 99));
}

static void
measure(const char *variant)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(support_get_window()));
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GArray) moving = g_array_new(FALSE, FALSE, sizeof(double));
  g_autoptr(GArray) landed = g_array_new(FALSE, FALSE, sizeof(double));
  Stopwatch watch = { find_widget(support_get_window(), FANQI_TYPE_BOARD_VIEW), moving, landed };

  support_begin(variant, NULL, 0, 0);
  g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_before_paint), &watch);
  g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_after_paint), &watch);
  for (int turn = 0; turn < N_TURNS; turn++) {
    if (!support_play_at_random(random))
      support_begin(variant, NULL, 0, 0);
    support_settle();
  }
  g_signal_handlers_disconnect_by_data(clock, &watch);

  g_print("%s: a board of %d by %d px\n", variant, gtk_widget_get_width(GTK_WIDGET(watch.view)),
          gtk_widget_get_height(GTK_WIDGET(watch.view)));
  report(variant, "frames of an animation", moving);
  report(variant, "frames between two", landed);
}

static int
measure_all(void)
{
  gtk_window_set_default_size(support_get_window(), WINDOW_WIDTH, WINDOW_HEIGHT);
  wait_until(gtk_widget_get_width(GTK_WIDGET(support_get_window())) > WINDOW_WIDTH - 100);
  for (int i = 0; fanqi_variant_get_nth(i); i++)
    measure(fanqi_variant_get_id(fanqi_variant_get_nth(i)));
  measure("banqi+chain+blind+charge+diagonal");
  return EXIT_SUCCESS;
}

int
main(void)
{
  return support_run(measure_all);
}
