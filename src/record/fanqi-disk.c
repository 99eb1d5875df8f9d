/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static gboolean
write_all(int fd, const char *data, gsize length, GError **error)
{
  while (length > 0) {
    gssize written = TEMP_FAILURE_RETRY(write(fd, data, length));

    if (written < 0)
      return fail_with_errno(error);
    data += written;
    length -= written;
  }
  return TRUE;
}

/* Some file systems cannot sync, or not a folder; there is no more to be done on those. */
static gboolean
sync_descriptor(int fd, GError **error)
{
  return g_fsync(fd) == 0 || errno == EINVAL || errno == ENOTSUP || fail_with_errno(error);
}

/* Whatever a kill left under this name is swept away by the next write. */
static char *
get_temporary_path(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_path_get_basename(path);

  return g_strdup_printf("%s/.%s.part", folder, name);
}

static gboolean
replace_file(const char *path, const char *data, gsize length, gboolean durably, GError **error)
{
  g_autofree char *temporary = get_temporary_path(path);
  GStatBuf old;
  int mode = g_stat(path, &old) == 0 ? (int)(old.st_mode & FILE_MODE) : FILE_MODE;
  gboolean done;
  int fd;

  g_unlink(temporary);
  fd = g_open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  if (fd < 0)
    return fail_with_errno(error);

  done = write_all(fd, data, length, error) && (!durably || sync_descriptor(fd, error));
  if (close(fd) != 0 && done)
    done = fail_with_errno(error);
  done = done && fanqi_disk_rename(temporary, path, error);
  if (!done)
    g_unlink(temporary);
  return done;
}

gboolean
fanqi_disk_write_quickly(const char *path, const char *data, gsize length, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);

  if (g_mkdir_with_parents(folder, PRIVATE_FOLDER_MODE) != 0)
    return fail_with_errno(error);
  return replace_file(path, data, length, FALSE, error);
}

static gboolean
sync_path(const char *path, GError **error)
{
  int fd = g_open(path, O_RDONLY | O_CLOEXEC, 0);
  gboolean done;

  /* What was deleted meanwhile, or cannot be opened, is beyond help. */
  if (fd < 0)
    return TRUE;
  done = sync_descriptor(fd, error);
  close(fd);
  return done;
}

gboolean
fanqi_disk_write_durably(const char *path, const char *text, GError **error)
{
  G_LOCK_DEFINE_STATIC(writing);
  g_autofree char *resolved = realpath(path, NULL);
  const char *target = resolved ? resolved : path;
  g_autofree char *folder = g_path_get_dirname(target);
  gboolean done;

  G_LOCK(writing);
  done = replace_file(target, text, strlen(text), TRUE, error);
  G_UNLOCK(writing);
  return done && sync_path(folder, error);
}

gboolean
fanqi_disk_sync(const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);

  return sync_path(path, error) && sync_path(folder, error);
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
