/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-sprite-cache.h"

#include "fanqi-art-board.h"

#include <math.h>

/* How far beyond the board a jump or an effect may reach, in units. */
#define OVERHANG 90.0

struct _FanqiSpriteCache {
  FanqiCanvas canvas;
  FanqiSpriteKind kind;
  int density;

  GskRenderNode *board;
  GskRenderNode *sprites[FANQI_N_SPRITES];
  GskRenderNode *still;

  /* While a part of a scene is being painted. */
  GtkSnapshot *layer;
  GPtrArray *layers;
};

static cairo_t *
begin_sprite(const FanqiSpriteCache *self, int width, int height, int origin_x, int origin_y)
{
  cairo_t *cr = fanqi_sprite_begin(width * self->density, height * self->density);

  cairo_scale(cr, self->density, self->density);
  cairo_translate(cr, origin_x, origin_y);
  cairo_scale(cr, self->canvas.geometry.scale, self->canvas.geometry.scale);
  return cr;
}

static GskRenderNode *
get_board(FanqiSpriteCache *self)
{
  const FanqiGeometry *geometry = &self->canvas.geometry;

  if (!self->board) {
    cairo_t *cr = begin_sprite(self, geometry->width, geometry->height, 0, 0);

    fanqi_art_paint_board(cr, geometry, &self->canvas.art.look);
    self->board = fanqi_sprite_finish(cr, self->kind);
  }
  return self->board;
}

/* In whole pixels. */
static FanqiVector
get_half_size(const FanqiSpriteCache *self, FanqiSpriteId sprite)
{
  FanqiVector half = fanqi_sprite_id_get_half_size(&self->canvas.art, sprite);
  double scale = self->canvas.geometry.scale;

  return (FanqiVector){ ceil(half.x * scale), ceil(half.y * scale) };
}

static GskRenderNode *
get_sprite(FanqiSpriteCache *self, FanqiSpriteId sprite)
{
  if (!self->sprites[sprite]) {
    FanqiVector half = get_half_size(self, sprite);
    cairo_t *cr = begin_sprite(self, 2 * (int)half.x, 2 * (int)half.y, (int)half.x, (int)half.y);

    fanqi_sprite_id_paint(cr, &self->canvas.art, sprite);
    self->sprites[sprite] = fanqi_sprite_finish(cr, self->kind);
  }
  return self->sprites[sprite];
}

static void
put(FanqiCanvas *canvas, FanqiSpriteId sprite, FanqiVector place, FanqiVector stretch,
    double opacity)
{
  FanqiSpriteCache *self = (FanqiSpriteCache *)canvas;
  double scale = canvas->geometry.scale;
  FanqiVector half = get_half_size(self, sprite);
  double half_width = half.x * stretch.x, half_height = half.y * stretch.y;

  if (opacity < 1)
    gtk_snapshot_push_opacity(self->layer, opacity);
  /* On whole pixels a sprite is copied as it is, which is both sharper and quicker. */
  fanqi_sprite_place(get_sprite(self, sprite), self->layer,
                     &GRAPHENE_RECT_INIT(round(place.x * scale) - half_width,
                                         round(place.y * scale) - half_height, 2 * half_width,
                                         2 * half_height));
  if (opacity < 1)
    gtk_snapshot_pop(self->layer);
}

static cairo_t *
begin_painting(FanqiCanvas *canvas, FanqiVector top_left, FanqiVector bottom_right)
{
  double scale = canvas->geometry.scale;
  graphene_rect_t box = GRAPHENE_RECT_INIT(top_left.x * scale, top_left.y * scale,
                                           (bottom_right.x - top_left.x) * scale,
                                           (bottom_right.y - top_left.y) * scale);
  cairo_t *cr;

  graphene_rect_round_extents(&box, &box);
  cr = gtk_snapshot_append_cairo(((FanqiSpriteCache *)canvas)->layer, &box);
  cairo_scale(cr, scale, scale);
  return cr;
}

/* GTK repaints where two frames differ, and pairs their nodes by order. So each layer is one node,
 * even when it is empty. */
static void
end_layer(FanqiCanvas *canvas)
{
  FanqiSpriteCache *self = (FanqiSpriteCache *)canvas;
  g_autoptr(GskRenderNode) contents = gtk_snapshot_free_to_node(self->layer);

  g_ptr_array_add(self->layers, gsk_container_node_new(&contents, contents != NULL));
  self->layer = gtk_snapshot_new();
}

static GskRenderNode *
record(FanqiSpriteCache *self, const FanqiScene *scene,
       void (*paint)(const FanqiScene *, FanqiCanvas *))
{
  g_autoptr(GPtrArray) layers =
      g_ptr_array_new_with_free_func((GDestroyNotify)gsk_render_node_unref);

  self->layers = layers;
  self->layer = gtk_snapshot_new();
  paint(scene, &self->canvas);
  g_clear_object(&self->layer);
  self->layers = NULL;
  return gsk_container_node_new((GskRenderNode **)layers->pdata, layers->len);
}

FanqiSpriteCache *
fanqi_sprite_cache_new(const FanqiGeometry *geometry, int density, const FanqiLook *look,
                       FanqiSpriteKind kind)
{
  FanqiSpriteCache *self = g_new0(FanqiSpriteCache, 1);
  FanqiArt art = fanqi_art_for(geometry, look);

  self->canvas = (FanqiCanvas){ *geometry, art, put, begin_painting, end_layer };
  self->kind = kind;
  self->density = density;
  return self;
}

void
fanqi_sprite_cache_free(FanqiSpriteCache *self)
{
  fanqi_sprite_cache_forget_scene(self);
  g_clear_pointer(&self->board, gsk_render_node_unref);
  for (gsize i = 0; i < G_N_ELEMENTS(self->sprites); i++)
    g_clear_pointer(&self->sprites[i], gsk_render_node_unref);
  g_free(self);
}

gboolean
fanqi_sprite_cache_fit(const FanqiSpriteCache *self, const FanqiGeometry *geometry, int density)
{
  const FanqiGeometry *own = &self->canvas.geometry;

  return own->variant == geometry->variant &&
         fanqi_geometry_get_turns(own) == fanqi_geometry_get_turns(geometry) &&
         own->scale == geometry->scale && self->density == density;
}

void
fanqi_sprite_cache_prepare(FanqiSpriteCache *self, FanqiPiece piece)
{
  get_sprite(self, piece);
}

void
fanqi_sprite_cache_forget_scene(FanqiSpriteCache *self)
{
  g_clear_pointer(&self->still, gsk_render_node_unref);
}

void
fanqi_sprite_cache_snapshot(FanqiSpriteCache *self, const FanqiScene *scene, GtkSnapshot *snapshot)
{
  const FanqiGeometry *geometry = &self->canvas.geometry;
  graphene_rect_t board = GRAPHENE_RECT_INIT(0, 0, geometry->width, geometry->height), room;
  g_autoptr(GskRenderNode) moving = record(self, scene, fanqi_scene_paint_moving);
  float overhang = (float)ceil(OVERHANG * geometry->scale);

  if (!self->still)
    self->still = record(self, scene, fanqi_scene_paint_still);

  /* Were an effect to widen the scene's bounds, GTK would add a clip and repaint the whole window.
   */
  graphene_rect_inset_r(&board, -overhang, -overhang, &room);
  gtk_snapshot_append_color(snapshot, &(GdkRGBA){ 0 }, &room);
  fanqi_sprite_place(get_board(self), snapshot, &board);
  gtk_snapshot_append_node(snapshot, self->still);
  gtk_snapshot_append_node(snapshot, moving);
}
