/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player's pieces: how many of each kind are on the board, face down and lost. It takes one row
 * or more, as there is room, and needs 180 by 28 pixels.
 *
 * Properties:
 *   state   a FanqiState; NULL shows nothing, as for a pause
 *   color   the player's FanqiColor
 *   acting  whether the player is to act. It matters only while the colours are open, when the tray
 *           shows that player's last flip and the gap for its twin. */

#pragma once

#include "fanqi-painting.h"

#include <fanqi.h>

#define FANQI_TYPE_PIECE_TRAY (fanqi_piece_tray_get_type())

G_DECLARE_FINAL_TYPE(FanqiPieceTray, fanqi_piece_tray, FANQI, PIECE_TRAY, FanqiPainting)

/* "On the board: 1, 4. Face down: bomb. Lost: none.", as the tray reads to a screen reader. */
char *fanqi_piece_tray_describe(FanqiState *state, FanqiColor color);
