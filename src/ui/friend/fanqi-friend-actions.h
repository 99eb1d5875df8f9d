/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a player can ask of a session, as actions that are enabled only while they apply: resign,
 * draw, undo, pause, accept, decline, rematch, claim, and say with the number of a phrase. */

#pragma once

#include "fanqi-session.h"

/* The group must not outlast @session. */
GSimpleActionGroup *fanqi_friend_actions_new(FanqiSession *session);
