/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays 200 games against changing opponents in one window, with sound, and reports what grows. */

#include "support.h"

#include <malloc.h>
#include <string.h>

#define N_GAMES 200
#define REPORT_EVERY 25
#define TURNS_PER_FRAME 10

static int
count_entries(const char *path)
{
  g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
  int count = 0;

  while (g_dir_read_name(folder))
    count++;
  return count;
}

static int
count_children(void)
{
  g_autoptr(GDir) threads = g_dir_open("/proc/self/task", 0, NULL);
  const char *thread;
  int count = 0;

  while ((thread = g_dir_read_name(threads))) {
    g_autofree char *path = g_strdup_printf("/proc/self/task/%s/children", thread);
    g_autofree char *list = NULL;

    if (g_file_get_contents(path, &list, NULL, NULL))
      for (const char *space = strchr(list, ' '); space; space = strchr(space + 1, ' '))
        count++;
  }
  return count;
}

static void
report(int games)
{
  g_autofree char *status = NULL;
  struct mallinfo2 heap = mallinfo2();

  g_assert_true(g_file_get_contents("/proc/self/status", &status, NULL, NULL));
  g_print("%5d %12" G_GINT64_FORMAT " %9zu %12d %8d %9d\n", games,
          g_ascii_strtoll(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL, 10),
          (heap.uordblks + heap.hblkhd) / 1024, count_entries("/proc/self/fd"),
          count_entries("/proc/self/task"), count_children());
}

static int
measure(void)
{
  static const char *const opponents[] = { "novice", "casual", "floyd" };
  FanqiReferee *referee = support_get_referee();
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
  g_settings_set_boolean(fanqi_services_get()->settings, "muted", FALSE);
  fanqi_referee_set_pace(referee, 0);

  g_print("games  resident kB   heap kB  descriptors  threads  children\n");
  for (int game = 1; game <= N_GAMES; game++) {
    fanqi_referee_new_game(referee, fanqi_variant_get_default(), NULL,
                           opponents[game % G_N_ELEMENTS(opponents)],
                           fanqi_time_control_per_turn(10));
    for (int turn = 0; support_play_at_random(random); turn++)
      if (turn % TURNS_PER_FRAME == 0)
        wait_for_frame(support_get_window());
    wait_for_frame(support_get_window());
    if (game % REPORT_EVERY == 0)
      report(game);
  }
  return 0;
}

int
main(void)
{
  return support_run(measure);
}
