/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-motion.h"

#include <math.h>

/* A long run on the railway takes longer, but less than in proportion. */
#define MS_FOR_FURTHER_POINTS 110.0
/* How far a beaten piece is thrown, and a refused one shakes, in units. */
#define THROW 45.0
#define SHAKE 7.0

static const struct {
  double time, height;
} kinds[] = {
  [FANQI_MOTION_FLIP] = { 320, 16 }, [FANQI_MOTION_HOP] = { 340, 42 },
  [FANQI_MOTION_JUMP] = { 460, 72 }, [FANQI_MOTION_SLIDE] = { 240, 0 },
  [FANQI_MOTION_SHAKE] = { 280, 0 },
};

static const double clash_times[] = {
  [FANQI_CLASH_CAPTURE] = 320,
  [FANQI_CLASH_TRADE] = 440,
  [FANQI_CLASH_BOMB] = 560,
};

FanqiPose
fanqi_pose_at_rest(FanqiPiece piece, FanqiVector place)
{
  return (FanqiPose){ .piece = piece, .place = place, .width = 1, .size = 1, .opacity = 1 };
}

static FanqiMotionKind
choose_kind(const FanqiVariant *variant, const FanqiReport *report, const FanqiPath *path)
{
  int number = fanqi_piece_get_number(report->piece);

  if (report->action.kind == FANQI_ACTION_FLIP)
    return FANQI_MOTION_FLIP;
  if (report->screen >= 0)
    return FANQI_MOTION_JUMP;
  if (fanqi_variant_get_game(variant) == FANQI_GAME_POCKET)
    return number >= 2 && number <= 8 ? FANQI_MOTION_HOP : FANQI_MOTION_SLIDE;
  return report->action.kind == FANQI_ACTION_ATTACK && path->n_points == 2 ? FANQI_MOTION_HOP
                                                                           : FANQI_MOTION_SLIDE;
}

FanqiMotion
fanqi_motion_for_turn(FanqiState *before, const FanqiReport *report)
{
  FanqiMotion motion = {
    .clash = report->clash,
    .mover = report->piece,
    .victim = report->victim,
    .origin = report->action.origin,
    .target = report->action.target,
  };

  if (report->action.kind != FANQI_ACTION_PASS) {
    motion.path = fanqi_path_for(before, &report->action);
    motion.kind = choose_kind(fanqi_state_get_variant(before), report, &motion.path);
  }
  return motion;
}

FanqiMotion
fanqi_motion_for_undo(FanqiState *before, FanqiState *after)
{
  const FanqiReport *report = fanqi_state_get_report(after);
  g_autoptr(FanqiState) again = NULL;
  FanqiMotion motion = { FANQI_MOTION_NONE };

  if (!report || fanqi_state_get_variant(before) != fanqi_state_get_variant(after) ||
      fanqi_state_check(before, &report->action) != FANQI_REFUSAL_NONE ||
      (report->action.kind == FANQI_ACTION_FLIP &&
       fanqi_state_count_in_pool(before, report->piece) == 0))
    return motion;

  again = fanqi_state_play(before, &report->action, report->piece);
  if (fanqi_state_equal(again, after)) {
    motion = fanqi_motion_for_turn(before, report);
    motion.backwards = TRUE;
  }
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
    .path = { { point }, 1 },
  };
}

void
fanqi_motion_start_from(FanqiMotion *self, FanqiVector place)
{
  self->dropped = TRUE;
  self->drop = place;
  self->kind = FANQI_MOTION_SLIDE;
}

static double
get_travel_time(const FanqiMotion *self)
{
  gboolean runs = self->kind == FANQI_MOTION_SLIDE && !self->dropped;

  return kinds[self->kind].time +
         (runs ? MS_FOR_FURTHER_POINTS * sqrt(self->path.n_points - 2) : 0);
}

gboolean
fanqi_motion_has_landed(const FanqiMotion *self)
{
  return self->elapsed >= get_travel_time(self);
}

gboolean
fanqi_motion_is_over(const FanqiMotion *self)
{
  return self->elapsed >= get_travel_time(self) + (self->backwards ? 0 : clash_times[self->clash]);
}

gboolean
fanqi_motion_is_turn(const FanqiMotion *self)
{
  return self->kind != FANQI_MOTION_NONE && self->kind != FANQI_MOTION_SHAKE;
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
  return CLAMP((self->elapsed - get_travel_time(self)) / clash_times[self->clash], 0, 1);
}

static FanqiPose
get_mover_pose(const FanqiMotion *self, const FanqiRoute *route)
{
  double forwards = MIN(self->elapsed / get_travel_time(self), 1);
  double time = self->backwards ? 1 - forwards : forwards;
  double eased = time * time * (3 - 2 * time);
  FanqiVector end = route->places[route->n_places - 1];
  FanqiPose pose = fanqi_pose_at_rest(self->mover, fanqi_route_follow(route, eased));

  /* A parabola that is 1 at its top. */
  pose.lift = kinds[self->kind].height * 4 * time * (1 - time);
  if (self->dropped) {
    pose.place.x = self->drop.x + (end.x - self->drop.x) * eased;
    pose.place.y = self->drop.y + (end.y - self->drop.y) * eased;
  } else if (self->kind == FANQI_MOTION_SHAKE) {
    pose.place.x += SHAKE * sin(time * 6 * G_PI) * (1 - time);
  } else if (self->kind == FANQI_MOTION_FLIP) {
    pose.piece = eased < 0.5 ? FANQI_FACE_DOWN : self->mover;
    pose.width = MAX(fabs(cos(eased * G_PI)), 0.08);
  }
  return pose;
}

/* Onwards, the way that the attacker was going as it arrived. */
static void
throw_aside(FanqiPose *pose, const FanqiRoute *route, double distance, double progress)
{
  FanqiVector from = route->places[route->n_places - 2], to = route->places[route->n_places - 1];
  double flown = distance * progress * (2 - progress) / hypot(to.x - from.x, to.y - from.y);

  pose->place.x += (to.x - from.x) * flown;
  pose->place.y += (to.y - from.y) * flown;
  pose->size = 1 - 0.5 * progress;
  pose->opacity = 1 - progress;
}

int
fanqi_motion_get_poses(const FanqiMotion *self, const FanqiGeometry *geometry, FanqiPose *poses)
{
  double progress = fanqi_motion_get_clash_progress(self);
  FanqiRoute route = fanqi_route_for(geometry, &self->path);
  FanqiPose *victim = &poses[0], *mover = &poses[1];

  if (self->kind == FANQI_MOTION_NONE)
    return 0;
  if (self->clash == FANQI_CLASH_NONE) {
    poses[0] = get_mover_pose(self, &route);
    return 1;
  }

  *victim = fanqi_pose_at_rest(self->victim, fanqi_geometry_locate(geometry, self->target));
  *mover = get_mover_pose(self, &route);
  if (self->clash == FANQI_CLASH_BOMB) {
    victim->opacity = mover->opacity = MAX(0, 1 - 5 * progress);
  } else {
    throw_aside(victim, &route, THROW, progress);
    if (self->clash == FANQI_CLASH_TRADE)
      throw_aside(mover, &route, -THROW, progress);
  }
  return 2;
}
