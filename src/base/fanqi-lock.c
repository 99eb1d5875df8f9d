/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/stat.h>

#define LOCK_MODE 0600

struct _FanqiLock {
  char *path;
  int file; /* -1 if it could not be opened. */
};

FanqiLock *
fanqi_lock_take(const char *path)
{
  for (;;) {
    FanqiLock *self = g_new(FanqiLock, 1);
    struct stat status;

    self->path = g_strconcat(path, FANQI_LOCK_SUFFIX, NULL);
    self->file = g_open(self->path, O_RDWR | O_CREAT | O_CLOEXEC, LOCK_MODE);
    if (self->file < 0)
      return self;
    if (flock(self->file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      fanqi_lock_release(self);
      return NULL;
    }
    /* Its last holder may have removed the file after we opened it. */
    if (fstat(self->file, &status) != 0 || status.st_nlink > 0)
      return self;
    fanqi_lock_release(self);
  }
}

void
fanqi_lock_release(FanqiLock *self)
{
  if (self->file >= 0)
    g_close(self->file, NULL);
  g_free(self->path);
  g_free(self);
}

void
fanqi_lock_remove(FanqiLock *self)
{
  g_unlink(self->path);
  fanqi_lock_release(self);
}
