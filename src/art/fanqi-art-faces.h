/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is written or drawn on a face-up piece, in the current colour and centred on the origin.
 * Where no font has the traditional characters, the numbers and pictures stand in for them. */

#pragma once

#include "fanqi-art.h"

/* @ground is the colour under the face. */
void fanqi_art_paint_face(cairo_t *cr, const FanqiArt *art, FanqiPiece piece, guint32 ground);

/* The least that names the piece, within the circle of a round one. With @tiny, one character. */
void fanqi_art_paint_symbol(cairo_t *cr, const FanqiLook *look, FanqiPiece piece, gboolean tiny);

/* Whether every Banqi piece has a different character in each colour. */
gboolean fanqi_art_discs_differ_by_face(const FanqiLook *look);
