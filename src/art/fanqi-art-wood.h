/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The wooden slab that every board is drawn on, with its coordinates. */

#pragma once

#include "fanqi-art.h"

typedef struct {
  guint32 top, bottom, edge, grain, line, camp;
} FanqiWood;

const FanqiWood *fanqi_art_get_wood(const FanqiArt *art);

void fanqi_art_paint_slab(cairo_t *cr, const FanqiGeometry *geometry, const FanqiWood *wood);
