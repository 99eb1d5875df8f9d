/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a scene is painted on: plain Cairo for a picture, or ready-made sprites in a window. */

#pragma once

#include "fanqi-art-markers.h"

/* A picture that is the same on every point: a FanqiPiece, or one of these. */
typedef int FanqiSpriteId;

#define FANQI_MARKER_SPRITE(marker) (64 + (FanqiSpriteId)(marker))
#define FANQI_N_SPRITES FANQI_MARKER_SPRITE(FANQI_N_MARKERS)

typedef struct _FanqiCanvas FanqiCanvas;

struct _FanqiCanvas {
  FanqiGeometry geometry;
  FanqiArt art;

  /* Centres @sprite on @place, stretched by the two factors of @stretch. */
  void (*put)(FanqiCanvas *self, FanqiSpriteId sprite, FanqiVector place, FanqiVector stretch,
              double opacity);
  /* For art that differs each time: a new context in units, clipped to a box. */
  cairo_t *(*begin_painting)(FanqiCanvas *self, FanqiVector top_left, FanqiVector bottom_right);
  /* Closes a group of things that change together. */
  void (*end_layer)(FanqiCanvas *self);
};

/* Half the width and half the height of a box that holds @sprite. */
FanqiVector fanqi_sprite_id_get_half_size(const FanqiArt *art, FanqiSpriteId sprite);

/* Centred on the origin. */
void fanqi_sprite_id_paint(cairo_t *cr, const FanqiArt *art, FanqiSpriteId sprite);

typedef struct {
  FanqiCanvas canvas;
  cairo_t *cr;
} FanqiCairoCanvas;

/* Paints on @cr, whose origin is the board's corner and whose units are the art's. */
FanqiCairoCanvas fanqi_cairo_canvas_for(cairo_t *cr, const FanqiGeometry *geometry,
                                        const FanqiLook *look);
