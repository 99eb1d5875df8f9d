/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game as `.fanqi` text. docs/formats.md describes the format. */

#pragma once

#include "fanqi-game.h"
#include "fanqi-record-error.h"

#define FANQI_RECORD_SUFFIX ".fanqi"
#define FANQI_RECORD_MAX_SIZE 1000000

/* Version 1 if that can express @game, and otherwise version 2. */
char *fanqi_record_to_string(FanqiGame *game);

/* Every FanqiGame in @data that can be read, in an array that frees them; with none, it fails. If
 * only some are damaged, @warning, which may be NULL, is set to what is wrong with the first of
 * them.
 * @data is any bytes at all; @length is -1 for a string. */
GPtrArray *fanqi_record_parse_all(const char *data, gssize length, char **warning, GError **error);
GPtrArray *fanqi_record_load_all(GFile *file, GCancellable *cancellable, char **warning,
                                 GError **error);
void fanqi_record_load_all_async(GFile *file, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *fanqi_record_load_all_finish(GAsyncResult *result, char **warning, GError **error);

/* The first game alone, for text that Fanqi wrote itself. What a player opens may hold more. */
FanqiGame *fanqi_record_parse(const char *data, gssize length, GError **error);
FanqiGame *fanqi_record_load(GFile *file, GCancellable *cancellable, GError **error);

/* Replaces @file atomically and durably. The async form writes the game as it stands at the call.
 * The source object of both async calls is @file. */
gboolean fanqi_record_save(FanqiGame *game, GFile *file, GError **error);
void fanqi_record_save_async(FanqiGame *game, GFile *file, GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean fanqi_record_save_finish(GAsyncResult *result, GError **error);
