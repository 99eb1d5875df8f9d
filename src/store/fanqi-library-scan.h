/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Summarises a folder of games. An index spares parsing the files that have not changed. */

#pragma once

#include <gio/gio.h>

/* The FanqiSummary of each game in @folder, in order. @index is a cache file, which it renews. */
GPtrArray *fanqi_library_scan(const char *folder, const char *index, GCancellable *cancellable,
                              GError **error);

/* The same for one file, in its own order. There is none if the file is gone. */
GPtrArray *fanqi_library_summarize(const char *path);
