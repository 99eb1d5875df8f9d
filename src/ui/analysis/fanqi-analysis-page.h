/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A board on which either side moves, with variations, comments and a live engine. What is entered
 * is kept among the stored games. */

#pragma once

#include "fanqi-game-files.h"
#include "fanqi-study-page.h"

#define FANQI_TYPE_ANALYSIS_PAGE (fanqi_analysis_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiAnalysisPage, fanqi_analysis_page, FANQI, ANALYSIS_PAGE, FanqiStudyPage)

/* Starts a new study at @state: a variant's start for the menu item, or a pasted position. */
FanqiPage *fanqi_analysis_page_new(FanqiState *state);

/* Adds variations and comments to the game of @cursor, starting where that stands. */
FanqiPage *fanqi_analysis_page_new_at(FanqiCursor *cursor);

/* As fanqi_game_files_paste(), but an impossible position opens in the editor, over @page. */
void fanqi_analysis_page_paste(FanqiPage *page, FanqiGamesReceiver receiver);
