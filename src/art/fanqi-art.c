/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-art.h"

#define TILE_HALF_LENGTH 49.0
#define TILE_HALF_WIDTH 24.5

FanqiArt
fanqi_art_for(const FanqiGeometry *geometry, const FanqiLook *look)
{
  return (FanqiArt){ fanqi_variant_get_game(geometry->variant), geometry->turned, *look };
}

FanqiVector
fanqi_art_get_half_piece(const FanqiArt *self)
{
  if (self->game != FANQI_GAME_JUNQI)
    return (FanqiVector){ FANQI_ART_PIECE_RADIUS, FANQI_ART_PIECE_RADIUS };
  return self->turned ? (FanqiVector){ TILE_HALF_WIDTH, TILE_HALF_LENGTH }
                      : (FanqiVector){ TILE_HALF_LENGTH, TILE_HALF_WIDTH };
}
