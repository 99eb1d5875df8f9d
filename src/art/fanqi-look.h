/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The choices that change how the board and the pieces are painted. */

#pragma once

#include "fanqi-board-theme.h"

typedef struct {
  gboolean dark;
  gboolean high_contrast;
  gboolean ranks; /* Traditional characters, rather than numbers and pictures. */
  gboolean no_coordinates;
  const FanqiBoardTheme *theme; /* NULL for the default. */
} FanqiLook;
