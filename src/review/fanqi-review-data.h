/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the engine said in a review, as a GVariant. Everything else in a review follows from it. */

#pragma once

#include "fanqi-review.h"

/* For each position: the number of looks, the score after each piece that its flip could turn up,
 * and each action's score, whether that is proved, and its line at three bytes a turn. */
#define FANQI_REVIEW_DATA_TYPE "a(ya(yd)a(dbay))"

/* For a complete review. The reference is floating. */
GVariant *fanqi_review_get_data(FanqiReview *review);

/* A complete review of @game, or NULL if @data does not fit it. */
FanqiReview *fanqi_review_new_from_data(FanqiGame *game, GVariant *data);
