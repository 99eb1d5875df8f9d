/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Enters a referee's games in the ratings: by its result if a game is played out, and otherwise as
 * it stood just before it was left or became assisted, whatever the cause. */

#pragma once

#include "fanqi-ratings.h"
#include "fanqi-referee.h"

#define FANQI_TYPE_RATING_RECORDER (fanqi_rating_recorder_get_type())

G_DECLARE_FINAL_TYPE(FanqiRatingRecorder, fanqi_rating_recorder, FANQI, RATING_RECORDER, GObject)

FanqiRatingRecorder *fanqi_rating_recorder_new(FanqiReferee *referee, FanqiRatings *ratings);
