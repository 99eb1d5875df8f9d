/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times every animation frame of random games, in processor time, on each board at its largest in
 * a full-HD window. Run it by tests/app/in-desktop with SCREEN_SIZE=1920x1200. */

#include "bare-desk.h"
#include "helpers.h"

#include <time.h>

#define N_TURNS 120

typedef struct {
  FanqiBoardView *view;
  double started;
  GArray *times;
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
    g_array_append_val(watch->times, time);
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
measure(const FanqiVariant *variant)
{
  g_autoptr(FanqiBoard) board = fanqi_board_new();
  g_autoptr(FanqiState) start = fanqi_state_new(variant);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
  Stopwatch watch = { fanqi_board_view_new(board), 0, times };
  GdkFrameClock *clock;

  fanqi_board_set_state(board, start);
  bare_desk_show(GTK_WIDGET(watch.view), 1420, 1008);
  clock = gtk_widget_get_frame_clock(GTK_WIDGET(watch.view));
  g_signal_connect_swapped(clock, "before-paint", G_CALLBACK(on_before_paint), &watch);
  g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(on_after_paint), &watch);

  for (int turn = 0; turn < N_TURNS; turn++) {
    FanqiState *state = fanqi_board_get_state(board);

    if (fanqi_state_get_result(state) == FANQI_RESULT_PLAYING) {
      FanqiAction action = pick_action(state, random);

      fanqi_board_play(board, &action, pick_piece(state, random));
    } else {
      fanqi_board_set_state(board, start);
    }
    WAIT_UNTIL(!fanqi_board_view_get_animating(watch.view));
    bare_desk_wait_for_frame();
  }
  g_signal_handlers_disconnect_by_data(clock, &watch);

  g_array_sort(times, compare_times);
  g_print("%s, %u frames: median %.2f ms, 95th percentile %.2f ms, 99th %.2f ms\n",
          fanqi_variant_get_id(variant), times->len, get_percentile(times, 50),
          get_percentile(times, 95), get_percentile(times, 99));
}

static int
measure_all(void)
{
  for (int i = 0; fanqi_variant_get_nth(i); i++)
    measure(fanqi_variant_get_nth(i));
  return EXIT_SUCCESS;
}

int
main(void)
{
  return bare_desk_run(measure_all);
}
