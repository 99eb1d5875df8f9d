/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paints scenes in a window. The art is painted once for a size and kept, so that a frame only
 * places it. */

#pragma once

#include "fanqi-scene.h"
#include "fanqi-sprite.h"

typedef struct _FanqiSpriteCache FanqiSpriteCache;

/* @density is the screen's scale factor. */
FanqiSpriteCache *fanqi_sprite_cache_new(const FanqiGeometry *geometry, int density,
                                         const FanqiLook *look, FanqiSpriteKind kind);
void fanqi_sprite_cache_free(FanqiSpriteCache *self);

gboolean fanqi_sprite_cache_fit(const FanqiSpriteCache *self, const FanqiGeometry *geometry,
                                int density);

/* Paints @piece now, so that the frame in which it first shows is not late. */
void fanqi_sprite_cache_prepare(FanqiSpriteCache *self, FanqiPiece piece);

/* Call when more has changed in the scene than a motion's time or the place of a dragged piece. */
void fanqi_sprite_cache_forget_scene(FanqiSpriteCache *self);

/* From the board's top left corner. */
void fanqi_sprite_cache_snapshot(FanqiSpriteCache *self, const FanqiScene *scene,
                                 GtkSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiSpriteCache, fanqi_sprite_cache_free)
