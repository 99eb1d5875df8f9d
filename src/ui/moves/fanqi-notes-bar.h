/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The comment on a cursor's turn, and the buttons that promote and delete its variation. */

#pragma once

#include "fanqi-cursor-view.h"

#define FANQI_TYPE_NOTES_BAR (fanqi_notes_bar_get_type())

G_DECLARE_FINAL_TYPE(FanqiNotesBar, fanqi_notes_bar, FANQI, NOTES_BAR, FanqiCursorView)

/* What the buttons do, if it can be done, telling of it in the window of @widget. */
void fanqi_notes_promote(GtkWidget *widget, FanqiCursor *cursor);
void fanqi_notes_delete(GtkWidget *widget, FanqiCursor *cursor);
