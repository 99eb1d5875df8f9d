/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pieces, centred on the origin. Black's have corners, so that shape tells the colours apart.
 */

#pragma once

#include "fanqi-art.h"

/* @piece may be FANQI_FACE_DOWN. */
void fanqi_art_paint_piece(cairo_t *cr, const FanqiArt *art, FanqiPiece piece);

/* A piece as wide as a round one and without fine detail, for a tray. With @tiny, plainer still. */
void fanqi_art_paint_token(cairo_t *cr, const FanqiArt *art, FanqiPiece piece, gboolean tiny);

/* A token of @color with nothing on it. */
void fanqi_art_paint_blank(cairo_t *cr, const FanqiArt *art, FanqiColor color);
