/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The two players side by side, with their colours and how many pieces they have.
 *
 * Properties: game-cursor, and chances (double), those of seat 0. Below 0 they are unknown, and
 * until they have been known once the bar keeps no room for them. */

#pragma once

#include "fanqi-cursor-view.h"

#define FANQI_TYPE_PLAYERS_BAR (fanqi_players_bar_get_type())

G_DECLARE_FINAL_TYPE(FanqiPlayersBar, fanqi_players_bar, FANQI, PLAYERS_BAR, FanqiCursorView)
