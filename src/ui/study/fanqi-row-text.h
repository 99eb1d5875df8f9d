/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A title over a smaller line of detail, both wrapping, for the rows of a long list.
 *
 * A list keeps 200 rows, and a label that wraps is laid out several times whenever its row is
 * reused. This is laid out once. It has no text for a screen reader: name the row. */

#pragma once

#include <gtk/gtk.h>

#define FANQI_TYPE_ROW_TEXT (fanqi_row_text_get_type())

G_DECLARE_FINAL_TYPE(FanqiRowText, fanqi_row_text, FANQI, ROW_TEXT, GtkWidget)

FanqiRowText *fanqi_row_text_new(void);
void fanqi_row_text_set(FanqiRowText *self, const char *title, gboolean bold, const char *detail);
