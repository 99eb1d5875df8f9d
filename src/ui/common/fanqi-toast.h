/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Toasts in the window of a widget. Each is plain text, and is announced. A new one takes the place
 * of the one that shows. Add no AdwToast by any other way: libadwaita 1.2 aborts when a toast that
 * was displaced comes back while it is still sliding away. */

#pragma once

#include <gtk/gtk.h>

void fanqi_toast_show(GtkWidget *widget, const char *text);

/* Comes back after any toast that takes its place. */
void fanqi_toast_show_until_dismissed(GtkWidget *widget, const char *text);

/* Called exactly once, when the button is pressed or else when the toast goes. */
typedef void (*FanqiToastAnswered)(gboolean pressed, gpointer data);

/* A toast with a button, which stays for longer. */
void fanqi_toast_offer(GtkWidget *widget, const char *text, const char *button,
                       FanqiToastAnswered answered, gpointer data);

/* Takes away the toast that shows, unless it must be dismissed by hand. */
void fanqi_toast_dismiss(GtkWidget *widget);
