/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A real window with nothing in it but the widget under test, and a real pointer and keyboard. */

#pragma once

#include "fanqi-board-view.h"
#include "widgets.h"

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration(NULL, TRUE)

/* Starts GTK and the services in a home folder of their own, round @run. */
int bare_desk_run(int (*run)(void));

/* Replaces the window with one of this size that holds @content, and waits until it is drawn. */
GtkWindow *bare_desk_show(GtkWidget *content, int width, int height);

void bare_desk_wait_for_frame(void);

/* Runs xdotool with these words, and waits until the window has had the events. */
void bare_desk_send(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Moves the pointer to the middle of @widget. */
void bare_desk_point_at(GtkWidget *widget);

/* The button of the point with this name. */
GtkWidget *bare_desk_get_point(FanqiBoardView *view, const char *name);

gulong bare_desk_get_window_id(void);
