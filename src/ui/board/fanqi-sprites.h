/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The art, painted once for a size and kept as textures, so that a frame only places them. */

#pragma once

#include "fanqi-art.h"
#include "fanqi-geometry.h"

#include <gtk/gtk.h>

typedef struct _FanqiSprites FanqiSprites;

FanqiSprites *fanqi_sprites_new(const FanqiGeometry *geometry, int scale, const FanqiLook *look);
void fanqi_sprites_free(FanqiSprites *self);

gboolean fanqi_sprites_fit(const FanqiSprites *self, const FanqiGeometry *geometry, int scale);
const FanqiLook *fanqi_sprites_get_look(const FanqiSprites *self);

/* Pieces and markers are one cell square. */
GdkTexture *fanqi_sprites_get_board(FanqiSprites *self);
GdkTexture *fanqi_sprites_get_piece(FanqiSprites *self, FanqiPiece piece);
GdkTexture *fanqi_sprites_get_marker(FanqiSprites *self, FanqiMarker marker);

/* Starts a transparent painting of @width by @height pixels; finishing it frees @cr. */
cairo_t *fanqi_sprite_begin(int width, int height);
GdkTexture *fanqi_sprite_finish(cairo_t *cr);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiSprites, fanqi_sprites_free)
