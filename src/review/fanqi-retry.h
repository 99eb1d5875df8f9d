/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player's worst moments of a game as a series of exercises. */

#pragma once

#include "fanqi-review.h"
#include "fanqi-series.h"

/* @review is complete, and has a worst moment for @seat. */
FanqiSeries *fanqi_retry_new(FanqiReview *review, int seat);
