/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets up a player's worst moments of a game, and grades what is played instead. */

#pragma once

#include "fanqi-page.h"
#include "fanqi-review.h"

#define FANQI_TYPE_RETRY_PAGE (fanqi_retry_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiRetryPage, fanqi_retry_page, FANQI, RETRY_PAGE, FanqiPage)

/* @review is complete, and has a worst moment for @seat. */
FanqiPage *fanqi_retry_page_new(FanqiReview *review, int seat);
