/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The stored games, in $XDG_DATA_HOME/fanqi/games.
 *
 * It is a GListModel of FanqiSummary, newest first. The list is empty until it is first loaded,
 * and from then on follows what is written. All writing is done in another thread. What cannot be
 * written waits, and is tried again.
 *
 * Signals:
 *   saved (FanqiGame *game, const GError *error)  A game that was added, or the changes to an open
 *       one, were written or failed to be. With FANQI_RECORD_ERROR_TOO_LARGE the changes have been
 *       taken back; after any other @error they wait. */

#pragma once

#include "fanqi-summary.h"

#include <gio/gio.h>

#define FANQI_TYPE_LIBRARY (fanqi_library_get_type())

G_DECLARE_FINAL_TYPE(FanqiLibrary, fanqi_library, FANQI, LIBRARY, GObject)

/* Touches no file. */
FanqiLibrary *fanqi_library_new(void);

/* Reads the folder in another thread. Call it again to see what other programs changed there. */
void fanqi_library_load_async(FanqiLibrary *self, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
gboolean fanqi_library_load_finish(FanqiLibrary *self, GAsyncResult *result, GError **error);
gboolean fanqi_library_is_loaded(FanqiLibrary *self);

/* Keeps a copy of @game, unless it is already there. It replaces an unfinished copy that leads to
 * it, and nothing else; a second result of one game is kept as assisted. */
void fanqi_library_store(FanqiLibrary *self, FanqiGame *game);

/* Whether any such game is not on the disk yet. */
gboolean fanqi_library_is_storing(FanqiLibrary *self);

/* Open games
 *
 * Each stored game is open as one FanqiGame at most, which every page shares. Moments after it is
 * changed, the library makes those changes, and no others, in its file. A game that is not stored
 * is then stored as a study, which no statistics count. It stays open while anyone holds it. */

/* The open game for @game, which may be a copy from anywhere. It has the stored notes and, with
 * @add_notes, any of @game that they lack. */
FanqiGame *fanqi_library_open(FanqiLibrary *self, FanqiGame *game, gboolean add_notes);

/* Makes @game itself an open game, unless it is one. This is for a study that is new. */
void fanqi_library_adopt(FanqiLibrary *self, FanqiGame *game);

/* The open game that @summary lists. @warning is set as by fanqi_game_file_dup_warning(). */
void fanqi_library_open_listed_async(FanqiLibrary *self, FanqiSummary *summary,
                                     GCancellable *cancellable, GAsyncReadyCallback callback,
                                     gpointer user_data);
FanqiGame *fanqi_library_open_listed_finish(FanqiLibrary *self, GAsyncResult *result,
                                            char **warning, GError **error);

/* A copy of that game, read at once; NULL if it cannot be. */
FanqiGame *fanqi_library_read(FanqiSummary *summary);

/* What is not written yet */

typedef struct {
  FanqiGame *before; /* NULL if @after is a game to add. */
  FanqiGame *after;
} FanqiUnsaved;

/* An array of FanqiUnsaved that holds references to its games. */
GArray *fanqi_unsaved_array_new(void);

/* For the autosave, which keeps these through a restart and then hands each back. */
GArray *fanqi_library_list_unsaved(FanqiLibrary *self);
void fanqi_library_take_unsaved(FanqiLibrary *self, const FanqiUnsaved *unsaved);

/* Tries to write all of it now, and waits for the disk. Returns whether nothing is left. */
gboolean fanqi_library_flush(FanqiLibrary *self);

/* Deleting */

/* A deleted game can be put back for as long as the caller keeps a reference to @summary. Deleting
 * it twice fails with G_IO_ERROR_PENDING. */
void fanqi_library_delete_async(FanqiLibrary *self, FanqiSummary *summary,
                                GAsyncReadyCallback callback, gpointer user_data);
gboolean fanqi_library_delete_finish(FanqiLibrary *self, GAsyncResult *result, GError **error);
void fanqi_library_put_back_async(FanqiLibrary *self, FanqiSummary *summary,
                                  GAsyncReadyCallback callback, gpointer user_data);
gboolean fanqi_library_put_back_finish(FanqiLibrary *self, GAsyncResult *result, GError **error);
