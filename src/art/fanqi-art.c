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

const FanqiBoardTheme *
fanqi_art_get_theme(const FanqiArt *self)
{
  return self->look.theme ? self->look.theme : fanqi_board_theme_get_nth(0);
}

const FanqiBoardColors *
fanqi_art_get_board_colors(const FanqiArt *self)
{
  static const FanqiBoardColors high_contrast[] = {
    { 0xfff6e0, 0xfff6e0, 0x000000, 0xfff6e0, 0x000000, 0xffffff, 0xdcf5d0 },
    { 0x2a2118, 0x2a2118, 0xffffff, 0x2a2118, 0xffffff, 0x55473a, 0x35552f },
  };
  const FanqiBoardTheme *theme = fanqi_art_get_theme(self);

  if (self->look.high_contrast)
    return &high_contrast[self->look.dark ? 1 : 0];
  if (self->look.dark)
    return &theme->dark;
  return self->game == FANQI_GAME_BANQI ? &theme->light_for_discs : &theme->light;
}
