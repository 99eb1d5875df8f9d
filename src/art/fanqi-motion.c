/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-motion.h"

#include <math.h>

/* A long run on the railway takes longer, but less than in proportion. */
#define MS_FOR_FURTHER_POINTS 110.0
/* How far a beaten piece is thrown, and a refused one shakes, in units. */
#define THROW 45.0
#define SHAKE 7.0
/* A blind attacker rises this high, and waits this long for its target to turn up. */
#define REVEAL_LIFT 16.0
#define REVEAL_MS 240.0
/* A piece rebounds at this distance from the middle of its target. */
#define CONTACT 44.0

static const struct {
  double time, height;
} kinds[] = {
  [FANQI_MOTION_FLIP] = { 320, 16 },  [FANQI_MOTION_HOP] = { 340, 42 },
  [FANQI_MOTION_JUMP] = { 460, 72 },  [FANQI_MOTION_SLIDE] = { 240, 0 },
  [FANQI_MOTION_CHARGE] = { 300, 0 }, [FANQI_MOTION_REBOUND] = { 420, 14 },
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

static gboolean
is_charge(const FanqiVariant *variant, const FanqiAction *action)
{
  int n_columns = fanqi_variant_get_n_columns(variant);

  return fanqi_variant_has_option(variant, FANQI_OPTION_CHARGE) &&
         (ABS(action->origin % n_columns - action->target % n_columns) > 1 ||
          ABS(action->origin / n_columns - action->target / n_columns) > 1);
}

static FanqiMotionKind
choose_kind(const FanqiVariant *variant, const FanqiReport *report, const FanqiPath *path)
{
  int number = fanqi_piece_get_number(report->piece);

  if (report->action.kind == FANQI_ACTION_FLIP)
    return FANQI_MOTION_FLIP;
  if (report->miss != FANQI_MISS_NONE && report->miss != FANQI_MISS_FATAL)
    return FANQI_MOTION_REBOUND;
  if (path->jumps)
    return FANQI_MOTION_JUMP;
  if (is_charge(variant, &report->action))
    return FANQI_MOTION_CHARGE;
  if (fanqi_variant_get_game(variant) == FANQI_GAME_POCKET)
    return number >= 2 && number <= 8 ? FANQI_MOTION_HOP : FANQI_MOTION_SLIDE;
  return report->action.kind == FANQI_ACTION_ATTACK && path->n_points == 2 ? FANQI_MOTION_HOP
                                                                           : FANQI_MOTION_SLIDE;
}

FanqiMotion
fanqi_motion_for_turn(FanqiState *before, FanqiState *after)
{
  const FanqiReport *report = fanqi_state_get_report(after);
  gboolean blind = report->action.kind == FANQI_ACTION_ATTACK && report->revealed != FANQI_EMPTY;
  gboolean in_chain = report->link > 0 || fanqi_state_is_mid_turn(after);
  FanqiMotion motion = {
    /* A fatal attack is a capture of the attacker. */
    .clash = report->miss == FANQI_MISS_FATAL ? FANQI_CLASH_CAPTURE : report->clash,
    .mover = report->piece,
    .victim = blind ? report->revealed : report->victim,
    .blind = blind,
    .miss = report->miss,
    .link = in_chain && report->victim != FANQI_EMPTY ? report->link + 1 : 0,
    .origin = report->action.origin,
    .target = report->action.target,
  };

  if (report->action.kind != FANQI_ACTION_PASS && report->action.kind != FANQI_ACTION_DONE) {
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
      (fanqi_state_reveals(before, &report->action) &&
       fanqi_state_count_in_pool(before, report->revealed) == 0))
    return motion;

  again = fanqi_state_play(before, &report->action, report->revealed);
  if (fanqi_state_equal(again, after)) {
    motion = fanqi_motion_for_turn(before, after);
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
  if (self->kind != FANQI_MOTION_REBOUND)
    self->kind = FANQI_MOTION_SLIDE;
}

static double
get_travel_time(const FanqiMotion *self)
{
  gboolean runs = self->kind == FANQI_MOTION_SLIDE && !self->dropped;

  return kinds[self->kind].time +
         (runs ? MS_FOR_FURTHER_POINTS * sqrt(self->path.n_points - 2) : 0);
}

static double
get_reveal_time(const FanqiMotion *self)
{
  return self->blind ? REVEAL_MS : 0;
}

static double
get_landing_time(const FanqiMotion *self)
{
  return get_reveal_time(self) + get_travel_time(self);
}

gboolean
fanqi_motion_has_set_off(const FanqiMotion *self)
{
  return self->backwards || self->elapsed >= get_reveal_time(self);
}

gboolean
fanqi_motion_has_landed(const FanqiMotion *self)
{
  return self->elapsed >= get_landing_time(self);
}

gboolean
fanqi_motion_is_over(const FanqiMotion *self)
{
  return self->elapsed >= get_landing_time(self) + (self->backwards ? 0 : clash_times[self->clash]);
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
  return CLAMP((self->elapsed - get_landing_time(self)) / clash_times[self->clash], 0, 1);
}

/* Milliseconds into the action as it was played, up to its landing. */
static double
get_action_time(const FanqiMotion *self)
{
  double forwards = MIN(self->elapsed, get_landing_time(self));

  return self->backwards ? get_landing_time(self) - forwards : forwards;
}

static double
ease(double time)
{
  return time * time * (3 - 2 * time);
}

static void
turn_up(FanqiPose *pose, double time)
{
  if (ease(time) < 0.5)
    pose->piece = FANQI_FACE_DOWN;
  pose->width = MAX(fabs(cos(ease(time) * G_PI)), 0.08);
}

static FanqiVector
get_mover_place(const FanqiMotion *self, const FanqiRoute *route, double time)
{
  double along = self->kind == FANQI_MOTION_CHARGE ? time * time : ease(time);
  FanqiVector place, end = route->places[route->n_places - 1];

  if (self->kind == FANQI_MOTION_REBOUND) {
    along = (1 - CONTACT / route->length) *
            (time < 0.4 ? pow(time / 0.4, 2) : pow((1 - time) / 0.6, 2));
    end = route->places[0];
  }
  if (self->dropped)
    return (FanqiVector){ self->drop.x + (end.x - self->drop.x) * ease(time),
                          self->drop.y + (end.y - self->drop.y) * ease(time) };

  place = fanqi_route_follow(route, along);
  if (self->kind == FANQI_MOTION_SHAKE)
    place.x += SHAKE * sin(time * 6 * G_PI) * (1 - time);
  return place;
}

static FanqiPose
get_mover_pose(const FanqiMotion *self, const FanqiRoute *route)
{
  double time =
      CLAMP((get_action_time(self) - get_reveal_time(self)) / get_travel_time(self), 0, 1);
  FanqiPose pose = fanqi_pose_at_rest(self->mover, get_mover_place(self, route, time));

  /* A parabola that is 1 at its top. */
  pose.lift = kinds[self->kind].height * 4 * time * (1 - time);
  /* A piece that was dropped on its target rises further, to uncover it. */
  if (self->blind)
    pose.lift += (self->dropped ? 3 : 1) * REVEAL_LIFT *
                 ease(MIN(2 * get_action_time(self) / REVEAL_MS, 1)) * (1 - time);
  if (self->kind == FANQI_MOTION_FLIP)
    turn_up(&pose, time);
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
  if (self->victim == FANQI_EMPTY) {
    poses[0] = get_mover_pose(self, &route);
    return 1;
  }

  *victim = fanqi_pose_at_rest(self->victim, fanqi_geometry_locate(geometry, self->target));
  *mover = get_mover_pose(self, &route);
  if (self->blind)
    turn_up(victim, MIN(get_action_time(self) / REVEAL_MS, 1));

  if (self->clash == FANQI_CLASH_BOMB) {
    victim->opacity = mover->opacity = MAX(0, 1 - 5 * progress);
  } else {
    if (self->miss == FANQI_MISS_NONE)
      throw_aside(victim, &route, THROW, progress);
    if (self->clash == FANQI_CLASH_TRADE || self->miss == FANQI_MISS_FATAL)
      throw_aside(mover, &route, -THROW, progress);
  }
  return 2;
}
