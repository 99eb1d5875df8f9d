/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the files of FanqiBoardView share. */

#pragma once

#include "fanqi-animator.h"
#include "fanqi-board-input.h"
#include "fanqi-board-view.h"
#include "fanqi-sprite-cache.h"

struct _FanqiBoardView {
  GtkWidget parent_instance;

  FanqiBoard *board;
  GSignalGroup *board_signals;
  FanqiState *shown;  /* The scene's state, kept alive. */
  FanqiState *marked; /* The state that the marks were set for. */
  FanqiScene scene;
  int turns;       /* Those that the player has chosen. */
  gboolean stands; /* On its short side, unless the player has turned it. */

  FanqiAnimator *animator;
  FanqiBoardInput *input;
  FanqiSpriteCache *sprites;

  gboolean interactive;
  gboolean picking;
  gboolean animating;
  gboolean in_chain;

  /* The action last chosen by a drag, which a referee plays a moment later. */
  FanqiAction dropped;
  gint64 drop_time;
};

/* Call after changing the scene. The first repaints it, the second renames one point for a screen
 * reader, and the third does both for every point. */
void fanqi_board_view_repaint(FanqiBoardView *self);
void fanqi_board_view_relabel(FanqiBoardView *self, int point);
void fanqi_board_view_refresh(FanqiBoardView *self);

void fanqi_board_view_start_motion(FanqiBoardView *self, FanqiMotion motion);

/* The marks for the board's present state, to read or change. */
FanqiMarks *fanqi_board_view_get_marks(FanqiBoardView *self);

void fanqi_board_view_init_input(FanqiBoardView *self);
void fanqi_board_view_init_scene(FanqiBoardView *self);

/* The point of the piece that the person may attack again with, or -1. */
int fanqi_board_view_get_chain(FanqiBoardView *self);

/* Leaves only the piece of a chain selected. FALSE if that changes nothing. */
gboolean fanqi_board_view_deselect(FanqiBoardView *self);
