/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-sprites.h"

struct _FanqiSprites {
  FanqiLook look;
  int cell_pixels;
  int side_pixels;

  GdkTexture *board;
  GdkTexture *pieces[FANQI_FACE_DOWN + 1];
  GdkTexture *markers[FANQI_N_MARKERS];
};

cairo_t *
fanqi_sprite_begin(int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(surface);

  cairo_surface_destroy(surface);
  return cr;
}

GdkTexture *
fanqi_sprite_finish(cairo_t *cr)
{
  cairo_surface_t *surface = cairo_surface_reference(cairo_get_target(cr));
  int height = cairo_image_surface_get_height(surface);
  gsize stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels = NULL;

  cairo_destroy(cr);
  cairo_surface_flush(surface);
  pixels = g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), height * stride,
                                      (GDestroyNotify)cairo_surface_destroy, surface);
  return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT,
                                pixels, stride);
}

FanqiSprites *
fanqi_sprites_new(const FanqiGeometry *geometry, int scale, const FanqiLook *look)
{
  FanqiSprites *self = g_new0(FanqiSprites, 1);

  self->look = *look;
  self->cell_pixels = geometry->cell * scale;
  self->side_pixels = geometry->side * scale;
  return self;
}

void
fanqi_sprites_free(FanqiSprites *self)
{
  g_clear_object(&self->board);
  for (gsize i = 0; i < G_N_ELEMENTS(self->pieces); i++)
    g_clear_object(&self->pieces[i]);
  for (gsize i = 0; i < G_N_ELEMENTS(self->markers); i++)
    g_clear_object(&self->markers[i]);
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

GdkTexture *
fanqi_sprites_get_board(FanqiSprites *self)
{
  if (!self->board) {
    cairo_t *cr = begin_square(self, self->side_pixels);

    fanqi_art_paint_board(cr, &self->look);
    self->board = fanqi_sprite_finish(cr);
  }
  return self->board;
}

GdkTexture *
fanqi_sprites_get_piece(FanqiSprites *self, FanqiPiece piece)
{
  if (!self->pieces[piece]) {
    cairo_t *cr = begin_square(self, self->cell_pixels);

    fanqi_art_paint_piece(cr, piece, &self->look);
    self->pieces[piece] = fanqi_sprite_finish(cr);
  }
  return self->pieces[piece];
}

GdkTexture *
fanqi_sprites_get_marker(FanqiSprites *self, FanqiMarker marker)
{
  if (!self->markers[marker]) {
    cairo_t *cr = begin_square(self, self->cell_pixels);

    fanqi_art_paint_marker(cr, marker, &self->look);
    self->markers[marker] = fanqi_sprite_finish(cr);
  }
  return self->markers[marker];
}
