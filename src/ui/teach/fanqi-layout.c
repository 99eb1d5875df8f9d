/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-layout.h"

#include "fanqi-widgets.h"

GtkWidget *
fanqi_scrolling_column_new(int widest, int spacing, GtkBox **column)
{
  GtkWidget *clamp, *viewport;

  *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", spacing,
                         "margin-start", 12, "margin-end", 12, "margin-top", 6, "margin-bottom", 24,
                         NULL);
  clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", widest, "tightening-threshold", widest,
                       "child", *column, NULL);
  viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", clamp, NULL);
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                      TRUE, "focusable", FALSE, "child", viewport, NULL);
}

static GtkWidget *
align_to_start(GtkWidget *label)
{
  g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_LEFT,
               "xalign", 0.0, "hexpand", TRUE, NULL);
  return label;
}

GtkWidget *
fanqi_prose_new(const char *text, const char *css_class)
{
  return align_to_start(fanqi_paragraph_new(text, css_class));
}

GtkWidget *
fanqi_heading_new(const char *text)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_HEADING, NULL);

  gtk_widget_add_css_class(label, "title-3");
  return align_to_start(label);
}

GtkWidget *
fanqi_text_button_new(const char *text, GCallback clicked, gpointer page)
{
  GtkWidget *button = gtk_button_new();

  gtk_button_set_child(GTK_BUTTON(button), fanqi_paragraph_new(NULL, NULL));
  gtk_widget_add_css_class(button, "text-button");
  fanqi_text_button_set_text(button, text);
  g_signal_connect_swapped(button, "clicked", clicked, page);
  return button;
}

void
fanqi_text_button_set_text(GtkWidget *button, const char *text)
{
  gtk_label_set_label(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), text);
  fanqi_widget_set_label(button, text);
}

GtkWidget *
fanqi_pill_button_new(const char *text, gboolean suggested, GCallback clicked, gpointer page)
{
  GtkWidget *button = fanqi_text_button_new(text, clicked, page);

  gtk_widget_add_css_class(button, "pill");
  fanqi_widget_set_css_class(button, "suggested-action", suggested);
  return button;
}
