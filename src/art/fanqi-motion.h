/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One animation as plain state: where its pieces are at each moment. It draws nothing. */

#pragma once

#include "fanqi-geometry.h"

#define FANQI_MAX_POSES 2

typedef enum {
  FANQI_MOTION_NONE,
  FANQI_MOTION_FLIP,
  FANQI_MOTION_HOP,
  FANQI_MOTION_SLIDE,
  FANQI_MOTION_SHAKE,
} FanqiMotionKind;

typedef struct {
  FanqiPiece piece;
  graphene_point_t place;
  float lift;  /* Height above the board, in cells. */
  float width; /* 1 when flat, 0 when edge on. */
  float size;
  float opacity;
} FanqiPose;

typedef struct {
  FanqiMotionKind kind;
  FanqiClash clash;
  FanqiPiece mover;
  FanqiPiece victim;
  int origin;
  int target;
  graphene_point_t start;
  gboolean backwards;
  double elapsed; /* Milliseconds. */
} FanqiMotion;

FanqiPose fanqi_pose_at_rest(FanqiPiece piece, graphene_point_t place);

/* A pass has no motion. */
FanqiMotion fanqi_motion_for_turn(const FanqiPosition *before, const FanqiAction *action,
                                  const FanqiPosition *after);
FanqiMotion fanqi_motion_for_refusal(FanqiPiece piece, int point);

/* Makes a move start where the piece was dropped. */
void fanqi_motion_start_from(FanqiMotion *self, graphene_point_t place);

gboolean fanqi_motion_has_landed(const FanqiMotion *self);
gboolean fanqi_motion_is_over(const FanqiMotion *self);

/* Whether the poses stand in for whatever the position has on @point. */
gboolean fanqi_motion_covers(const FanqiMotion *self, int point);

/* Fills in up to FANQI_MAX_POSES, lowest first, and returns how many. */
int fanqi_motion_get_poses(const FanqiMotion *self, FanqiPose *poses);

/* 0 until an attack lands, then rising to 1. */
double fanqi_motion_get_clash_progress(const FanqiMotion *self);
