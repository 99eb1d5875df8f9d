/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game at this computer, with its controls. It is the first page of the window. */

#pragma once

#include "fanqi-game-setup.h"
#include "fanqi-page.h"

#define FANQI_TYPE_GAME_PAGE (fanqi_game_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiGamePage, fanqi_game_page, FANQI, GAME_PAGE, FanqiPage)

FanqiPage *fanqi_game_page_new(FanqiGameSetup *setup);
