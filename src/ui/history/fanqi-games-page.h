/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The stored games, with a filter by variant. */

#pragma once

#include "fanqi-page.h"

#define FANQI_TYPE_GAMES_PAGE (fanqi_games_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiGamesPage, fanqi_games_page, FANQI, GAMES_PAGE, FanqiPage)

FanqiPage *fanqi_games_page_new(void);
