/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The friend as a player, and the two hash chains as a dealer.
 *
 * Neither answers its task. A turn that involves the friend is known only from their messages, and
 * the session hands it to fanqi_referee_play_turn() at once, so that it can check the next message
 * against the game as it then stands.
 *
 * The dealer's signal:
 *   asked (const FanqiAction *action)  The player here has chosen to turn a piece up. */

#pragma once

#include "fanqi-dealer.h"
#include "fanqi-player.h"

FanqiPlayer *fanqi_remote_player_new(void);
FanqiDealer *fanqi_shared_dealer_new(void);
