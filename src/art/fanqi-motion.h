/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One animation as plain state: where its pieces are at each moment. It draws nothing. */

#pragma once

#include "fanqi-route.h"

#define FANQI_MAX_POSES 2

typedef enum {
  FANQI_MOTION_NONE,
  FANQI_MOTION_FLIP,
  FANQI_MOTION_HOP,
  FANQI_MOTION_JUMP,
  FANQI_MOTION_SLIDE,
  FANQI_MOTION_CHARGE,
  FANQI_MOTION_REBOUND, /* A blind attack that fails: up to the target, and back. */
  FANQI_MOTION_SHAKE,
} FanqiMotionKind;

typedef struct {
  FanqiPiece piece;
  FanqiVector place;
  double lift;  /* Height above the board, in units. */
  double width; /* 1 when flat, 0 when edge on. */
  double size;
  double opacity;
} FanqiPose;

typedef struct {
  FanqiMotionKind kind;
  FanqiClash clash;
  FanqiPiece mover;
  FanqiPiece victim; /* The piece that is attacked, even if it survives. */
  gboolean blind;    /* It is turned up before the mover sets off. */
  FanqiMiss miss;
  int link; /* From 1 for the captures of a chain; otherwise 0. */
  int origin;
  int target;
  FanqiPath path;
  gboolean dropped;
  FanqiVector drop;
  gboolean backwards;
  double elapsed; /* Milliseconds. */
} FanqiMotion;

FanqiPose fanqi_pose_at_rest(FanqiPiece piece, FanqiVector place);

/* The action that led to @after. A pass and the end of a chain have no motion. */
FanqiMotion fanqi_motion_for_turn(FanqiState *before, FanqiState *after);
FanqiMotion fanqi_motion_for_refusal(FanqiPiece piece, int point);

/* The last turn of @after backwards, if taking it back gives @before; otherwise no motion. */
FanqiMotion fanqi_motion_for_undo(FanqiState *before, FanqiState *after);

/* Makes a move start where the piece was dropped. */
void fanqi_motion_start_from(FanqiMotion *self, FanqiVector place);

gboolean fanqi_motion_has_set_off(const FanqiMotion *self);
gboolean fanqi_motion_has_landed(const FanqiMotion *self);
gboolean fanqi_motion_is_over(const FanqiMotion *self);

/* Whether it shows a turn, rather than nothing or a refusal. */
gboolean fanqi_motion_is_turn(const FanqiMotion *self);

/* Whether the poses stand in for whatever the position has on @point. */
gboolean fanqi_motion_covers(const FanqiMotion *self, int point);

/* Fills in up to FANQI_MAX_POSES, lowest first, and returns how many. */
int fanqi_motion_get_poses(const FanqiMotion *self, const FanqiGeometry *geometry,
                           FanqiPose *poses);

/* 0 until an attack lands, then rising to 1. */
double fanqi_motion_get_clash_progress(const FanqiMotion *self);
