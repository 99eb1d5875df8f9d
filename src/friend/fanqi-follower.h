/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Has a referee play a session's games. The local player's turns go from the referee to the
 * session, and all else comes the other way. Where the two differ, the session is right. */

#pragma once

#include "fanqi-referee.h"
#include "fanqi-session.h"

#define FANQI_TYPE_FOLLOWER (fanqi_follower_get_type())

G_DECLARE_FINAL_TYPE(FanqiFollower, fanqi_follower, FANQI, FOLLOWER, GObject)

/* If the session has a game, the referee is in it when this returns. */
FanqiFollower *fanqi_follower_new(FanqiSession *session, FanqiReferee *referee, FanqiPlayer *local);
