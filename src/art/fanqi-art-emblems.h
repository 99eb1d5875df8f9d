/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pictures on the pieces, in the current colour, within about 20 units of the origin. */

#pragma once

#include <cairo.h>
#include <fanqi.h>

/* For a piece of the pocket game, only the bomb has one. */
void fanqi_art_paint_emblem(cairo_t *cr, FanqiPiece piece);

/* The plum blossom on every back. */
void fanqi_art_paint_blossom(cairo_t *cr);
