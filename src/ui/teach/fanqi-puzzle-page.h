/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One puzzle on the board, and after it the next. */

#pragma once

#include "fanqi-page.h"
#include "fanqi-services.h"

#define FANQI_TYPE_PUZZLE_PAGE (fanqi_puzzle_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiPuzzlePage, fanqi_puzzle_page, FANQI, PUZZLE_PAGE, FanqiPage)

FanqiPage *fanqi_puzzle_page_new(const FanqiServices *services, int index);

/* "Puzzle 1", for index 0. */
char *fanqi_puzzle_get_title(int index);
