/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The game in progress: the board, the cards and the controls.
 *
 * Signal: open (FanqiPage *page), asking the window to show a page over it. */

#pragma once

#include "fanqi-game-setup.h"
#include "fanqi-services.h"

#include <adwaita.h>

#define FANQI_TYPE_GAME_PAGE (fanqi_game_page_get_type())

G_DECLARE_FINAL_TYPE(FanqiGamePage, fanqi_game_page, FANQI, GAME_PAGE, GtkBox)

FanqiGamePage *fanqi_game_page_new(const FanqiServices *services, FanqiSession *session);

void fanqi_game_page_start_game(FanqiGamePage *self, FanqiMode mode);

/* Makes room in the header for the title. */
void fanqi_game_page_set_narrow(FanqiGamePage *self, gboolean narrow);

/* Pauses a timed game because the player's attention has gone elsewhere. */
void fanqi_game_page_interrupt(FanqiGamePage *self, FanqiPause reason);
