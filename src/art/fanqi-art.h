/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What every painting of a game's parts shares. Paintings are in the units of fanqi-geometry.h. */

#pragma once

#include "fanqi-geometry.h"
#include "fanqi-look.h"

#include <cairo.h>

#define FANQI_ART_PIECE_RADIUS 32.5

typedef struct {
  FanqiGameKind game;
  gboolean turned;
  FanqiLook look;
} FanqiArt;

FanqiArt fanqi_art_for(const FanqiGeometry *geometry, const FanqiLook *look);

/* Half the width and half the height of a piece. */
FanqiVector fanqi_art_get_half_piece(const FanqiArt *self);

const FanqiBoardTheme *fanqi_art_get_theme(const FanqiArt *self);
const FanqiBoardColors *fanqi_art_get_board_colors(const FanqiArt *self);
