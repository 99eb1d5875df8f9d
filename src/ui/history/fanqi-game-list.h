/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games, of which only the rows near the view exist. When it takes the focus, that goes back to the
 * row that was opened last.
 *
 * Signals:
 *   open (FanqiSummary *summary)  The person chose that game. */

#pragma once

#include "fanqi-library.h"

#include <adwaita.h>

#define FANQI_TYPE_GAME_LIST (fanqi_game_list_get_type())

G_DECLARE_FINAL_TYPE(FanqiGameList, fanqi_game_list, FANQI, GAME_LIST, AdwBin)

/* @summaries holds FanqiSummary. They can be deleted from @library, unless that is NULL. */
void fanqi_game_list_set_games(FanqiGameList *self, GListModel *summaries, FanqiLibrary *library);
