/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that a board shows, and its painting. A scene owns nothing, and may be copied. */

#pragma once

#include "fanqi-canvas.h"
#include "fanqi-motion.h"

#define FANQI_MAX_ARROWS 5
#define FANQI_TAG_LENGTH 5

/* What a page adds to the position. All zeros is nothing, since a pass marks nothing. */
typedef struct {
  FanqiAction hint;
  FanqiAction arrows[FANQI_MAX_ARROWS];
  guint64 threats;
  guint64 highlights;
  guint64 strong_tags;
  char tags[FANQI_MAX_POINTS][4 * FANQI_TAG_LENGTH + 1];

  /* What the face-down pieces of a finished game were, and how far they have turned, 0 to 1. */
  FanqiPiece deal[FANQI_MAX_POINTS];
  double deal_turned;
} FanqiMarks;

typedef struct {
  const FanqiVariant *variant;
  FanqiState *state; /* NULL while the pieces need not make a position. */
  FanqiPiece pieces[FANQI_MAX_POINTS];
  FanqiAction last_action;
  gboolean last_action_missed;
  guint64 chain_origins; /* Where the earlier captures of its chain started. */
  guint64 mine_takers;
  guint64 flag_takers; /* Left empty where every piece that moves may take the flag. */
  FanqiMarks marks;
  FanqiMotion motion;
  int selected; /* Or -1. */
  gboolean dragging;
  FanqiVector drag_place;
  gboolean hidden;
} FanqiScene;

/* @state as it stands, with its last action marked. */
FanqiScene fanqi_scene_for(FanqiState *state);

/* Where the piece on @origin can go: by every rule if it is to act, and otherwise by its reach. */
guint64 fanqi_scene_get_targets(const FanqiScene *self, int origin);

/* What stays the same from frame to frame of an animation or a drag, the board aside. */
void fanqi_scene_paint_still(const FanqiScene *self, FanqiCanvas *canvas);

/* The rest, which goes on top. */
void fanqi_scene_paint_moving(const FanqiScene *self, FanqiCanvas *canvas);

/* The board and all that is on it. @cr is in pixels, from the board's corner. */
void fanqi_scene_paint(const FanqiScene *self, cairo_t *cr, const FanqiGeometry *geometry,
                       const FanqiLook *look);
