/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-canvas.h"

#include "fanqi-art-pieces.h"

/* How far each kind of stamp reaches beyond the face of a piece. */
#define PIECE_MARGIN 4.5
#define SHADOW_MARGIN 10.5
#define MARKER_MARGIN 17.5

FanqiPlace
fanqi_stamp_get_half_size(const FanqiArt *art, FanqiStamp stamp)
{
  FanqiPlace half = fanqi_art_get_half_piece(art);
  double margin = stamp < FANQI_STAMP_MARKER(0) ? PIECE_MARGIN : MARKER_MARGIN;

  if (stamp == FANQI_STAMP_MARKER(FANQI_MARKER_SHADOW))
    margin = SHADOW_MARGIN;
  return (FanqiPlace){ half.x + margin, half.y + margin };
}

void
fanqi_stamp_paint(cairo_t *cr, const FanqiArt *art, FanqiStamp stamp)
{
  if (stamp < FANQI_STAMP_MARKER(0))
    fanqi_art_paint_piece(cr, art, stamp);
  else
    fanqi_art_paint_marker(cr, art, stamp - FANQI_STAMP_MARKER(0));
}

static cairo_t *
begin_painting(FanqiCanvas *self, FanqiPlace top_left, FanqiPlace bottom_right)
{
  return cairo_reference(((FanqiCairoCanvas *)self)->cr);
}

static void
put(FanqiCanvas *self, FanqiStamp stamp, FanqiPlace place, FanqiPlace stretch, double opacity)
{
  cairo_t *cr = ((FanqiCairoCanvas *)self)->cr;

  cairo_save(cr);
  cairo_translate(cr, place.x, place.y);
  cairo_scale(cr, stretch.x, stretch.y);
  if (opacity < 1)
    cairo_push_group(cr);
  fanqi_stamp_paint(cr, &self->art, stamp);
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
