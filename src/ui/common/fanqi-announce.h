/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say @text. What is announced in one go is said together, in order. */
void fanqi_announce(GtkWidget *widget, const char *text);
