/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-record.h"

#include "fanqi-disk.h"
#include "fanqi-fields.h"
#include "fanqi-reader.h"

#include <glib/gi18n.h>
#include <string.h>

/* Reads on past a damaged game. Only the first such sets @damage. */
static GPtrArray *
read_games(const char *data, gsize size, GError **damage)
{
  GPtrArray *games = g_ptr_array_new_with_free_func(g_object_unref);
  g_autoptr(FanqiSource) source = fanqi_source_new(size > 0 ? data : "", size);
  FanqiScanner scanner = fanqi_scanner_new(source);
  int version;

  /* Below a game, a heading with no field after it is somebody's remark. */
  while ((version = fanqi_reader_find_game(&scanner)) != 0 &&
         (fanqi_fields_are_next(scanner) || games->len == 0)) {
    FanqiGame *game = fanqi_reader_read_game(&scanner, version, NULL, *damage ? NULL : damage);

    if (game)
      g_ptr_array_add(games, game);
  }
  return games;
}

GPtrArray *
fanqi_record_parse_all(const char *data, gssize length, char **warning, GError **error)
{
  gsize size = length < 0 ? strnlen(data, FANQI_RECORD_MAX_SIZE + 1) : (gsize)length;
  g_autoptr(GPtrArray) games = NULL;
  g_autoptr(GError) damage = NULL;

  if (size > FANQI_RECORD_MAX_SIZE) {
    g_set_error_literal(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_TOO_LARGE,
                        _("This is too large to be a Fanqi game: the limit is 1 MB"));
    return NULL;
  }

  games = read_games(data, size, &damage);
  if (games->len > 0) {
    if (damage && warning)
      *warning = g_strdup(damage->message);
    return g_steal_pointer(&games);
  }
  if (damage)
    g_propagate_error(error, g_steal_pointer(&damage));
  else
    g_set_error_literal(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_NOT_A_GAME,
                        /* Translators: keep "Fanqi game" as it is. */
                        _("This is not a Fanqi game: it has no “Fanqi game” line"));
  return NULL;
}

GPtrArray *
fanqi_record_load_all(GFile *file, GCancellable *cancellable, char **warning, GError **error)
{
  /* One byte past the limit is enough to refuse a file of any size. */
  g_autoptr(GString) data = fanqi_disk_read(file, FANQI_RECORD_MAX_SIZE + 1, cancellable, error);

  return data ? fanqi_record_parse_all(data->str, (gssize)data->len, warning, error) : NULL;
}

static void
load_in_thread(GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  char *warning = NULL;
  GPtrArray *games = fanqi_record_load_all(file, cancellable, &warning, &error);

  g_task_set_task_data(task, warning, g_free);
  if (games)
    g_task_return_pointer(task, games, (GDestroyNotify)g_ptr_array_unref);
  else
    g_task_return_error(task, error);
}

void
fanqi_record_load_all_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(file, cancellable, callback, user_data);

  g_task_run_in_thread(task, load_in_thread);
}

GPtrArray *
fanqi_record_load_all_finish(GAsyncResult *result, char **warning, GError **error)
{
  GPtrArray *games = g_task_propagate_pointer(G_TASK(result), error);

  if (games && warning)
    *warning = g_strdup(g_task_get_task_data(G_TASK(result)));
  return games;
}

FanqiGame *
fanqi_record_parse(const char *data, gssize length, GError **error)
{
  g_autoptr(GPtrArray) games = fanqi_record_parse_all(data, length, NULL, error);

  return games ? g_object_ref(games->pdata[0]) : NULL;
}

FanqiGame *
fanqi_record_load(GFile *file, GCancellable *cancellable, GError **error)
{
  g_autoptr(GPtrArray) games = fanqi_record_load_all(file, cancellable, NULL, error);

  return games ? g_object_ref(games->pdata[0]) : NULL;
}

static gboolean
save_text(const char *text, GFile *file, GError **error)
{
  const char *path = g_file_peek_path(file);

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
