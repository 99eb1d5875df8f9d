/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-board-view.h"
#include "fanqi-scene.h"

struct _FanqiBoardView {
  GtkWidget parent_instance;

  FanqiBoard *board;
  GSettings *settings;
  FanqiSound *sound;

  FanqiScene scene;
  FanqiGeometry geometry;
  FanqiSprites *sprites;
  guint tick;
  gint64 last_frame_time;
  gboolean animating;

  GtkWidget *points[FANQI_N_POINTS];
  char *labels[FANQI_N_POINTS];
  int cursor;
  int pressed;
  gboolean interactive;
};

/* Brings the picture and the points' names up to date with the scene. */
void fanqi_board_view_refresh(FanqiBoardView *self);

void fanqi_board_view_start_motion(FanqiBoardView *self, FanqiMotion motion);
void fanqi_board_view_sync_animation(FanqiBoardView *self);

void fanqi_board_view_init_input(FanqiBoardView *self);
gboolean fanqi_board_view_focus(GtkWidget *widget, GtkDirectionType direction);
gboolean fanqi_board_view_grab_focus(GtkWidget *widget);
