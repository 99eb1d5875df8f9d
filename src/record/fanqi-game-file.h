/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that a file or a pasted text holds: one game or more, in any form that Fanqi reads. */

#pragma once

#include "fanqi-record.h"

typedef struct {
  GPtrArray *games; /* Each FanqiGame that could be read: at least one. */
  char *damage;     /* What is wrong with the first that could not, or NULL. */
  char *guess;      /* A sentence that names the encoding, if that was a guess; or NULL. */

  /*< private >*/
  GString *text;
  GArray *spans; /* Where each game lies in the text. */
} FanqiGameFile;

/* @data is any bytes at all; @length is -1 for a string. The async call's source object is @file.
 */
FanqiGameFile *fanqi_game_file_parse(const char *data, gssize length, GError **error);
FanqiGameFile *fanqi_game_file_load(GFile *file, GCancellable *cancellable, GError **error);
void fanqi_game_file_load_async(GFile *file, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);
FanqiGameFile *fanqi_game_file_load_finish(GAsyncResult *result, GError **error);
FanqiGameFile *fanqi_game_file_ref(FanqiGameFile *self);
void fanqi_game_file_unref(FanqiGameFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiGameFile, fanqi_game_file_unref)

/* The damage and the guess together, for the player; NULL if there is neither. */
char *fanqi_game_file_dup_warning(const FanqiGameFile *self);

/* FALSE for a contest's record, which Fanqi does not write. */
gboolean fanqi_game_file_is_editable(const FanqiGameFile *self);

/* The text of an editable file with @game in place of game @index, and all else as it was. A NULL
 * @game leaves that game out, and the @index after the last adds one. It fails at the size limit.
 */
char *fanqi_game_file_edit(const FanqiGameFile *self, guint index, FanqiGame *game, GError **error);
