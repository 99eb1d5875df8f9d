/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A part of the real board as an illustration, so that it cannot disagree with the game. */

#pragma once

#include "fanqi-scene.h"

/* Points are given by name, and all but the position may be NULL. No corners mean the whole board.
 */
typedef struct {
  const char *position;
  const char *top_left;
  const char *bottom_right;
  const char *selected;
  const char *last_action;
  const char *threat;
  const char *hint;
} FanqiDiagram;

/* @diagram must outlive the widget. With a NULL @description, its points describe it. */
GtkWidget *fanqi_diagram_new(GSettings *settings, const FanqiDiagram *diagram,
                             const char *description);
