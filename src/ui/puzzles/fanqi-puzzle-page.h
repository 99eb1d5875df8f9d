/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One puzzle after another, each played out on the board. */

#pragma once

#include "fanqi-page.h"
#include "fanqi-puzzle.h"

#define FANQI_TYPE_PUZZLE_PAGE (fanqi_puzzle_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiPuzzlePage, fanqi_puzzle_page, FANQI, PUZZLE_PAGE, FanqiPage)

/* Picks from those of @puzzles that have one of @themes, as fanqi_puzzle_progress_pick() does. At
 * least one must fit. */
FanqiPage *fanqi_puzzle_page_new(GPtrArray *puzzles, guint themes, const char *title);

/* Starts with @puzzle as today's, and goes on with the others of its game. */
FanqiPage *fanqi_puzzle_page_new_daily(FanqiPuzzle *puzzle);
