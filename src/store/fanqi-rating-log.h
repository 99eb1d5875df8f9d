/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The file that ratings are worked out from, $XDG_DATA_HOME/fanqi/ratings.tsv. Lines are only ever
 * added to it. docs/formats.md describes them. */

#pragma once

#include "fanqi-player-rating.h"

FanqiRatedGame *fanqi_rated_game_copy(const FanqiRatedGame *game);
void fanqi_rated_game_free(FanqiRatedGame *game);

/* Each line that can be read, as a FanqiRatedGame; NULL if there is no file yet. */
GPtrArray *fanqi_rating_log_read(void);

/* A score as it will be read back, so that a rating is the same after a restart. */
double fanqi_rating_log_round(double score);

void fanqi_rating_log_format(GString *lines, const FanqiRatedGame *game);

/* It does not wait for the disk. */
gboolean fanqi_rating_log_append(const char *lines, GError **error);
