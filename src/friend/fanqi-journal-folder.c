/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-journal-folder.h"

#include <glib/gstdio.h>

#define SUFFIX ".journal"

static char *
get_folder(void)
{
  return g_build_filename(g_get_user_state_dir(), "fanqi", "meetings", NULL);
}

/* An empty file beside the journal, whose own name stays the same while it is written. */
static char *
get_marker(const char *path)
{
  return g_strconcat(path, ".later", NULL);
}

char *
fanqi_journal_folder_make_path(void)
{
  g_autofree char *folder = get_folder();
  g_autofree char *id = g_uuid_string_random();

  g_mkdir_with_parents(folder, 0700);
  return g_strconcat(folder, G_DIR_SEPARATOR_S, id, SUFFIX, NULL);
}

GPtrArray *
fanqi_journal_folder_list(void)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *folder = get_folder();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name(dir)))
    if (g_str_has_suffix(name, SUFFIX))
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  return paths;
}

int
fanqi_journal_folder_count_days_aside(const char *path)
{
  g_autofree char *marker = get_marker(path);
  GStatBuf status;

  if (g_stat(marker, &status) != 0)
    return -1;
  return (int)MAX((g_get_real_time() - status.st_mtime * G_TIME_SPAN_SECOND) / G_TIME_SPAN_DAY, 0);
}

void
fanqi_journal_folder_set_put_aside(const char *path, gboolean put_aside)
{
  g_autofree char *marker = get_marker(path);

  if (put_aside)
    g_file_set_contents(marker, "", 0, NULL);
  else
    g_unlink(marker);
}

void
fanqi_journal_folder_delete(const char *path)
{
  g_unlink(path);
  fanqi_journal_folder_set_put_aside(path, FALSE);
}
