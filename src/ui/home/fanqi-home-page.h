/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Home: the game to continue, a card for each game, and the way to everything else. */

#pragma once

#include "fanqi-game-setup.h"
#include "fanqi-page.h"

#define FANQI_TYPE_HOME_PAGE (fanqi_home_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiHomePage, fanqi_home_page, FANQI, HOME_PAGE, FanqiPage)

FanqiPage *fanqi_home_page_new(FanqiGameSetup *setup);

/* Whether Home would offer to continue @game. */
gboolean fanqi_home_page_can_continue(FanqiGame *game);
