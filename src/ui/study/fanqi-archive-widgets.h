/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stock widgets, set up so that a long translation or large text wraps and is never cut. */

#pragma once

#include <adwaita.h>

/* Scrolls up and down only. */
GtkWidget *fanqi_scroller_new(GtkWidget *child);

/* For content that the name of a widget around it already says. */
void fanqi_widget_hide_from_readers(GtkWidget *widget);

gboolean fanqi_widget_holds_focus(GtkWidget *widget);

/* A status page whose @text is not markup. */
GtkWidget *fanqi_notice_new(const char *icon, const char *title, const char *text);
