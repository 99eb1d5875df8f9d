/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How many of each kind a colour has on the board, face down and lost: in a picture and in words.
 */

#pragma once

#include "fanqi-art.h"

typedef enum {
  FANQI_TRAY_ON_BOARD,
  FANQI_TRAY_FACE_DOWN,
  FANQI_TRAY_LOST,
  FANQI_N_TRAY_GROUPS,
} FanqiTrayGroup;

/* Two trays that look the same are equal byte for byte. All zeros shows nothing. */
typedef struct {
  const FanqiVariant *variant;
  FanqiColor color;
  gboolean open; /* The colours are undecided, and @color is the player's last flip. */
  int counts[FANQI_MAX_KINDS][FANQI_N_TRAY_GROUPS];
} FanqiTray;

/* With no @color, that of the player to act if @acting, or else of the other. */
FanqiTray fanqi_tray_for(FanqiState *state, FanqiColor color, gboolean acting);

/* Fills a box of pixels from the origin, in as many rows as make the pieces largest. */
void fanqi_tray_paint(const FanqiTray *self, cairo_t *cr, const FanqiLook *look, int width,
                      int height, gboolean mirrored);

/* Empty unless the colours are decided. */
char *fanqi_tray_describe(const FanqiTray *self);
