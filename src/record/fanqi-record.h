/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game as `.fanqi` text. docs/formats.md describes the format. */

#pragma once

#include "fanqi-game.h"

#define FANQI_RECORD_VERSION 2
#define FANQI_RECORD_SUFFIX ".fanqi"
#define FANQI_RECORD_MAX_SIZE 1000000

#define FANQI_RECORD_ERROR (fanqi_record_error_quark())

/* Each comes with a translated message, which gives the line where there is one. It does not name
 * the file. Reading and writing files can also fail with a G_IO_ERROR or a G_FILE_ERROR. */
typedef enum {
  FANQI_RECORD_ERROR_NOT_A_GAME,
  FANQI_RECORD_ERROR_TOO_LARGE,
  FANQI_RECORD_ERROR_NEWER,
  FANQI_RECORD_ERROR_DAMAGED,
} FanqiRecordError;

GQuark fanqi_record_error_quark(void);

/* Version 1 if that can express @game, and otherwise version 2. */
char *fanqi_record_to_string(FanqiGame *game);

/* Every FanqiGame in @data, at least one, in an array that frees them. One damaged game fails the
 * whole. @data is any bytes at all; @length is -1 for a string. */
GPtrArray *fanqi_record_parse_all(const char *data, gssize length, GError **error);
GPtrArray *fanqi_record_load_all(GFile *file, GCancellable *cancellable, GError **error);
void fanqi_record_load_all_async(GFile *file, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *fanqi_record_load_all_finish(GAsyncResult *result, GError **error);

/* The first game alone, for text that Fanqi wrote itself. What a player opens may hold more. */
FanqiGame *fanqi_record_parse(const char *data, gssize length, GError **error);
FanqiGame *fanqi_record_load(GFile *file, GCancellable *cancellable, GError **error);

/* Replaces @file atomically and durably. The async form writes the game as it stands at the call.
 * The source object of both async calls is @file. */
gboolean fanqi_record_save(FanqiGame *game, GFile *file, GError **error);
void fanqi_record_save_async(FanqiGame *game, GFile *file, GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean fanqi_record_save_finish(GAsyncResult *result, GError **error);
