/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One piece as the board shows it, named for a screen reader.
 *
 * Properties:
 *   piece       a FanqiPiece as an unsigned integer; FANQI_EMPTY shows nothing
 *   variant     whose back FANQI_FACE_DOWN shows; the pocket game's at first
 *   faces       "numbers" or "ranks"; NULL, at first, follows the setting
 *   pixel-size  the height, 40 at first; a tile is wider than that */

#pragma once

#include "fanqi-painting.h"

#include <fanqi.h>

#define FANQI_TYPE_PIECE_ICON (fanqi_piece_icon_get_type())

G_DECLARE_FINAL_TYPE(FanqiPieceIcon, fanqi_piece_icon, FANQI, PIECE_ICON, FanqiPainting)

GtkWidget *fanqi_piece_icon_new(FanqiPiece piece, int pixel_size);
