/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a player can ask of a session, as actions that are enabled only while they apply: resign,
 * draw, undo, pause, rematch, claim, no-result, accept, decline, and say with a phrase's number.
 *
 * Accept and decline answer one offer at a time, the "question". It stays until it is answered or
 * expires, and the next cannot be accepted at once, so that no click agrees to the wrong thing. */

#pragma once

#include "fanqi-session.h"

#define FANQI_TYPE_FRIEND_ACTIONS (fanqi_friend_actions_get_type())

G_DECLARE_FINAL_TYPE(FanqiFriendActions, fanqi_friend_actions, FANQI, FRIEND_ACTIONS,
                     GSimpleActionGroup)

FanqiFriendActions *fanqi_friend_actions_new(FanqiSession *session);

/* FANQI_N_OFFERS if there is none. */
FanqiOffer fanqi_friend_actions_get_question(FanqiFriendActions *self);

/* What the button that accepts the question should say. */
const char *fanqi_friend_actions_get_accept_label(FanqiFriendActions *self);
