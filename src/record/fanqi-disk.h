/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading and writing small files so that a crash leaves the old contents or the new. */

#pragma once

#include <gio/gio.h>

/* Reads no further than @limit bytes. */
GString *fanqi_disk_read(GFile *file, gsize limit, GCancellable *cancellable, GError **error);

/* Survives the death of this process, but not yet a power cut, and does not wait for the disk.
 * It makes the folder if need be. Only one thread may write to @path in this way. */
gboolean fanqi_disk_write_quickly(const char *path, const char *data, gsize length, GError **error);

/* Survives a power cut, and waits for the disk. */
gboolean fanqi_disk_write_durably(const char *path, const char *text, GError **error);

/* Makes a file that was written quickly survive a power cut. */
gboolean fanqi_disk_sync(const char *path, GError **error);

gboolean fanqi_disk_rename(const char *path, const char *new_path, GError **error);

/* The first of "STEM", "STEM-2" and so on, each with @suffix, that is not taken in @folder. */
char *fanqi_disk_find_free_path(const char *folder, const char *stem, const char *suffix);
