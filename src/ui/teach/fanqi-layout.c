/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-layout.h"

#include "fanqi-widgets.h"

#define PANEL_SLACK 90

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

static gboolean
focus_beyond(GtkWidget *list, GtkDirectionType direction)
{
  gboolean down = direction == GTK_DIR_DOWN;
  GtkWidget *(*step)(GtkWidget *) =
      down ? gtk_widget_get_next_sibling : gtk_widget_get_prev_sibling;

  if (!down && direction != GTK_DIR_UP)
    return FALSE;
  for (GtkWidget *part = list; !ADW_IS_CLAMP(part); part = gtk_widget_get_parent(part))
    for (GtkWidget *other = step(part); other; other = step(other))
      if (gtk_widget_child_focus(other, down ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD))
        return TRUE;
  return FALSE;
}

void
fanqi_scrolling_column_chain_keys(GtkWidget *list)
{
  g_signal_connect(list, "keynav-failed", G_CALLBACK(focus_beyond), NULL);
}

static GtkSizeRequestMode
get_panel_request_mode(GtkWidget *panel)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_panel(GtkWidget *panel, GtkOrientation orientation, int for_size, int *minimum,
              int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure(gtk_widget_get_first_child(panel), orientation, for_size, minimum, natural,
                     NULL, NULL);
}

static void
allocate_panel(GtkWidget *panel, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child(panel);
  int least, given;

  gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  given = MIN(height, least + PANEL_SLACK);
  gtk_widget_size_allocate(child, &(GtkAllocation){ 0, (height - given) / 2, width, given }, -1);
}

/* An upright AdwClamp would do, but it keeps labels from wrapping. */
GtkWidget *
fanqi_centred_panel_new(GtkWidget *child)
{
  GtkWidget *panel = g_object_new(ADW_TYPE_BIN, "child", child, NULL);

  gtk_widget_set_layout_manager(
      panel, gtk_custom_layout_new(get_panel_request_mode, measure_panel, allocate_panel));
  return panel;
}

GtkWidget *
fanqi_heading_new(const char *text)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "hexpand", TRUE,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, NULL);

  gtk_widget_add_css_class(label, "title-3");
  return label;
}

GtkWidget *
fanqi_text_button_new(const char *text, GCallback clicked, gpointer page)
{
  GtkWidget *button = fanqi_wrapping_button_new(GTK_TYPE_BUTTON, text, NULL);

  gtk_widget_add_css_class(button, "text-button");
  g_signal_connect_swapped(button, "clicked", clicked, page);
  return button;
}

GtkWidget *
fanqi_pill_button_new(const char *text, gboolean suggested, GCallback clicked, gpointer page)
{
  GtkWidget *button = fanqi_text_button_new(text, clicked, page);

  gtk_widget_add_css_class(button, "pill");
  fanqi_widget_set_css_class(button, "suggested-action", suggested);
  return button;
}
