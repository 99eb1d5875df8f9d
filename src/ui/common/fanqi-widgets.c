/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-widgets.h"

#include <glib/gi18n.h>

/* GtkSettings counts 1024ths of a dot per inch, and text has its usual size at 96. */
#define USUAL_XFT_DPI (96 * 1024)

gboolean
fanqi_property_set_string(gpointer object, GParamSpec *pspec, char **field, const char *value)
{
  g_autofree char *old = *field;

  *field = g_strdup(value ? value : "");
  if (g_strcmp0(old, *field) == 0)
    return FALSE;
  g_object_notify_by_pspec(object, pspec);
  return TRUE;
}

gboolean
fanqi_property_set_boolean(gpointer object, GParamSpec *pspec, gboolean *field, gboolean value)
{
  if (!*field == !value)
    return FALSE;
  *field = !!value;
  g_object_notify_by_pspec(object, pspec);
  return TRUE;
}

void
fanqi_widget_set_label(GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
fanqi_widget_set_caption(GtkWidget *widget, const char *label)
{
  fanqi_widget_set_label(widget, label);
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_HIDDEN, *label == '\0',
                              -1);
}

void
fanqi_widget_set_css_class(GtkWidget *widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class(widget, css_class);
  else
    gtk_widget_remove_css_class(widget, css_class);
}

GtkWidget *
fanqi_paragraph_new(const char *text, const char *css_classes)
{
  g_auto(GStrv) classes = g_strsplit(css_classes ? css_classes : "", " ", -1);

  return g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                      PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, "css-classes", classes,
                      NULL);
}

GtkWidget *
fanqi_prose_new(const char *text, const char *css_classes)
{
  GtkWidget *label = fanqi_paragraph_new(text, css_classes);

  g_object_set(label, "justify", GTK_JUSTIFY_LEFT, "xalign", 0.0, "hexpand", TRUE, NULL);
  return label;
}

GdkRGBA
fanqi_widget_get_color(GtkWidget *widget)
{
  GdkRGBA color;

  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
  return color;
}

int
fanqi_widget_scale_with_text(GtkWidget *widget, int pixels)
{
  int dpi;

  g_object_get(gtk_widget_get_settings(widget), "gtk-xft-dpi", &dpi, NULL);
  return (int)((gint64)pixels * MAX(dpi, USUAL_XFT_DPI) / USUAL_XFT_DPI);
}

GtkWidget *
fanqi_row_arrow_new(void)
{
  return g_object_new(GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic", "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
fanqi_confirm(GtkWidget *widget, const char *heading, const char *body, const char *verb,
              GCallback confirmed)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
      adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(widget)), heading, body));

  adw_message_dialog_add_responses(dialog, "close", _("Cancel"), "confirm", verb, NULL);
  adw_message_dialog_set_response_appearance(dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object(dialog, "response::confirm", confirmed, widget, G_CONNECT_SWAPPED);
  gtk_window_present(GTK_WINDOW(dialog));
}

void
fanqi_action_map_enable(gpointer actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(actions, name)), enabled);
}

void
fanqi_box_set_side_by_side(GtkBox *box, gboolean side_by_side)
{
  gtk_orientable_set_orientation(GTK_ORIENTABLE(box), side_by_side ? GTK_ORIENTATION_HORIZONTAL
                                                                   : GTK_ORIENTATION_VERTICAL);
  gtk_box_set_homogeneous(box, side_by_side);
}
