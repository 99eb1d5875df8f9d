/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-art.h"

/* The empty board, with its top left corner at the origin. */
void fanqi_art_paint_board(cairo_t *cr, const FanqiGeometry *geometry, const FanqiLook *look);
