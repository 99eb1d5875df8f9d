/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-library.h"

/* As fanqi_library_add(), and gives the path of the file, which may not be synced yet. */
char *fanqi_library_store(FanqiLibrary *self, FanqiGame *game, GError **error);

/* The FanqiSummary of each game in @folder, in order. @index is a cache file, which it renews. */
GPtrArray *fanqi_library_scan(const char *folder, const char *index, GCancellable *cancellable,
                              GError **error);
