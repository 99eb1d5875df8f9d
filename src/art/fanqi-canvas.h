/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a scene is painted on: plain Cairo for a picture, or ready-made sprites in a window. */

#pragma once

#include "fanqi-art-markers.h"

/* Art that is the same wherever it goes: a FanqiPiece, or one of these. */
typedef int FanqiStamp;

#define FANQI_STAMP_MARKER(marker) (64 + (FanqiStamp)(marker))
#define FANQI_N_STAMPS FANQI_STAMP_MARKER(FANQI_N_MARKERS)

typedef struct _FanqiCanvas FanqiCanvas;

struct _FanqiCanvas {
  FanqiGeometry geometry;
  FanqiArt art;

  /* Centres @stamp on @place, stretched by the two factors of @stretch. */
  void (*put)(FanqiCanvas *self, FanqiStamp stamp, FanqiPlace place, FanqiPlace stretch,
              double opacity);
  /* For art that differs each time: a new context in units, clipped to a box. */
  cairo_t *(*begin_painting)(FanqiCanvas *self, FanqiPlace top_left, FanqiPlace bottom_right);
  /* Closes a group of things that change together. */
  void (*end_layer)(FanqiCanvas *self);
};

/* Half the width and half the height of a box that holds @stamp. */
FanqiPlace fanqi_stamp_get_half_size(const FanqiArt *art, FanqiStamp stamp);

/* Centred on the origin. */
void fanqi_stamp_paint(cairo_t *cr, const FanqiArt *art, FanqiStamp stamp);

typedef struct {
  FanqiCanvas canvas;
  cairo_t *cr;
} FanqiCairoCanvas;

/* Paints on @cr, whose origin is the board's corner and whose units are the art's. */
FanqiCairoCanvas fanqi_cairo_canvas_for(cairo_t *cr, const FanqiGeometry *geometry,
                                        const FanqiLook *look);
