/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses the game, its rules, the opponent, the clock and who starts. The choices are remembered
 * when the game starts, and until then they change nothing. */

#pragma once

#include "fanqi-game-setup.h"
#include "fanqi-page.h"

#define FANQI_TYPE_NEW_GAME_PAGE (fanqi_new_game_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiNewGamePage, fanqi_new_game_page, FANQI, NEW_GAME_PAGE, FanqiPage)

/* @game is chosen at first, or else the last one played. @start is a position to play on from, or
 * NULL. */
FanqiPage *fanqi_new_game_page_new(FanqiGameSetup *setup, const FanqiVariant *game,
                                   FanqiState *start);
