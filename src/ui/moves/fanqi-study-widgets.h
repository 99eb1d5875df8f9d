/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the study pages do to stock widgets. */

#pragma once

#include <fanqi.h>
#include <gtk/gtk.h>

/* Lets the text of every button at or below @widget wrap, so that a long one widens nothing. */
void fanqi_wrap_buttons(GtkWidget *widget);

/* Gives @widget the style class "red", "black" or, while the colours are open, neither. */
void fanqi_widget_set_side(GtkWidget *widget, FanqiColor color);

/* Sets the text of @label, which is hidden while @text is NULL or empty. */
void fanqi_label_show(GtkLabel *label, const char *text);
