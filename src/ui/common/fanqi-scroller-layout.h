/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* For a widget whose one child is a GtkScrolledWindow. It asks for the height that the content
 * needs at the given width, where GtkScrolledWindow counts each wrapping label as one line. */
GtkLayoutManager *fanqi_scroller_layout_new(void);
