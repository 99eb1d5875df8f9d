/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-cursor-view.h"

#include "fanqi-widgets.h"

typedef struct {
  FanqiCursor *cursor;
} FanqiCursorViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(FanqiCursorView, fanqi_cursor_view, ADW_TYPE_BIN)

static void
fanqi_cursor_view_map(GtkWidget *widget)
{
  GTK_WIDGET_CLASS(fanqi_cursor_view_parent_class)->map(widget);
  fanqi_cursor_view_update(widget);
}

static void
fanqi_cursor_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object(value, fanqi_cursor_view_get_cursor(object));
}

static void
fanqi_cursor_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiCursorViewPrivate *priv = fanqi_cursor_view_get_instance_private(FANQI_CURSOR_VIEW(object));
  FanqiCursor *cursor = g_value_get_object(value);

  if (priv->cursor == cursor)
    return;
  if (priv->cursor)
    g_signal_handlers_disconnect_by_data(priv->cursor, object);
  g_set_object(&priv->cursor, cursor);
  if (cursor)
    g_signal_connect_object(cursor, "changed", G_CALLBACK(fanqi_cursor_view_update), object,
                            G_CONNECT_SWAPPED);
  fanqi_cursor_view_update(object);
  g_object_notify_by_pspec(object, pspec);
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
      object_class, 1,
      g_param_spec_object("game-cursor", NULL, NULL, FANQI_TYPE_CURSOR, FANQI_PARAM_READWRITE));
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

void
fanqi_cursor_view_update(gpointer self)
{
  FanqiCursor *cursor = fanqi_cursor_view_get_cursor(self);

  if (cursor && gtk_widget_get_mapped(self))
    FANQI_CURSOR_VIEW_GET_CLASS(self)->update(self, cursor);
}
