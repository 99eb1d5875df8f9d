/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading and writing small files so that a crash leaves the old contents or the new. */

#pragma once

#include <gio/gio.h>

/* Reads no further than @limit bytes. */
GString *fanqi_disk_read(GFile *file, gsize limit, GCancellable *cancellable, GError **error);

/* Makes the folder if need be. A @durable write waits for the disk, and survives a power cut. The
 * other kind does not wait, and survives the death of this process; only one writer at a time may
 * use it on @path. */
gboolean fanqi_disk_write(const char *path, const char *text, gboolean durable, GError **error);
gboolean fanqi_disk_write_bytes(const char *path, GBytes *bytes, gboolean durable, GError **error);

gboolean fanqi_disk_make_folder(const char *folder, GError **error);
gboolean fanqi_disk_rename(const char *path, const char *new_path, GError **error);

/* The first of "STEM", "STEM-2" and so on, each with @suffix, that is not taken in @folder. */
char *fanqi_disk_find_free_path(const char *folder, const char *stem, const char *suffix);
