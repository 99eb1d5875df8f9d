/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pointer and the keyboard of the test's own X display. Each call returns once GTK has handled
 * its events. */

#pragma once

#include <gtk/gtk.h>

/* @x and @y are fractions of the size of @widget. */
void hand_move(GtkWidget *widget, double x, double y);
void hand_set_button(int button, gboolean down);
void hand_click(GtkWidget *widget);

/* Such as "<Control>c". */
void hand_type(const char *accelerator);

/* There is no window manager to do these. */
void hand_centre(GtkWindow *window);
void hand_focus(GtkWindow *window);

/* Whether a person could press @widget: a button, a menu item, a switch or a row. */
gboolean hand_is_control(GtkWidget *widget);
