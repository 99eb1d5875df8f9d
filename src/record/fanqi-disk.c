/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-disk.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#define PRIVATE_FOLDER_MODE 0700
#define FILE_MODE 0666
#define CHUNK_SIZE 8192

GString *
fanqi_disk_read(GFile *file, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, error);
  g_autoptr(GString) data = g_string_new(NULL);

  if (!stream)
    return NULL;
  while (data->len < limit) {
    char chunk[CHUNK_SIZE];
    gssize size = g_input_stream_read(G_INPUT_STREAM(stream), chunk,
                                      MIN(sizeof chunk, limit - data->len), cancellable, error);

    if (size < 0)
      return NULL;
    if (size == 0)
      break;
    g_string_append_len(data, chunk, size);
  }
  return g_steal_pointer(&data);
}

static gboolean
fail_with_errno(GError **error)
{
  int number = errno;

  g_set_error_literal(error, G_IO_ERROR, g_io_error_from_errno(number), g_strerror(number));
  return FALSE;
}

gboolean
fanqi_disk_make_folder(const char *folder, GError **error)
{
  return g_mkdir_with_parents(folder, PRIVATE_FOLDER_MODE) == 0 || fail_with_errno(error);
}

gboolean
fanqi_disk_write_bytes(const char *path, GBytes *bytes, gboolean durable, GError **error)
{
  /* A link stays a link, and a private file stays private. */
  g_autofree char *resolved = realpath(path, NULL);
  const char *target = resolved ? resolved : path;
  GStatBuf old;
  int mode = g_stat(target, &old) == 0 ? (int)(old.st_mode & FILE_MODE) : FILE_MODE;
  g_autofree char *folder = g_path_get_dirname(target);
  g_autofree char *part = g_strconcat(target, ".part", NULL);
  gssize size = (gssize)g_bytes_get_size(bytes);
  const char *data = g_bytes_get_data(bytes, NULL);

  if (!fanqi_disk_make_folder(folder, error))
    return FALSE;
  if (durable)
    return g_file_set_contents_full(target, data, size,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    mode, error);

  /* GLib's own way to replace a file whole always waits for the disk. */
  return g_file_set_contents_full(part, data, size, G_FILE_SET_CONTENTS_NONE, mode, error) &&
         fanqi_disk_rename(part, target, error);
}

gboolean
fanqi_disk_write(const char *path, const char *text, gboolean durable, GError **error)
{
  g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));

  return fanqi_disk_write_bytes(path, bytes, durable, error);
}

gboolean
fanqi_disk_rename(const char *path, const char *new_path, GError **error)
{
  return g_rename(path, new_path) == 0 || fail_with_errno(error);
}

char *
fanqi_disk_find_free_path(const char *folder, const char *stem, const char *suffix)
{
  char *path = g_strdup_printf("%s/%s%s", folder, stem, suffix);

  for (int number = 2; g_file_test(path, G_FILE_TEST_EXISTS); number++) {
    g_free(path);
    path = g_strdup_printf("%s/%s-%d%s", folder, stem, number, suffix);
  }
  return path;
}
