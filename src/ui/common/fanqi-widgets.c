/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-widgets.h"

#include "fanqi-announce.h"

#define TOAST_LEAST_SECONDS 5
#define CHARACTERS_READ_A_SECOND 12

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
fanqi_icon_button_new(const char *icon, const char *label, const char *action)
{
  GtkWidget *button = gtk_button_new();

  fanqi_icon_button_update(button, icon, label);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  return button;
}

void
fanqi_icon_button_update(GtkWidget *button, const char *icon, const char *label)
{
  if (g_strcmp0(gtk_widget_get_tooltip_text(button), label) == 0)
    return;

  gtk_button_set_icon_name(GTK_BUTTON(button), icon);
  /* GTK 4.8 labels the button by its image, which Orca then calls "GtkImage". */
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_widget_set_tooltip_text(button, label);
  fanqi_widget_set_label(button, label);
}

void
fanqi_menu_button_set_label(GtkMenuButton *button, const char *label)
{
  gtk_widget_set_tooltip_text(GTK_WIDGET(button), label);
  fanqi_widget_set_label(GTK_WIDGET(button), label);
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

GtkWidget *
fanqi_wrapping_button_new(GType type, const char *text, const char *action)
{
  GtkWidget *button =
      g_object_new(type, "child", fanqi_paragraph_new(NULL, NULL), "action-name", action, NULL);

  fanqi_wrapping_button_set_text(button, text);
  return button;
}

void
fanqi_wrapping_button_set_text(GtkWidget *button, const char *text)
{
  gtk_label_set_label(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(button))), text);
  fanqi_widget_set_label(button, text);
}

AdwToast *
fanqi_toast_new(const char *text)
{
  AdwToast *toast = adw_toast_new("");
  GtkWidget *label = fanqi_paragraph_new(text, "heading");

  gtk_label_set_max_width_chars(GTK_LABEL(label), 60);
  adw_toast_set_custom_title(toast, label);
  adw_toast_set_timeout(toast,
                        TOAST_LEAST_SECONDS + g_utf8_strlen(text, -1) / CHARACTERS_READ_A_SECOND);
  return toast;
}

static AdwToast *
add_toast(GtkWidget *widget, AdwToast *toast, const char *text)
{
  GtkWidget *overlay = gtk_widget_get_ancestor(widget, ADW_TYPE_TOAST_OVERLAY);

  adw_toast_overlay_add_toast(ADW_TOAST_OVERLAY(overlay), toast);
  fanqi_announce(widget, text);
  return toast;
}

AdwToast *
fanqi_toast_show(GtkWidget *widget, const char *text)
{
  AdwToast *toast = fanqi_toast_new(text);

  /* The latest news comes first; a toast that it displaces returns afterwards. */
  adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
  return add_toast(widget, toast, text);
}

void
fanqi_toast_show_until_dismissed(GtkWidget *widget, const char *text)
{
  AdwToast *toast = fanqi_toast_new(text);

  adw_toast_set_timeout(toast, 0);
  add_toast(widget, toast, text);
}

GdkRGBA
fanqi_widget_get_color(GtkWidget *widget)
{
  GdkRGBA color;

  gtk_style_context_get_color(gtk_widget_get_style_context(widget), &color);
  return color;
}
