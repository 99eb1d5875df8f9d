/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-motion.h"

#include <math.h>

#define HOP_HEIGHT 0.42F
#define FLIP_HEIGHT 0.16F

static const double travel_times[] = {
  [FANQI_MOTION_FLIP] = 320,
  [FANQI_MOTION_HOP] = 340,
  [FANQI_MOTION_SLIDE] = 240,
  [FANQI_MOTION_SHAKE] = 280,
};

static const double clash_times[] = {
  [FANQI_CLASH_CAPTURE] = 320,
  [FANQI_CLASH_TRADE] = 440,
  [FANQI_CLASH_BOMB] = 560,
};

FanqiPose
fanqi_pose_at_rest(FanqiPiece piece, graphene_point_t place)
{
  return (FanqiPose){ .piece = piece, .place = place, .width = 1, .size = 1, .opacity = 1 };
}

FanqiMotion
fanqi_motion_for_turn(const FanqiPosition *before, const FanqiAction *action,
                      const FanqiPosition *after)
{
  FanqiMotion motion = {
    .origin = action->origin,
    .target = action->target,
    .start = fanqi_geometry_place_of_point(action->origin),
  };
  int number;

  if (action->kind == FANQI_ACTION_PASS)
    return motion;
  if (action->kind == FANQI_ACTION_FLIP) {
    motion.kind = FANQI_MOTION_FLIP;
    motion.mover = fanqi_position_get_piece(after, action->origin);
    return motion;
  }

  motion.mover = fanqi_position_get_piece(before, action->origin);
  motion.victim = fanqi_position_get_piece(before, action->target);
  motion.clash = fanqi_piece_clash(motion.mover, motion.victim);
  number = fanqi_piece_get_number(motion.mover);
  motion.kind = number >= 2 && number <= 8 ? FANQI_MOTION_HOP : FANQI_MOTION_SLIDE;
  return motion;
}

FanqiMotion
fanqi_motion_for_refusal(FanqiPiece piece, int point)
{
  return (FanqiMotion){
    .kind = piece == FANQI_EMPTY ? FANQI_MOTION_NONE : FANQI_MOTION_SHAKE,
    .mover = piece,
    .origin = point,
    .target = point,
    .start = fanqi_geometry_place_of_point(point),
  };
}

void
fanqi_motion_start_from(FanqiMotion *self, graphene_point_t place)
{
  self->start = place;
  self->kind = FANQI_MOTION_SLIDE;
}

static double
get_duration(const FanqiMotion *self)
{
  return travel_times[self->kind] + (self->backwards ? 0 : clash_times[self->clash]);
}

gboolean
fanqi_motion_has_landed(const FanqiMotion *self)
{
  return self->elapsed >= travel_times[self->kind];
}

gboolean
fanqi_motion_is_over(const FanqiMotion *self)
{
  return self->elapsed >= get_duration(self);
}

gboolean
fanqi_motion_covers(const FanqiMotion *self, int point)
{
  return self->kind != FANQI_MOTION_NONE && (point == self->origin || point == self->target);
}

double
fanqi_motion_get_clash_progress(const FanqiMotion *self)
{
  if (self->clash == FANQI_CLASH_NONE || self->backwards)
    return 0;
  return CLAMP((self->elapsed - travel_times[self->kind]) / clash_times[self->clash], 0, 1);
}

static FanqiPose
pose_traveller(const FanqiMotion *self)
{
  float forwards = (float)MIN(self->elapsed / travel_times[self->kind], 1);
  float time = self->backwards ? 1 - forwards : forwards;
  float eased = time * time * (3 - 2 * time);
  float arc = 4 * time * (1 - time);
  graphene_point_t end = fanqi_geometry_place_of_point(self->target);
  FanqiPose pose = fanqi_pose_at_rest(self->mover, end);

  graphene_point_interpolate(&self->start, &end, eased, &pose.place);
  if (self->kind == FANQI_MOTION_HOP) {
    pose.lift = HOP_HEIGHT * arc;
  } else if (self->kind == FANQI_MOTION_SHAKE) {
    pose.place.x += 0.07F * sinf(time * 6 * (float)G_PI) * (1 - time);
  } else if (self->kind == FANQI_MOTION_FLIP) {
    pose.piece = eased < 0.5F ? FANQI_FACE_DOWN : self->mover;
    pose.width = MAX(fabsf(cosf(eased * (float)G_PI)), 0.08F);
    pose.lift = FLIP_HEIGHT * arc;
  }
  return pose;
}

static void
throw_aside(FanqiPose *pose, const FanqiMotion *motion, float distance, float progress)
{
  graphene_point_t from = fanqi_geometry_place_of_point(motion->origin);
  graphene_point_t to = fanqi_geometry_place_of_point(motion->target);
  float flown = distance * progress * (2 - progress);

  pose->place.x += (to.x - from.x) * flown;
  pose->place.y += (to.y - from.y) * flown;
  pose->size = 1 - 0.5F * progress;
  pose->opacity = 1 - progress;
}

int
fanqi_motion_get_poses(const FanqiMotion *self, FanqiPose *poses)
{
  float progress = (float)fanqi_motion_get_clash_progress(self);
  FanqiPose *victim = &poses[0], *mover = &poses[1];

  if (self->kind == FANQI_MOTION_NONE)
    return 0;
  if (self->clash == FANQI_CLASH_NONE) {
    poses[0] = pose_traveller(self);
    return 1;
  }

  *victim = fanqi_pose_at_rest(self->victim, fanqi_geometry_place_of_point(self->target));
  *mover = pose_traveller(self);
  if (self->clash == FANQI_CLASH_BOMB) {
    victim->opacity = mover->opacity = MAX(0, 1 - 5 * progress);
  } else {
    throw_aside(victim, self, 0.45F, progress);
    if (self->clash == FANQI_CLASH_TRADE)
      throw_aside(mover, self, -0.45F, progress);
  }
  return 2;
}
