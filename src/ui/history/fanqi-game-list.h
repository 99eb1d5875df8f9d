/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The library's games, newest first. Only the rows near the view exist.
 *
 * Signal "open" (FanqiSummary *summary): the person chose that game. */

#pragma once

#include "fanqi-library.h"

#include <adwaita.h>

#define FANQI_TYPE_GAME_LIST (fanqi_game_list_get_type())

G_DECLARE_FINAL_TYPE(FanqiGameList, fanqi_game_list, FANQI, GAME_LIST, AdwBin)

GtkWidget *fanqi_game_list_new(FanqiLibrary *library);
