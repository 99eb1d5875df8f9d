/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-disk.h"
#include "fanqi-record.h"

#include <string.h>

FanqiGame *
fanqi_record_load(GFile *file, GCancellable *cancellable, GError **error)
{
  /* One byte past the limit is enough to refuse a file of any size. */
  g_autoptr(GString) data = fanqi_disk_read(file, FANQI_RECORD_MAX_SIZE + 1, cancellable, error);

  return data ? fanqi_record_parse(data->str, (gssize)data->len, error) : NULL;
}

static void
load_in_thread(GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  FanqiGame *game = fanqi_record_load(file, cancellable, &error);

  if (game)
    g_task_return_pointer(task, game, g_object_unref);
  else
    g_task_return_error(task, error);
}

void
fanqi_record_load_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(file, cancellable, callback, user_data);

  g_task_run_in_thread(task, load_in_thread);
}

FanqiGame *
fanqi_record_load_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer(G_TASK(result), error);
}

gboolean
fanqi_record_save(FanqiGame *game, GFile *file, GError **error)
{
  g_autofree char *text = fanqi_record_to_string(game);
  const char *path = g_file_peek_path(file);

  /* Unlike GIO, this never falls back to writing over the old file in place. */
  if (path && g_file_is_native(file))
    return fanqi_disk_write_durably(path, text, error);
  return g_file_replace_contents(file, text, strlen(text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                 NULL, error);
}

static void
save_in_thread(GTask *task, gpointer file, gpointer game, GCancellable *cancellable)
{
  GError *error = NULL;

  if (fanqi_record_save(game, file, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

void
fanqi_record_save_async(FanqiGame *game, GFile *file, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(file, NULL, callback, user_data);

  g_task_set_task_data(task, fanqi_game_copy(game), g_object_unref);
  g_task_run_in_thread(task, save_in_thread);
}

gboolean
fanqi_record_save_finish(GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean(G_TASK(result), error);
}
