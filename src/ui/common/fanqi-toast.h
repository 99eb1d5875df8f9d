/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Toasts in the window of a widget. Each is plain text, and is announced. A new one takes the place
 * of the one that shows.
 *
 * AdwToast is not used, as in libadwaita 1.2 it aborts or uses freed memory whenever a toast is
 * dismissed, or comes back, while one is still sliding. */

#pragma once

#include <adwaita.h>

#define FANQI_TYPE_TOAST_OVERLAY (fanqi_toast_overlay_get_type())

G_DECLARE_FINAL_TYPE(FanqiToastOverlay, fanqi_toast_overlay, FANQI, TOAST_OVERLAY, GtkWidget)

/* Shows the toasts of @child and of all that is in it. Escape dismisses one. */
GtkWidget *fanqi_toast_overlay_new(GtkWidget *child);

/* Toasts keep clear of @board while it is mapped. Call this each time that it is. */
void fanqi_toast_keep_clear(GtkWidget *board);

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
