/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-record.h"

#include "fanqi-disk.h"
#include "fanqi-game-file.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean
fanqi_record_check_size(gsize size, GError **error)
{
  if (size <= FANQI_RECORD_MAX_SIZE)
    return TRUE;
  g_set_error_literal(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_TOO_LARGE,
                      _("The file would pass the limit of 1 MB"));
  return FALSE;
}

FanqiGame *
fanqi_record_parse(const char *data, gssize length, GError **error)
{
  g_autoptr(FanqiGameFile) contents = fanqi_game_file_parse(data, length, error);

  return contents ? g_object_ref(contents->games->pdata[0]) : NULL;
}

FanqiGame *
fanqi_record_load(GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr(FanqiGameFile) contents = fanqi_game_file_load(file, cancellable, error);

  return contents ? g_object_ref(contents->games->pdata[0]) : NULL;
}

static gboolean
save_text(const char *text, GFile *file, GError **error)
{
  const char *path = g_file_peek_path(file);

  if (!fanqi_record_check_size(strlen(text), error))
    return FALSE;
  /* Unlike GIO, this never falls back to writing over the old file in place. */
  if (path && g_file_is_native(file))
    return fanqi_disk_write(path, text, TRUE, error);
  return g_file_replace_contents(file, text, strlen(text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                 NULL, error);
}

gboolean
fanqi_record_save(FanqiGame *game, GFile *file, GError **error)
{
  g_autofree char *text = fanqi_record_to_string(game);

  return save_text(text, file, error);
}

static void
save_in_thread(GTask *task, gpointer file, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;

  if (save_text(text, file, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

void
fanqi_record_save_async(FanqiGame *game, GFile *file, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(file, NULL, callback, user_data);

  g_task_set_task_data(task, fanqi_record_to_string(game), g_free);
  g_task_run_in_thread(task, save_in_thread);
}

gboolean
fanqi_record_save_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean(G_TASK(result), error);
}
