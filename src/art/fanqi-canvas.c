/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-canvas.h"

#include "fanqi-art-pieces.h"

/* How far each kind of sprite reaches beyond the face of a piece. */
#define PIECE_MARGIN 4.5
#define SHADOW_MARGIN 10.5
#define MARKER_MARGIN 17.5

FanqiVector
fanqi_sprite_id_get_half_size(const FanqiArt *art, FanqiSpriteId sprite)
{
  FanqiVector half = fanqi_art_get_half_piece(art);
  double margin = sprite < FANQI_MARKER_SPRITE(0) ? PIECE_MARGIN : MARKER_MARGIN;

  if (sprite == FANQI_MARKER_SPRITE(FANQI_MARKER_SHADOW))
    margin = SHADOW_MARGIN;
  return (FanqiVector){ half.x + margin, half.y + margin };
}

void
fanqi_sprite_id_paint(cairo_t *cr, const FanqiArt *art, FanqiSpriteId sprite)
{
  if (sprite < FANQI_MARKER_SPRITE(0))
    fanqi_art_paint_piece(cr, art, sprite);
  else
    fanqi_art_paint_marker(cr, art, sprite - FANQI_MARKER_SPRITE(0));
}

static cairo_t *
begin_painting(FanqiCanvas *self, FanqiVector top_left, FanqiVector bottom_right)
{
  return cairo_reference(((FanqiCairoCanvas *)self)->cr);
}

static void
put(FanqiCanvas *self, FanqiSpriteId sprite, FanqiVector place, FanqiVector stretch, double opacity)
{
  cairo_t *cr = ((FanqiCairoCanvas *)self)->cr;

  cairo_save(cr);
  cairo_translate(cr, place.x, place.y);
  cairo_scale(cr, stretch.x, stretch.y);
  if (opacity < 1)
    cairo_push_group(cr);
  fanqi_sprite_id_paint(cr, &self->art, sprite);
  if (opacity < 1) {
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, opacity);
  }
  cairo_restore(cr);
}

static void
end_layer(FanqiCanvas *self)
{
}

FanqiCairoCanvas
fanqi_cairo_canvas_for(cairo_t *cr, const FanqiGeometry *geometry, const FanqiLook *look)
{
  return (FanqiCairoCanvas){
    { *geometry, fanqi_art_for(geometry, look), put, begin_painting, end_layer },
    cr,
  };
}
