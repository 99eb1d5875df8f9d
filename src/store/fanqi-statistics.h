/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A person's results under one set of rules, from the finished games in a
 * library. It is a snapshot, and takes a few milliseconds to make for 10,000 games: make a new one
 * when the library emits items-changed. Until the library is loaded, it has no games. */

#pragma once

#include "fanqi-catalog.h"
#include "fanqi-library.h"

typedef struct {
  int won;
  int drawn;
  int lost;
} FanqiTally;

/* Games against one plugin, at whatever rating it played. */
typedef struct {
  char *plugin;
  char *name; /* As the latest game recorded it. Show fanqi_words_opponent() of the two. */
  FanqiTally unassisted;
  FanqiTally assisted;
  int streak; /* Unassisted wins in a row up to now, or minus the losses in a row. */
  int best_streak;
} FanqiRivalry;

typedef struct {
  const FanqiVariant *variant;
  GPtrArray *games;     /* Of FanqiSummary, oldest first: each that the person finished. */
  GPtrArray *rivalries; /* Of FanqiRivalry, the opponent played last first. */
} FanqiStatistics;

/* @library is a FanqiLibrary, or any GListModel of FanqiSummary that has the newest first. */
FanqiStatistics *fanqi_statistics_new(gpointer library, const FanqiVariant *variant);
void fanqi_statistics_free(FanqiStatistics *self);

/* The presets of the game of @variant, then @variant and any other rules of that game with results.
 */
GPtrArray *fanqi_statistics_list_rules(gpointer library, const FanqiVariant *variant);

/* After three or more unassisted wins in a row against @plugin, the id of the next harder opponent,
 * and after as many losses, of the next easier one; otherwise NULL. @harder tells which. */
char *fanqi_statistics_suggest(const FanqiStatistics *self, FanqiCatalog *catalog,
                               const char *plugin, gboolean *harder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiStatistics, fanqi_statistics_free)
