/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Parts of a page that stay whole however long their text or narrow the window. */

#pragma once

#include <adwaita.h>

/* Fills the page and scrolls if it must. Children go into @column. */
GtkWidget *fanqi_scrolling_column_new(int widest, int spacing, GtkBox **column);

/* Lets the up and down keys go on past the ends of @list, a list or grid in such a column. */
void fanqi_scrolling_column_chain_keys(GtkWidget *list);

/* Gives @child a little more than its least height, and leaves the rest above and below. */
GtkWidget *fanqi_centred_panel_new(GtkWidget *child);

GtkWidget *fanqi_heading_new(const char *text);

/* A button whose text wraps. Clicking it calls @clicked with @page. */
GtkWidget *fanqi_text_button_new(const char *text, GCallback clicked, gpointer page);

/* The same, large and round. */
GtkWidget *fanqi_pill_button_new(const char *text, gboolean suggested, GCallback clicked,
                                 gpointer page);
