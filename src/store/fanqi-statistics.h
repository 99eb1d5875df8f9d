/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A person's results and rating in one variant, from the finished games in a
 * library. It is a snapshot, and takes a few milliseconds to make for 10,000 games: make a new one
 * when the library emits items-changed. Until the library is loaded, it has no games. */

#pragma once

#include "fanqi-catalog.h"
#include "fanqi-library.h"
#include "fanqi-rating.h"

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

/* An unassisted game against an opponent with a rating. */
typedef struct {
  guint64 id;
  gint64 date;
  int n_turns;
  int seat;   /* The person's. */
  int result; /* 1 for a win, 0 for a draw and -1 for a loss. */
  FanqiRating before;
  FanqiRating after;
} FanqiRatedGame;

typedef struct {
  const FanqiVariant *variant;
  GPtrArray *games;     /* Of FanqiSummary, oldest first: each that the person finished. */
  GPtrArray *rivalries; /* Of FanqiRivalry, the opponent played last first. */
  GArray *rated_games;  /* Of FanqiRatedGame, oldest first. */
  FanqiRating rating;   /* Means nothing while there is no rated game. */
} FanqiStatistics;

/* @library is a FanqiLibrary, or any GListModel of FanqiSummary that has the newest first. */
FanqiStatistics *fanqi_statistics_new(gpointer library, FanqiCatalog *catalog,
                                      const FanqiVariant *variant);
void fanqi_statistics_free(FanqiStatistics *self);

/* What @game did to the rating; NULL if it was not rated, or is not in the library yet. */
const FanqiRatedGame *fanqi_statistics_find_game(const FanqiStatistics *self, FanqiGame *game);

/* The rating at which Sparring gives an even game: @first_guess until a game has been rated. */
int fanqi_statistics_get_even_rating(const FanqiStatistics *self, int first_guess);

/* After three or more unassisted wins in a row against @plugin, the id of the next harder opponent,
 * and after as many losses, of the next easier one; otherwise NULL. @harder tells which. */
char *fanqi_statistics_suggest(const FanqiStatistics *self, FanqiCatalog *catalog,
                               const char *plugin, gboolean *harder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiStatistics, fanqi_statistics_free)
