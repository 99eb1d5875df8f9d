/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One finished painting, kept as the render node that its renderer draws fastest. */

#pragma once

#include <gtk/gtk.h>

typedef enum {
  FANQI_SPRITE_FOR_GPU,
  /* The Cairo renderer converts the whole of a texture anew for every frame. */
  FANQI_SPRITE_FOR_CAIRO,
} FanqiSpriteKind;

FanqiSpriteKind fanqi_sprite_get_kind_for(GtkWidget *widget);

/* Starts a transparent painting of @width by @height pixels; finishing it frees @cr. */
cairo_t *fanqi_sprite_begin(int width, int height);
GskRenderNode *fanqi_sprite_finish(cairo_t *cr, FanqiSpriteKind kind);

gboolean fanqi_sprite_has_size(GskRenderNode *sprite, int width, int height);

/* Stretches @sprite over @box. */
void fanqi_sprite_place(GskRenderNode *sprite, GtkSnapshot *snapshot, const graphene_rect_t *box);
