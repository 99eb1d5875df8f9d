/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Has a screen reader say @text. What is announced in one go is said together, in order. */
void fanqi_announce(GtkWidget *widget, const char *text);

/* Call once for a new window. Its first focus raises no event, so a screen reader would be silent.
 */
void fanqi_announce_first_focus(GtkWidget *widget);
