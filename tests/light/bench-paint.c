/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times every animation frame of random games on a board of 1000 pixels, in the real window. */

#include "fanqi-board-view-private.h"
#include "support.h"

#define SECONDS 60

typedef struct {
  FanqiBoardView *view;
  gint64 started;
  gboolean was_moving;
  GArray *moving;
  GArray *landed;
} Stopwatch;

static void
on_before_paint(Stopwatch *watch)
{
  watch->was_moving = fanqi_board_view_get_animating(watch->view);
  watch->started = g_get_monotonic_time();
}

static void
on_after_paint(Stopwatch *watch)
{
  gint64 time = g_get_monotonic_time() - watch->started;

  if (fanqi_board_view_get_animating(watch->view))
    g_array_append_val(watch->moving, time);
  else if (watch->was_moving)
    g_array_append_val(watch->landed, time);
}

static int
compare_times(gconstpointer one, gconstpointer other)
{
  return (int)(*(const gint64 *)one - *(const gint64 *)other);
}

static double
get_percentile(GArray *times, guint percent)
{
  guint index = (times->len - 1) * percent / 100;

  return (double)g_array_index(times, gint64, index) / 1000;
}

static void
report(const char *what, GArray *times)
{
  g_array_sort(times, compare_times);
  g_print("%s (%u): median %.2f ms, 95th percentile %.2f ms, 99th %.2f ms\n", what, times->len,
          get_percentile(times, 50), get_percentile(times, 95), get_percentile(times, 99));
}

static int
measure(GtkWindow *window)
{
  FanqiSession *session = support_get_session();
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  g_autoptr(GArray) moving = g_array_new(FALSE, FALSE, sizeof(gint64));
  g_autoptr(GArray) landed = g_array_new(FALSE, FALSE, sizeof(gint64));
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  Stopwatch watch = { find_widget(window, FANQI_TYPE_BOARD_VIEW), 0, FALSE, moving, landed };

  gtk_window_set_default_size(window, 1520, 1096);
  while (watch.view->geometry.side < 1000)
    wait_for_frame(window);
  fanqi_session_new_game(session, NULL, NULL, 0);

  g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_before_paint), &watch);
  g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_after_paint), &watch);
  for (gint64 end = g_get_monotonic_time() + SECONDS * G_TIME_SPAN_SECOND;
       g_get_monotonic_time() < end;) {
    if (!support_play_at_random(random))
      fanqi_session_new_game(session, NULL, NULL, 0);
    while (fanqi_board_view_get_animating(watch.view))
      g_main_context_iteration(NULL, TRUE);
    wait_for_frame(window);
  }
  g_signal_handlers_disconnect_by_data(clock, &watch);

  g_print("A board of %d px\n", watch.view->geometry.side);
  report("Frames of an animation", moving);
  report("The frame after it, with the cards and the title", landed);
  return 0;
}

int
main(void)
{
  return support_run(measure);
}
