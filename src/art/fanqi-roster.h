/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How many of each kind a colour has on the board, face down and lost: in a picture and in words.
 */

#pragma once

#include "fanqi-art.h"

#define FANQI_MAX_KINDS 12

typedef enum {
  FANQI_FATE_ON_BOARD,
  FANQI_FATE_FACE_DOWN,
  FANQI_FATE_LOST,
  FANQI_N_FATES,
} FanqiFate;

/* Two rosters that look the same are equal byte for byte. All zeros shows nothing. */
typedef struct {
  const FanqiVariant *variant;
  FanqiColor color;
  gboolean open; /* The colours are undecided, and @color is the player's last flip. */
  int counts[FANQI_MAX_KINDS][FANQI_N_FATES];
} FanqiRoster;

/* With no @color, that of the player to act if @acting, or else of the other. */
FanqiRoster fanqi_roster_for(FanqiState *state, FanqiColor color, gboolean acting);

/* Fills a box of pixels from the origin, in as many rows as make the pieces largest. */
void fanqi_roster_paint(const FanqiRoster *self, cairo_t *cr, const FanqiLook *look, int width,
                        int height, gboolean mirrored);

/* Empty unless the colours are decided. */
char *fanqi_roster_describe(const FanqiRoster *self);
