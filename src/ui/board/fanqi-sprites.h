/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paints scenes in a window. The art is painted once for a size and kept, so that a frame only
 * places it. */

#pragma once

#include "fanqi-scene.h"
#include "fanqi-sprite.h"

typedef struct _FanqiSprites FanqiSprites;

/* @density is the screen's scale factor. */
FanqiSprites *fanqi_sprites_new(const FanqiGeometry *geometry, int density, const FanqiLook *look,
                                FanqiSpriteKind kind);
void fanqi_sprites_free(FanqiSprites *self);

gboolean fanqi_sprites_fit(const FanqiSprites *self, const FanqiGeometry *geometry, int density);

/* Paints @piece now, so that the frame in which it first shows is not late. */
void fanqi_sprites_prepare(FanqiSprites *self, FanqiPiece piece);

/* Call when more has changed in the scene than a motion's time or the place of a dragged piece. */
void fanqi_sprites_forget_scene(FanqiSprites *self);

/* From the board's top left corner. */
void fanqi_sprites_snapshot(FanqiSprites *self, const FanqiScene *scene, GtkSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiSprites, fanqi_sprites_free)
