/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The real application, run inside a test or a benchmark in a scratch home folder. */

#pragma once

#include "fanqi-application.h"

/* Starts it muted and past the welcome page, and returns its window. */
GtkWindow *support_start(void);
void support_stop(void);

GSettings *support_get_settings(void);
FanqiSession *support_get_session(void);

/* Runs the main loop until @window has drawn a frame. */
void support_wait_for_frame(GtkWindow *window);

/* The first mapped widget of @type at or below @widget, or NULL. */
gpointer support_find(gpointer widget, GType type);
