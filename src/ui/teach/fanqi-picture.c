/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-picture.h"

#include "fanqi-widgets.h"

typedef struct {
  GSettings *settings;
  FanqiPainter painter;
  gconstpointer subject;
} Picture;

static void
picture_free(gpointer data)
{
  Picture *picture = data;

  g_object_unref(picture->settings);
  g_free(picture);
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Picture *picture = data;
  FanqiLook look = fanqi_look_get(picture->settings);

  picture->painter(cr, &look, gtk_widget_get_scale_factor(GTK_WIDGET(area)), picture->subject);
}

GtkWidget *
fanqi_picture_new(GSettings *settings, int width, int height, FanqiPainter painter,
                  gconstpointer subject, const char *description)
{
  GtkAccessibleRole role = description ? GTK_ACCESSIBLE_ROLE_IMG : GTK_ACCESSIBLE_ROLE_PRESENTATION;
  GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height",
                                 height, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER,
                                 "accessible-role", role, NULL);
  Picture *picture = g_new(Picture, 1);

  *picture = (Picture){ g_object_ref(settings), painter, subject };
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, picture, picture_free);
  fanqi_look_watch(settings, G_CALLBACK(gtk_widget_queue_draw), area);
  if (description)
    fanqi_widget_set_label(area, description);
  return area;
}
