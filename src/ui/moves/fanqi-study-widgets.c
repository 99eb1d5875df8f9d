/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-study-widgets.h"

#include "fanqi-widgets.h"

void
fanqi_wrap_buttons(GtkWidget *widget)
{
  if (GTK_IS_BUTTON(widget) && gtk_button_get_label(GTK_BUTTON(widget))) {
    g_object_set(gtk_button_get_child(GTK_BUTTON(widget)), "wrap", TRUE, "wrap-mode",
                 PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);
    return;
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    fanqi_wrap_buttons(child);
}

void
fanqi_widget_set_side(GtkWidget *widget, FanqiColor color)
{
  fanqi_widget_set_css_class(widget, "red", color == FANQI_COLOR_RED);
  fanqi_widget_set_css_class(widget, "black", color == FANQI_COLOR_BLACK);
}

void
fanqi_label_show(GtkLabel *label, const char *text)
{
  gtk_label_set_label(label, text ? text : "");
  gtk_widget_set_visible(GTK_WIDGET(label), text && *text);
}
