/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game as `.fanqi` text. docs/formats.md describes the format. */

#pragma once

#include "fanqi-game.h"
#include "fanqi-record-error.h"

#include <gio/gio.h>

#define FANQI_RECORD_SUFFIX ".fanqi"
#define FANQI_RECORD_MAX_SIZE 1000000

char *fanqi_record_to_string(FanqiGame *game);

/* Fails if a text of @size bytes could not be read again. Ask before writing one anywhere. */
gboolean fanqi_record_check_size(gsize size, GError **error);

/* The first game alone, for text that Fanqi wrote itself. For what a player opens, which may hold
 * more, see fanqi-game-file.h. @length is -1 for a string. */
FanqiGame *fanqi_record_parse(const char *data, gssize length, GError **error);

FanqiGame *fanqi_record_load(GFile *file, GCancellable *cancellable, GError **error);

/* Replaces @file atomically and durably. The async form writes the game as it stands at the call.
 * Its source object is @file. */
gboolean fanqi_record_save(FanqiGame *game, GFile *file, GError **error);
void fanqi_record_save_async(FanqiGame *game, GFile *file, GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean fanqi_record_save_finish(GAsyncResult *result, GError **error);
