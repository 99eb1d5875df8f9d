/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The friend as a player, and the two chains as a dealer. Each only holds the referee's question
 * until a FanqiFollower has the answer.
 *
 * Signal, of both:
 *   asked */

#pragma once

#include "fanqi-dealer.h"
#include "fanqi-player.h"

#define FANQI_TYPE_REMOTE_PLAYER (fanqi_remote_player_get_type())

G_DECLARE_FINAL_TYPE(FanqiRemotePlayer, fanqi_remote_player, FANQI, REMOTE_PLAYER, FanqiPlayer)

/* Does nothing unless it has been asked. A NULL @action says that the friend's time ran out. */
void fanqi_remote_player_answer(FanqiRemotePlayer *self, const FanqiAction *action);

#define FANQI_TYPE_SHARED_DEALER (fanqi_shared_dealer_get_type())

G_DECLARE_FINAL_TYPE(FanqiSharedDealer, fanqi_shared_dealer, FANQI, SHARED_DEALER, FanqiDealer)

/* The point that it has been asked about, or -1. */
int fanqi_shared_dealer_get_point(FanqiSharedDealer *self);
void fanqi_shared_dealer_answer(FanqiSharedDealer *self, FanqiPiece piece);
