/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps a local game fair while the window shows something else.
 *
 * The game pauses when a page covers it or the window loses the focus. But a page that shows its
 * position leaves the clock running, and closes when the game moves on or pauses. Engine help with
 * the game, on any page, marks it as assisted. */

#pragma once

#include "fanqi-page-stack.h"
#include "fanqi-referee.h"

#define FANQI_TYPE_GAME_GUARD (fanqi_game_guard_get_type())

G_DECLARE_FINAL_TYPE(FanqiGameGuard, fanqi_game_guard, FANQI, GAME_GUARD, GObject)

/* @game_page is in a FanqiPageStack, in a window. Dispose of the guard before those. */
FanqiGameGuard *fanqi_game_guard_new(GtkWidget *game_page, FanqiReferee *referee);

/* Says, before @page is opened, that it shows the position of the game in progress. */
void fanqi_game_guard_declare_exposure(GtkWidget *page);
