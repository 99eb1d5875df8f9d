/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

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

/* Fails, saying so, if a file's @version is past the @latest that this Fanqi knows. */
gboolean fanqi_record_check_version(int version, int latest, GError **error);
