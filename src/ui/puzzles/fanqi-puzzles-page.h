/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The way in to the puzzles of each game: by rating, today's, one's own mistakes, or a theme. */

#pragma once

#include "fanqi-page.h"

#define FANQI_TYPE_PUZZLES_PAGE (fanqi_puzzles_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiPuzzlesPage, fanqi_puzzles_page, FANQI, PUZZLES_PAGE, FanqiPage)

/* Starts with the game that was last played. */
FanqiPage *fanqi_puzzles_page_new(void);
