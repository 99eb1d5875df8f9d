/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-scroller-layout.h"

static GtkSizeRequestMode
get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
        int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *scroller = gtk_widget_get_first_child(widget);
  GtkWidget *content = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller));

  gtk_widget_measure(scroller, orientation, for_size, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL) {
    gtk_widget_measure(content, orientation, for_size, NULL, natural, NULL, NULL);
    *natural = MAX(*natural, *minimum);
  }
}

static void
allocate(GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate(gtk_widget_get_first_child(widget), width, height, baseline, NULL);
}

GtkLayoutManager *
fanqi_scroller_layout_new(void)
{
  return gtk_custom_layout_new(get_request_mode, measure, allocate);
}
