/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Small helpers for widgets and their properties. No text here is ever read as markup. */

#pragma once

#include <adwaita.h>

#define FANQI_PARAM_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define FANQI_PARAM_READWRITE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

/* Each stores a property's @value in @field, and notifies and returns TRUE only if that changed it.
 * A NULL string is stored as "". */
gboolean fanqi_property_set_string(gpointer object, GParamSpec *pspec, char **field,
                                   const char *value);
gboolean fanqi_property_set_boolean(gpointer object, GParamSpec *pspec, gboolean *field,
                                    gboolean value);

/* Sets the name that a screen reader says. */
void fanqi_widget_set_label(GtkWidget *widget, const char *label);

/* The same for a picture, which a screen reader skips while @label is empty. */
void fanqi_widget_set_caption(GtkWidget *widget, const char *label);

void fanqi_widget_set_css_class(GtkWidget *widget, const char *css_class, gboolean present);

/* The colour of the widget's text. */
GdkRGBA fanqi_widget_get_color(GtkWidget *widget);

/* @pixels, grown as the desktop's text is grown: twice as many at an Xft.dpi of 192. */
int fanqi_widget_scale_with_text(GtkWidget *widget, int pixels);

/* A centred label that wraps. @css_classes is a list parted by spaces, or NULL. */
GtkWidget *fanqi_paragraph_new(const char *text, const char *css_classes);

/* The same, starting where the line starts. */
GtkWidget *fanqi_prose_new(const char *text, const char *css_classes);

/* The arrow at the end of a row that leads to another page. A screen reader skips it. */
GtkWidget *fanqi_row_arrow_new(void);

/* Asks before something that cannot be undone. If the player presses @verb, this calls @confirmed
 * with @widget. @body may be NULL. */
void fanqi_confirm(GtkWidget *widget, const char *heading, const char *body, const char *verb,
                   GCallback confirmed);

/* @actions is a GActionMap in which @name is a GSimpleAction. */
void fanqi_action_map_enable(gpointer actions, const char *name, gboolean enabled);

/* Lays the children out in columns of equal width, or else one above another. */
void fanqi_box_set_side_by_side(GtkBox *box, gboolean side_by_side);
