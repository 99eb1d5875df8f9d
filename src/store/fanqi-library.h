/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The stored games, one file each in $XDG_DATA_HOME/fanqi/games.
 *
 * It is a GListModel of FanqiSummary, newest first. The list is empty until it is first loaded,
 * and from then on follows what is added and deleted. */

#pragma once

#include "fanqi-summary.h"

#define FANQI_TYPE_LIBRARY (fanqi_library_get_type())

G_DECLARE_FINAL_TYPE(FanqiLibrary, fanqi_library, FANQI, LIBRARY, GObject)

/* Touches no file. */
FanqiLibrary *fanqi_library_new(void);

/* Reads the folder in another thread. Call it again to see what other programs changed there. */
void fanqi_library_load_async(FanqiLibrary *self, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
gboolean fanqi_library_load_finish(FanqiLibrary *self, GAsyncResult *result, GError **error);
gboolean fanqi_library_is_loaded(FanqiLibrary *self);

/* Keeps @game, unless it is already there. It replaces an unfinished copy that leads to it, and
 * nothing else; a second result of one game is kept as assisted. FanqiAutosave calls this. */
gboolean fanqi_library_add(FanqiLibrary *self, FanqiGame *game, GError **error);

/* Keeps the variations and comments of @game, in place of those of the stored game with its id and
 * main line. If there is none, @game is stored as a study: a copy with FANQI_ASSIST_STUDY, which no
 * statistics count. A study replaces the one before it, whatever its main line. */
gboolean fanqi_library_annotate(FanqiLibrary *self, FanqiGame *game, GError **error);

/* Adds to @game the variations and comments that are stored for it, or for a study of it. */
void fanqi_library_recall_notes(FanqiLibrary *self, FanqiGame *game);

/* A deleted game can be put back for as long as the caller keeps a reference to @summary. */
gboolean fanqi_library_delete(FanqiLibrary *self, FanqiSummary *summary, GError **error);
gboolean fanqi_library_put_back(FanqiLibrary *self, FanqiSummary *summary, GError **error);
