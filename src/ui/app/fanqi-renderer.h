/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses Cairo where there is no GPU: GL would repaint the whole window in software for each tick
 * of the clock. GTK takes that choice only from the environment. */

#pragma once

#include <gtk/gtk.h>

/* Call it before GTK starts. @root is "/" outside tests. */
void fanqi_renderer_choose(const char *root);

/* Puts the environment back as it was, so that the programs which Fanqi opens choose for
 * themselves. GTK has read it once a window is realized. */
void fanqi_renderer_restore_environment(void);

/* Does that when the first window of @application is realized. */
void fanqi_renderer_restore_after_start(GtkApplication *application);
