/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-progress.h"

#include "fanqi-puzzles.h"

#define KEY "solved-puzzles"

gboolean
fanqi_progress_is_solved(GSettings *settings, int index)
{
  g_auto(GStrv) solved = g_settings_get_strv(settings, KEY);

  return g_strv_contains((const char *const *)solved, fanqi_puzzles_get(index)->id);
}

void
fanqi_progress_mark_solved(GSettings *settings, int index)
{
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_auto(GStrv) before = g_settings_get_strv(settings, KEY);
  g_auto(GStrv) after = NULL;

  if (fanqi_progress_is_solved(settings, index))
    return;

  g_strv_builder_addv(builder, (const char **)before);
  g_strv_builder_add(builder, fanqi_puzzles_get(index)->id);
  after = g_strv_builder_end(builder);
  g_settings_set_strv(settings, KEY, (const char *const *)after);
}

int
fanqi_progress_find_next(GSettings *settings, int index)
{
  int count = fanqi_puzzles_get_count();

  for (int ahead = 1; ahead <= count; ahead++)
    if (!fanqi_progress_is_solved(settings, (index + ahead) % count))
      return (index + ahead) % count;
  return (index + 1) % count;
}
