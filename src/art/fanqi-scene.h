/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that one frame of the board shows, and its painting. */

#pragma once

#include "fanqi-motion.h"
#include "fanqi-sprites.h"

typedef struct {
  FanqiPosition position;
  FanqiMotion motion;
  FanqiAction last_action; /* A pass marks nothing, here and in the hint. */
  FanqiAction hint;
  guint32 threats; /* Masks of points. */
  guint32 beacons;
  int selected; /* Or -1. */
  gboolean dragging;
  graphene_point_t drag_place;
  gboolean hidden;
} FanqiScene;

void fanqi_scene_snapshot(const FanqiScene *self, GtkSnapshot *snapshot,
                          const FanqiGeometry *geometry, FanqiSprites *sprites);
