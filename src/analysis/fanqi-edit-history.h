/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Undo and redo for the edits that are made at a cursor. The history lives as long as the cursor.
 *
 * Other pages may change the same game meanwhile. Undoing an edit leaves their changes alone. */

#pragma once

#include "fanqi-cursor.h"

/* Call these round each edit, which may give the cursor another game. A run of edits to one comment
 * counts as one. The second returns a number that stands for the edit. */
void fanqi_edit_history_begin(FanqiCursor *cursor);
guint fanqi_edit_history_end(FanqiCursor *cursor, gboolean is_comment);

/* Each goes to where the edit was made, and returns whether there was one. An @edit of 0 is the
 * last. */
gboolean fanqi_edit_history_undo(FanqiCursor *cursor, guint edit);
gboolean fanqi_edit_history_redo(FanqiCursor *cursor);
