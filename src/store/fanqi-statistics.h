/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A person's results against each plugin, from the finished games of a loaded library. */

#pragma once

#include "fanqi-catalog.h"
#include "fanqi-library.h"

typedef struct {
  int won;
  int drawn;
  int lost;
} FanqiTally;

typedef struct {
  char *plugin;
  char *name; /* As the latest game recorded it. */
  FanqiTally unassisted;
  FanqiTally assisted;
  int streak; /* Unassisted wins in a row, up to now. Assisted games neither add nor break. */
  int best_streak;
} FanqiStatistics;

/* FanqiStatistics for each opponent met, the one played last first. The array frees them. */
GPtrArray *fanqi_statistics_collect(FanqiLibrary *library);

/* The id of the next stronger opponent after three or more unassisted wins in a row against
 * @plugin; otherwise NULL. */
char *fanqi_statistics_suggest(FanqiLibrary *library, FanqiCatalog *catalog, const char *plugin);
