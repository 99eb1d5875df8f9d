/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Places @toast over @content, which is already allocated: at the bottom if that leaves @board
 * clear, and otherwise beside or above it. Where there is no such place, @content makes room.
 * @board may be NULL. */
void fanqi_toast_layout_allocate(GtkWidget *content, GtkWidget *toast, GtkWidget *board, int width,
                                 int height);
