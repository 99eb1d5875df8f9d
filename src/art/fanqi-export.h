/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A position as the contents of a picture file. */

#pragma once

#include "fanqi-look.h"

#include <fanqi.h>

#define FANQI_EXPORT_LEAST_SIZE 64
#define FANQI_EXPORT_USUAL_SIZE 1040
#define FANQI_EXPORT_GREATEST_SIZE 4096

typedef enum {
  FANQI_EXPORT_PNG,
  FANQI_EXPORT_SVG,
} FanqiExportFormat;

/* By the ending of @name, in either case. Fails for one that is neither .png nor .svg. */
gboolean fanqi_export_format_for_name(const char *name, FanqiExportFormat *format, GError **error);

/* The upright board, @size pixels along its longer side, with the last action marked. */
GBytes *fanqi_export_state(FanqiState *state, const FanqiLook *look, FanqiExportFormat format,
                           int size);
