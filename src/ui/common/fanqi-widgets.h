/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stock widgets, set up so that they have names and never read their text as markup. */

#pragma once

#include <adwaita.h>

/* Sets the name that a screen reader says. */
void fanqi_widget_set_label(GtkWidget *widget, const char *label);

/* The same for a picture, which a screen reader skips while @label is empty. */
void fanqi_widget_set_caption(GtkWidget *widget, const char *label);

void fanqi_widget_set_css_class(GtkWidget *widget, const char *css_class, gboolean present);

/* @action may be NULL. */
GtkWidget *fanqi_icon_button_new(const char *icon, const char *label, const char *action);
void fanqi_icon_button_update(GtkWidget *button, const char *icon, const char *label);

/* Sets the name and the tooltip. */
void fanqi_menu_button_set_label(GtkMenuButton *button, const char *label);

/* A centred label that wraps. @css_classes is a list parted by spaces, or NULL. */
GtkWidget *fanqi_paragraph_new(const char *text, const char *css_classes);

/* The same, starting where the line starts. */
GtkWidget *fanqi_prose_new(const char *text, const char *css_classes);

/* A button of @type whose text wraps. @action may be NULL. */
GtkWidget *fanqi_wrapping_button_new(GType type, const char *text, const char *action);
void fanqi_wrapping_button_set_text(GtkWidget *button, const char *text);

/* A toast whose text wraps, and stays long enough to read. */
AdwToast *fanqi_toast_new(const char *text);

/* Shows and announces a toast in the window of @widget. The window keeps the reference. */
AdwToast *fanqi_toast_show(GtkWidget *widget, const char *text);
void fanqi_toast_show_until_dismissed(GtkWidget *widget, const char *text);

/* The colour of the widget's text. */
GdkRGBA fanqi_widget_get_color(GtkWidget *widget);
