/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-sprite.h"

FanqiSpriteKind
fanqi_sprite_get_kind_for(GtkWidget *widget)
{
  GskRenderer *renderer = gtk_native_get_renderer(gtk_widget_get_native(widget));

  return GSK_IS_CAIRO_RENDERER(renderer) ? FANQI_SPRITE_FOR_CAIRO : FANQI_SPRITE_FOR_GPU;
}

cairo_t *
fanqi_sprite_begin(int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(surface);

  cairo_surface_destroy(surface);
  return cr;
}

static GskRenderNode *
make_cairo_node(cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new(bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context(node);

  cairo_set_source_surface(cr, surface, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
  cairo_paint(cr);
  cairo_destroy(cr);
  return node;
}

static GskRenderNode *
make_texture_node(cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  int height = cairo_image_surface_get_height(surface);
  gsize stride = cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels = g_bytes_new_with_free_func(
      cairo_image_surface_get_data(surface), height * stride, (GDestroyNotify)cairo_surface_destroy,
      cairo_surface_reference(surface));
  g_autoptr(GdkTexture) texture = gdk_memory_texture_new(
      cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT, pixels, stride);

  return gsk_texture_node_new(texture, bounds);
}

GskRenderNode *
fanqi_sprite_finish(cairo_t *cr, FanqiSpriteKind kind)
{
  cairo_surface_t *surface = cairo_get_target(cr);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, cairo_image_surface_get_width(surface),
                                              cairo_image_surface_get_height(surface));
  GskRenderNode *node;

  cairo_surface_flush(surface);
  node = kind == FANQI_SPRITE_FOR_CAIRO ? make_cairo_node(surface, &bounds)
                                        : make_texture_node(surface, &bounds);
  cairo_destroy(cr);
  return node;
}

gboolean
fanqi_sprite_has_size(GskRenderNode *sprite, int width, int height)
{
  graphene_rect_t bounds;

  gsk_render_node_get_bounds(sprite, &bounds);
  return (int)bounds.size.width == width && (int)bounds.size.height == height;
}

void
fanqi_sprite_place(GskRenderNode *sprite, GtkSnapshot *snapshot, const graphene_rect_t *box)
{
  graphene_rect_t bounds;

  /* A piece seen edge-on would need a transform that Cairo cannot invert. */
  if (box->size.width < 1 || box->size.height < 1)
    return;

  gsk_render_node_get_bounds(sprite, &bounds);
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &box->origin);
  gtk_snapshot_scale(snapshot, box->size.width / bounds.size.width,
                     box->size.height / bounds.size.height);
  gtk_snapshot_append_node(snapshot, sprite);
  gtk_snapshot_restore(snapshot);
}
