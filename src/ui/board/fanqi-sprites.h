/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The art, painted once for a size and kept, so that a frame only places them. */

#pragma once

#include "fanqi-art.h"
#include "fanqi-geometry.h"
#include "fanqi-sprite.h"

typedef struct _FanqiSprites FanqiSprites;

FanqiSprites *fanqi_sprites_new(const FanqiGeometry *geometry, int scale, const FanqiLook *look,
                                FanqiSpriteKind kind);
void fanqi_sprites_free(FanqiSprites *self);

gboolean fanqi_sprites_fit(const FanqiSprites *self, const FanqiGeometry *geometry, int scale);
const FanqiLook *fanqi_sprites_get_look(const FanqiSprites *self);

/* Pieces and markers are one cell square. */
GskRenderNode *fanqi_sprites_get_board(FanqiSprites *self);
GskRenderNode *fanqi_sprites_get_piece(FanqiSprites *self, FanqiPiece piece);
GskRenderNode *fanqi_sprites_get_marker(FanqiSprites *self, FanqiMarker marker);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiSprites, fanqi_sprites_free)
