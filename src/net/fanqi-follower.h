/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Has a referee play a meeting's games. The local player's turns go from the referee to the
 * meeting, and all else comes the other way. Where the two differ, the meeting is right. */

#pragma once

#include "fanqi-meeting.h"
#include "fanqi-referee.h"

#define FANQI_TYPE_FOLLOWER (fanqi_follower_get_type())

G_DECLARE_FINAL_TYPE(FanqiFollower, fanqi_follower, FANQI, FOLLOWER, GObject)

/* If the meeting has a game, the referee is in it when this returns. */
FanqiFollower *fanqi_follower_new(FanqiMeeting *meeting, FanqiReferee *referee, FanqiPlayer *local);
