/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "widgets.h"

static void
set_flag(gboolean *flag)
{
  *flag = TRUE;
}

void
wait_for_frame(GtkWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  gboolean painted = FALSE;
  gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(set_flag), &painted);

  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted)
    g_main_context_iteration(NULL, TRUE);
  g_signal_handler_disconnect(clock, handler);
}

gpointer
find_widget(gpointer widget, GType type)
{
  gpointer found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;

  if (!gtk_widget_get_mapped(widget))
    return NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_widget(child, type);
  return found;
}
