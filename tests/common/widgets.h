/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The smallest window in which every page must fit. */
#define PHONE_WIDTH 360
#define PHONE_HEIGHT 600

/* Runs the main loop until @window has drawn a frame. */
void wait_for_frame(GtkWindow *window);

/* The first mapped widget of @type at or below @widget, or NULL. */
gpointer find_widget(gpointer widget, GType type);
