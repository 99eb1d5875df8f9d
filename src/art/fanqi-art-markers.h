/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is laid over and under the pieces. Markers and tags are centred on their point. */

#pragma once

#include "fanqi-art.h"
#include "fanqi-route.h"

/* Each differs from the others in shape, so that none depends on colour. */
typedef enum {
  FANQI_MARKER_SHADOW,
  FANQI_MARKER_SELECTED,
  FANQI_MARKER_STEP,
  FANQI_MARKER_CAPTURE,
  FANQI_MARKER_TRADE,
  FANQI_MARKER_BLIND,  /* A face-down piece that may be attacked. */
  FANQI_MARKER_BARRED, /* A step that the rule against chasing forbids. */
  FANQI_MARKER_MISS,   /* The piece that a blind attack failed to take. */
  FANQI_MARKER_IN_CAMP,
  FANQI_MARKER_MINE_TAKER,
  FANQI_MARKER_FLAG_TAKER,
  FANQI_MARKER_LAST_TARGET,
  FANQI_MARKER_LAST_ORIGIN,
  FANQI_MARKER_THREAT,
  FANQI_MARKER_HIGHLIGHT,
  FANQI_MARKER_FLIP,
  FANQI_N_MARKERS,
} FanqiMarker;

void fanqi_art_paint_marker(cairo_t *cr, const FanqiArt *art, FanqiMarker marker);

void fanqi_art_paint_tag(cairo_t *cr, const FanqiArt *art, const char *text, gboolean strong);

/* Along @route, from the board's corner. @weight is 1 for the best, and less for the others. */
void fanqi_art_paint_arrow(cairo_t *cr, const FanqiArt *art, const FanqiRoute *route,
                           double weight);
