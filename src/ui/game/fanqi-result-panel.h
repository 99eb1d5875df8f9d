/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a game ended, and what that did to the player's rating. A win is gilded. */

#pragma once

#include "fanqi-game.h"

#include <adwaita.h>

#define FANQI_TYPE_RESULT_PANEL (fanqi_result_panel_get_type())

G_DECLARE_FINAL_TYPE(FanqiResultPanel, fanqi_result_panel, FANQI, RESULT_PANEL, AdwBin)

/* Shows and speaks the result of @game, or hides the panel for NULL. */
void fanqi_result_panel_set_game(FanqiResultPanel *self, FanqiGame *game);

/* @controls go below the result. The first of them takes the panel's focus. */
void fanqi_result_panel_append(FanqiResultPanel *self, GtkWidget *controls);

/* The least height before it scrolls. */
void fanqi_result_panel_set_least_height(FanqiResultPanel *self, int height);

/* Puts the controls beside the result. */
void fanqi_result_panel_set_two_columns(FanqiResultPanel *self, gboolean two);

/* Whether someone at this computer has won @game. */
gboolean fanqi_result_is_win(FanqiGame *game);
