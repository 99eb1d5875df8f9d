/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The player's ratings, one for each set of rules that is rated.
 *
 * A game is entered once and for good: neither a later result nor deleting it changes anything.
 * Finished games that turn up in the library are entered too, such as those of earlier releases.
 *
 * Signals:
 *   changed
 *   judged (const FanqiRatedGame *game)  Master has given the chances in a game that waited. */

#pragma once

#include "fanqi-catalog.h"
#include "fanqi-library.h"
#include "fanqi-player-rating.h"

#define FANQI_TYPE_RATINGS (fanqi_ratings_get_type())

G_DECLARE_FINAL_TYPE(FanqiRatings, fanqi_ratings, FANQI, RATINGS, GObject)

/* Touches no file until it is first asked. @settings give the first guess. */
FanqiRatings *fanqi_ratings_new(FanqiLibrary *library, FanqiCatalog *catalog, GSettings *settings);

/* As it stands now. Until a game has counted, the rating is the first guess. */
FanqiPlayerRating fanqi_ratings_get(FanqiRatings *self, const FanqiVariant *variant);

/* The same, as the whole number that is shown everywhere. */
int fanqi_ratings_get_value(FanqiRatings *self, const FanqiVariant *variant);

/* The games that count, oldest first. They and the next function's belong to @self. */
GPtrArray *fanqi_ratings_list_games(FanqiRatings *self, const FanqiVariant *variant);

/* NULL if the game with this id and date was never entered. */
const FanqiRatedGame *fanqi_ratings_find(FanqiRatings *self, guint64 id, gint64 date);

/* Both do nothing for a game that is assisted, has been entered, or is of a kind that is not rated.
 * The first enters a finished game. The second has Master judge an unfinished one in @state. */
void fanqi_ratings_add_result(FanqiRatings *self, FanqiSummary *game);
void fanqi_ratings_settle(FanqiRatings *self, FanqiSummary *game, FanqiState *state,
                          gboolean is_player_to_act);
