/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-cursor-view.h"

#include "fanqi-widgets.h"

typedef struct {
  FanqiCursor *cursor;
  gboolean frozen;
} FanqiCursorViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FanqiCursorView, fanqi_cursor_view, ADW_TYPE_BIN)

enum {
  PROP_GAME_CURSOR = 1,
  PROP_FROZEN,
};

static void
fanqi_cursor_view_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(fanqi_cursor_view_parent_class)->map(widget);
  fanqi_cursor_view_update(widget);
}

static void
fanqi_cursor_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiCursorViewPrivate *priv = fanqi_cursor_view_get_instance_private(FANQI_CURSOR_VIEW(object));

  if (id == PROP_FROZEN)
    g_value_set_boolean(value, priv->frozen);
  else
    g_value_set_object(value, priv->cursor);
}

static void
set_cursor(FanqiCursorView *self, GParamSpec *pspec, FanqiCursor *cursor)
{
  FanqiCursorViewPrivate *priv = fanqi_cursor_view_get_instance_private(self);

  if (priv->cursor == cursor)
    return;
  if (priv->cursor)
    g_signal_handlers_disconnect_by_data(priv->cursor, self);
  g_set_object(&priv->cursor, cursor);
  if (cursor)
    g_signal_connect_object(cursor, "changed", G_CALLBACK(fanqi_cursor_view_update), self,
                            G_CONNECT_SWAPPED);
  g_object_notify_by_pspec(G_OBJECT(self), pspec);
}

static void
fanqi_cursor_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiCursorView *self = FANQI_CURSOR_VIEW(object);
  FanqiCursorViewPrivate *priv = fanqi_cursor_view_get_instance_private(self);

  if (id == PROP_FROZEN)
    fanqi_property_set_boolean(self, pspec, &priv->frozen, g_value_get_boolean(value));
  else
    set_cursor(self, pspec, g_value_get_object(value));
  fanqi_cursor_view_update(self);
}

static void
fanqi_cursor_view_finalize(GObject *object)
{
  FanqiCursorViewPrivate *priv = fanqi_cursor_view_get_instance_private(FANQI_CURSOR_VIEW(object));

  g_clear_object(&priv->cursor);

  G_OBJECT_CLASS(fanqi_cursor_view_parent_class)->finalize(object);
}

static void
fanqi_cursor_view_class_init(FanqiCursorViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = fanqi_cursor_view_get_property;
  object_class->set_property = fanqi_cursor_view_set_property;
  object_class->finalize = fanqi_cursor_view_finalize;
  GTK_WIDGET_CLASS(klass)->map = fanqi_cursor_view_map;

  g_object_class_install_property(
      object_class, PROP_GAME_CURSOR,
      g_param_spec_object("game-cursor", NULL, NULL, FANQI_TYPE_CURSOR, FANQI_PARAM_READWRITE));
  g_object_class_install_property(
      object_class, PROP_FROZEN,
      g_param_spec_boolean("frozen", NULL, NULL, FALSE, FANQI_PARAM_READWRITE));
}

static void
fanqi_cursor_view_init(FanqiCursorView *self)
{
}

FanqiCursor *
fanqi_cursor_view_get_cursor(gpointer self)
{
  FanqiCursorViewPrivate *priv = fanqi_cursor_view_get_instance_private(FANQI_CURSOR_VIEW(self));

  return priv->cursor;
}

gboolean
fanqi_cursor_view_is_current(gpointer self)
{
  FanqiCursorViewPrivate *priv = fanqi_cursor_view_get_instance_private(FANQI_CURSOR_VIEW(self));

  return priv->cursor && !priv->frozen && gtk_widget_get_mapped(self);
}

void
fanqi_cursor_view_update(gpointer self)
{
  if (fanqi_cursor_view_is_current(self))
    FANQI_CURSOR_VIEW_GET_CLASS(self)->update(self, fanqi_cursor_view_get_cursor(self));
}
