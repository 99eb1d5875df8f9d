/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What lies over the board: the card of a paused game, and for a moment the player's new colour.
 *
 * Property: busy, read-only, while the colour is on show. */

#pragma once

#include "fanqi-referee.h"

#include <adwaita.h>

#define FANQI_TYPE_BOARD_COVER (fanqi_board_cover_get_type())

G_DECLARE_FINAL_TYPE(FanqiBoardCover, fanqi_board_cover, FANQI, BOARD_COVER, GtkBox)

/* Each call replaces what was on show. */
void fanqi_board_cover_show_pause(FanqiBoardCover *self, FanqiPause pause);
void fanqi_board_cover_show_colors(FanqiBoardCover *self, FanqiGame *game);
void fanqi_board_cover_hide(FanqiBoardCover *self);

gboolean fanqi_board_cover_is_busy(FanqiBoardCover *self);

/* @control shows during a pause, and takes the cover's focus. */
void fanqi_board_cover_append(FanqiBoardCover *self, GtkWidget *control);
