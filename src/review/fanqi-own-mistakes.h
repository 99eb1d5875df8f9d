/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The mistakes that a person at this computer made in a reviewed game, and what to practise. */

#pragma once

#include "fanqi-puzzle.h"
#include "fanqi-review.h"

/* Whether ready turn @index is such a mistake, and not one lost on time. */
gboolean fanqi_review_is_own_mistake(FanqiReview *review, int index);

/* The theme of the puzzles that teach what mistaken turn @index overlooked. It is
 * FANQI_THEME_OWN_MISTAKE if none does. */
FanqiTheme fanqi_review_get_mistake_theme(FanqiReview *review, int index);
