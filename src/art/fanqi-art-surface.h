/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The slab that every board is drawn on, with its coordinates. */

#pragma once

#include "fanqi-art.h"

void fanqi_art_paint_surface(cairo_t *cr, const FanqiGeometry *geometry, const FanqiArt *art);
