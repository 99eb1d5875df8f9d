/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-painting.h"

#include "fanqi-current-look.h"
#include "fanqi-sprite.h"
#include "fanqi-widgets.h"

typedef struct {
  GskRenderNode *sprite;
} FanqiPaintingPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FanqiPainting, fanqi_painting, GTK_TYPE_WIDGET)

static void
drop_sprite(FanqiPainting *self)
{
  FanqiPaintingPrivate *priv = fanqi_painting_get_instance_private(self);

  g_clear_pointer(&priv->sprite, gsk_render_node_unref);
}

void
fanqi_painting_update(FanqiPainting *self)
{
  g_autofree char *description = FANQI_PAINTING_GET_CLASS(self)->describe(self);

  fanqi_widget_set_caption(GTK_WIDGET(self), description);
  drop_sprite(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
fanqi_painting_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  FanqiPainting *self = FANQI_PAINTING(widget);
  FanqiPaintingPrivate *priv = fanqi_painting_get_instance_private(self);
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  int density = gtk_widget_get_scale_factor(widget);

  if (width == 0 || height == 0)
    return;
  if (!priv->sprite || !fanqi_sprite_has_size(priv->sprite, width * density, height * density)) {
    cairo_t *cr = fanqi_sprite_begin(width * density, height * density);
    FanqiLook look = fanqi_look_get();

    cairo_scale(cr, density, density);
    FANQI_PAINTING_GET_CLASS(self)->paint(self, cr, &look, width, height);
    drop_sprite(self);
    priv->sprite = fanqi_sprite_finish(cr, fanqi_sprite_get_kind_for(widget));
  }
  fanqi_sprite_place(priv->sprite, snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
}

static void
fanqi_painting_unmap(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(fanqi_painting_parent_class)->unmap(widget);
  drop_sprite(FANQI_PAINTING(widget));
}

static void
fanqi_painting_constructed(GObject *object)
{
  G_OBJECT_CLASS(fanqi_painting_parent_class)->constructed(object);
  fanqi_look_watch(G_CALLBACK(fanqi_painting_update), object);
  fanqi_painting_update(FANQI_PAINTING(object));
}

static void
fanqi_painting_class_init(FanqiPaintingClass *klass)
{
  G_OBJECT_CLASS(klass)->constructed = fanqi_painting_constructed;
  GTK_WIDGET_CLASS(klass)->snapshot = fanqi_painting_snapshot;
  GTK_WIDGET_CLASS(klass)->unmap = fanqi_painting_unmap;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fanqi_painting_init(FanqiPainting *self)
{
}
