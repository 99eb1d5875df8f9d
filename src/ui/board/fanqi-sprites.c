/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-sprites.h"

struct _FanqiSprites {
  FanqiLook look;
  FanqiSpriteKind kind;
  int cell_pixels;
  int side_pixels;

  GskRenderNode *board;
  GskRenderNode *pieces[FANQI_FACE_DOWN + 1];
  GskRenderNode *markers[FANQI_N_MARKERS];
};

FanqiSprites *
fanqi_sprites_new(const FanqiGeometry *geometry, int scale, const FanqiLook *look,
                  FanqiSpriteKind kind)
{
  FanqiSprites *self = g_new0(FanqiSprites, 1);

  self->look = *look;
  self->kind = kind;
  self->cell_pixels = geometry->cell * scale;
  self->side_pixels = geometry->side * scale;
  return self;
}

void
fanqi_sprites_free(FanqiSprites *self)
{
  g_clear_pointer(&self->board, gsk_render_node_unref);
  for (gsize i = 0; i < G_N_ELEMENTS(self->pieces); i++)
    g_clear_pointer(&self->pieces[i], gsk_render_node_unref);
  for (gsize i = 0; i < G_N_ELEMENTS(self->markers); i++)
    g_clear_pointer(&self->markers[i], gsk_render_node_unref);
  g_free(self);
}

gboolean
fanqi_sprites_fit(const FanqiSprites *self, const FanqiGeometry *geometry, int scale)
{
  return self->cell_pixels == geometry->cell * scale && self->side_pixels == geometry->side * scale;
}

const FanqiLook *
fanqi_sprites_get_look(const FanqiSprites *self)
{
  return &self->look;
}

static cairo_t *
begin_square(const FanqiSprites *self, int pixels)
{
  cairo_t *cr = fanqi_sprite_begin(pixels, pixels);

  cairo_translate(cr, pixels / 2.0, pixels / 2.0);
  cairo_scale(cr, self->cell_pixels / FANQI_ART_CELL, self->cell_pixels / FANQI_ART_CELL);
  return cr;
}

GskRenderNode *
fanqi_sprites_get_board(FanqiSprites *self)
{
  if (!self->board) {
    cairo_t *cr = begin_square(self, self->side_pixels);

    fanqi_art_paint_board(cr, &self->look);
    self->board = fanqi_sprite_finish(cr, self->kind);
  }
  return self->board;
}

GskRenderNode *
fanqi_sprites_get_piece(FanqiSprites *self, FanqiPiece piece)
{
  if (!self->pieces[piece]) {
    cairo_t *cr = begin_square(self, self->cell_pixels);

    fanqi_art_paint_piece(cr, piece, &self->look);
    self->pieces[piece] = fanqi_sprite_finish(cr, self->kind);
  }
  return self->pieces[piece];
}

GskRenderNode *
fanqi_sprites_get_marker(FanqiSprites *self, FanqiMarker marker)
{
  if (!self->markers[marker]) {
    cairo_t *cr = begin_square(self, self->cell_pixels);

    fanqi_art_paint_marker(cr, marker, &self->look);
    self->markers[marker] = fanqi_sprite_finish(cr, self->kind);
  }
  return self->markers[marker];
}
