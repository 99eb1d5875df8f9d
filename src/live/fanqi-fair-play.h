/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Recognises the game in progress when it turns up elsewhere: copied, saved, or set up by hand. */

#pragma once

#include "fanqi-game.h"

/* Whether @game, which may be NULL, is the unfinished game @live, or @state is one of its positions
 * or a turn away from its last. Turning the board or swapping the colours does not hide that. */
gboolean fanqi_fair_play_concerns(FanqiGame *live, FanqiGame *game, FanqiState *state);
