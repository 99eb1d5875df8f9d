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
get_marker(const FanqiJournal *journal)
{
  return g_strconcat(journal->path, ".later", NULL);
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
  GPtrArray *journals = g_ptr_array_new_with_free_func((GDestroyNotify)fanqi_journal_free);
  g_autofree char *folder = get_folder();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name(dir))) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(FanqiJournal) journal =
        g_str_has_suffix(name, SUFFIX) ? fanqi_journal_load(path, NULL) : NULL;

    if (journal && journal->is_seated)
      g_ptr_array_add(journals, g_steal_pointer(&journal));
    else if (journal)
      fanqi_journal_folder_delete(journal);
  }
  return journals;
}

gboolean
fanqi_journal_folder_is_put_aside(const FanqiJournal *journal)
{
  g_autofree char *marker = get_marker(journal);

  return g_file_test(marker, G_FILE_TEST_EXISTS);
}

void
fanqi_journal_folder_set_put_aside(const FanqiJournal *journal, gboolean put_aside)
{
  g_autofree char *marker = get_marker(journal);

  if (put_aside)
    g_file_set_contents(marker, "", 0, NULL);
  else
    g_unlink(marker);
}

void
fanqi_journal_folder_delete(const FanqiJournal *journal)
{
  g_unlink(journal->path);
  fanqi_journal_folder_set_put_aside(journal, FALSE);
}
