/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps whatever is changed in a cursor's game among the stored games, moments later.
 *
 * Signal: saved (const char *failure), with NULL for success, or else a message fit to show. After
 * a failure, the next change or flush tries again. */

#pragma once

#include "fanqi-cursor.h"
#include "fanqi-library.h"

#define FANQI_TYPE_NOTES_SAVER (fanqi_notes_saver_get_type())

G_DECLARE_FINAL_TYPE(FanqiNotesSaver, fanqi_notes_saver, FANQI, NOTES_SAVER, GObject)

FanqiNotesSaver *fanqi_notes_saver_new(FanqiCursor *cursor, FanqiLibrary *library);

/* Saves at once what is not saved yet. */
void fanqi_notes_saver_flush(FanqiNotesSaver *self);
