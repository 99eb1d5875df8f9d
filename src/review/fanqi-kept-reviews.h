/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finished reviews, kept in the user's data folder, one for each game's id. */

#pragma once

#include "fanqi-puzzle.h"
#include "fanqi-review.h"
#include "fanqi-summary.h"

/* A review of @game: complete at once if one of these very turns was kept. Otherwise run it, and it
 * keeps itself when it is complete. */
FanqiReview *fanqi_review_open(FanqiGame *game);

/* Each seat's accuracy, 0 to 100, in the kept review of a stored @game. FALSE if there is none. It
 * reads a few bytes of one file, once that file is of the present version. */
gboolean fanqi_kept_reviews_get_accuracy(FanqiSummary *game, double accuracy[FANQI_N_SEATS]);

/* Puzzles (FanqiPuzzle) from a person's clearest mistakes, the newest game first, under any rules
 * that have the same puzzle set as @variant. Free the array with g_ptr_array_unref(). */
GPtrArray *fanqi_kept_reviews_get_puzzles(const FanqiVariant *variant);

/* A puzzle for each of a person's mistakes in the newest kept reviews of @variant. Those of an
 * older version get their themes once its accuracy has been asked for. */
GPtrArray *fanqi_kept_reviews_get_mistakes(const FanqiVariant *variant);
