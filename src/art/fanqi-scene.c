/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-scene.h"

#include "fanqi-art-board.h"
#include "fanqi-art-effects.h"
#include "fanqi-rule-words.h"

#include <math.h>

#define DEALT_SIZE 0.68
/* How much of the time that a deal takes to turn up goes to one piece. */
#define DEAL_TURN_SHARE 0.4
#define SELECTED_LIFT 5.0
#define DRAGGED_LIFT 14.0
/* For each unit that a piece is lifted, it seems this much larger and its shadow smaller. */
#define PERSPECTIVE 0.0045
/* No arrow strays further than this from the points that it joins. */
#define ARROW_REACH 56.0

static void
mark_takers(FanqiScene *scene)
{
  gboolean restricted =
      fanqi_variant_has_option(scene->variant, FANQI_OPTION_WEAKFLAG | FANQI_OPTION_ENGINEERS);

  for (int point = 0; point < fanqi_variant_get_n_points(scene->variant); point++) {
    FanqiPiece piece = scene->pieces[point];
    FanqiColor color = fanqi_piece_get_color(piece);
    guint64 bit = G_GUINT64_CONSTANT(1) << point;

    if (color == FANQI_COLOR_NONE)
      continue;
    if (fanqi_count_living(scene->state, fanqi_color_get_other(color), FANQI_ROLE_MINE) == 0)
      scene->flag_takers |= restricted && fanqi_state_may_take_flag(scene->state, piece) ? bit : 0;
    else if (piece == fanqi_state_get_mine_taker(scene->state, color) ||
             fanqi_piece_get_role(piece) == FANQI_ROLE_BOMB)
      scene->mine_takers |= bit;
  }
}

FanqiScene
fanqi_scene_for(FanqiState *state)
{
  const FanqiReport *report = fanqi_state_get_report(state);
  FanqiScene scene = { .variant = fanqi_state_get_variant(state), .state = state, .selected = -1 };

  for (int point = 0; point < fanqi_variant_get_n_points(scene.variant); point++)
    scene.pieces[point] = fanqi_state_get_piece(state, point);
  if (report && report->action.kind != FANQI_ACTION_DONE) {
    scene.last_action = report->action;
    scene.last_action_missed = report->miss != FANQI_MISS_NONE;
  }
  if (fanqi_variant_has_rule(scene.variant, FANQI_RULE_FLAG_DECIDES) &&
      fanqi_state_get_result(state) == FANQI_RESULT_PLAYING)
    mark_takers(&scene);
  return scene;
}

guint64
fanqi_scene_get_targets(const FanqiScene *self, int origin)
{
  return fanqi_state_check_mover(self->state, origin) == FANQI_REFUSAL_NONE
             ? fanqi_state_get_targets(self->state, origin)
             : fanqi_state_get_reach(self->state, origin);
}

static void
put_faint_marker(FanqiCanvas *canvas, FanqiMarker marker, int point, double opacity)
{
  canvas->put(canvas, FANQI_MARKER_SPRITE(marker), fanqi_geometry_locate(&canvas->geometry, point),
              (FanqiVector){ 1, 1 }, opacity);
}

static void
put_marker(FanqiCanvas *canvas, FanqiMarker marker, int point)
{
  put_faint_marker(canvas, marker, point, 1);
}

static void
put_markers(FanqiCanvas *canvas, FanqiMarker marker, guint64 points)
{
  for (int point = 0; point < fanqi_variant_get_n_points(canvas->geometry.variant); point++)
    if (points >> point & 1)
      put_marker(canvas, marker, point);
}

static void
put_piece(FanqiCanvas *canvas, const FanqiPose *pose)
{
  FanqiVector half = fanqi_art_get_half_piece(&canvas->art);
  /* A tile turns over about its long side. */
  FanqiVector turn =
      half.x > half.y ? (FanqiVector){ 1, pose->width } : (FanqiVector){ pose->width, 1 };
  double size = pose->size * (1 + PERSPECTIVE * pose->lift);
  double shadow = pose->size * (1 - PERSPECTIVE * pose->lift);

  if (pose->opacity <= 0)
    return;
  if (pose->opacity == 1)
    canvas->put(canvas, FANQI_MARKER_SPRITE(FANQI_MARKER_SHADOW), pose->place,
                (FanqiVector){ shadow * turn.x, shadow * turn.y }, 1);
  canvas->put(canvas, pose->piece, (FanqiVector){ pose->place.x, pose->place.y - pose->lift },
              (FanqiVector){ size * turn.x, size * turn.y }, pose->opacity);
}

/* Finish with end_painting(). The origin is on @point. */
static cairo_t *
begin_painting_on(FanqiCanvas *canvas, int point, FanqiVector half)
{
  FanqiVector centre = fanqi_geometry_locate(&canvas->geometry, point);
  cairo_t *cr =
      canvas->begin_painting(canvas, (FanqiVector){ centre.x - half.x, centre.y - half.y },
                             (FanqiVector){ centre.x + half.x, centre.y + half.y });

  cairo_save(cr);
  cairo_translate(cr, centre.x, centre.y);
  return cr;
}

static void
end_painting(cairo_t *cr)
{
  cairo_restore(cr);
  cairo_destroy(cr);
}

static void
put_last_action(FanqiCanvas *canvas, const FanqiScene *scene)
{
  const FanqiAction *action = &scene->last_action;

  if (action->kind == FANQI_ACTION_PASS)
    return;
  put_markers(canvas, FANQI_MARKER_LAST_ORIGIN, scene->chain_origins);
  if (scene->last_action_missed && scene->pieces[action->origin] != FANQI_EMPTY)
    put_marker(canvas, FANQI_MARKER_LAST_TARGET, action->origin);
  else if (action->origin != action->target)
    put_marker(canvas, FANQI_MARKER_LAST_ORIGIN, action->origin);
  put_marker(canvas, FANQI_MARKER_LAST_TARGET, action->target);
}

static void
put_badges(FanqiCanvas *canvas, const FanqiScene *scene, FanqiMarker marker, guint64 points)
{
  for (int point = 0; point < fanqi_variant_get_n_points(scene->variant); point++)
    if (points >> point & 1 && scene->pieces[point] != FANQI_EMPTY &&
        !fanqi_motion_covers(&scene->motion, point))
      put_marker(canvas, marker, point);
}

/* The pieces turn in a wave across the board, and shrink, since they were never in play. */
static void
turn_up_dealt_piece(FanqiPose *pose, const FanqiScene *scene, int point)
{
  double delay = (1 - DEAL_TURN_SHARE) * point / fanqi_variant_get_n_points(scene->variant);
  double turned = CLAMP((scene->marks.deal_turned - delay) / DEAL_TURN_SHARE, 0, 1);

  pose->width = MAX(fabs(cos(turned * G_PI)), 0.01);
  pose->size = 1 - (1 - DEALT_SIZE) * turned;
  if (turned >= 0.5)
    pose->piece = scene->marks.deal[point];
}

static void
put_resting_piece(FanqiCanvas *canvas, const FanqiScene *scene, int point)
{
  FanqiPose pose =
      fanqi_pose_at_rest(scene->pieces[point], fanqi_geometry_locate(&canvas->geometry, point));

  if (pose.piece == FANQI_EMPTY || fanqi_motion_covers(&scene->motion, point))
    return;
  if (pose.piece == FANQI_FACE_DOWN && scene->marks.deal[point] != FANQI_EMPTY)
    turn_up_dealt_piece(&pose, scene, point);
  else if (point == scene->selected && scene->dragging)
    pose.opacity = 0.3;
  else if (point == scene->selected)
    pose.lift = SELECTED_LIFT;
  put_piece(canvas, &pose);
}

static void
put_targets(FanqiCanvas *canvas, const FanqiScene *scene)
{
  guint64 targets = fanqi_scene_get_targets(scene, scene->selected);

  for (int point = 0; point < fanqi_variant_get_n_points(scene->variant); point++) {
    FanqiAction step = { FANQI_ACTION_STEP, scene->selected, point };
    FanqiAction attack = { FANQI_ACTION_ATTACK, scene->selected, point };

    if (!(targets >> point & 1)) {
      if (fanqi_state_check(scene->state, &step) == FANQI_REFUSAL_CHASE)
        put_marker(canvas, FANQI_MARKER_BARRED, point);
    } else if (scene->pieces[point] == FANQI_EMPTY) {
      put_marker(canvas, FANQI_MARKER_STEP, point);
    } else if (scene->pieces[point] == FANQI_FACE_DOWN) {
      put_marker(canvas, FANQI_MARKER_BLIND, point);
    } else if (fanqi_state_get_attack_clash(scene->state, &attack, FANQI_EMPTY) ==
               FANQI_CLASH_CAPTURE) {
      put_marker(canvas, FANQI_MARKER_CAPTURE, point);
    } else {
      put_marker(canvas, FANQI_MARKER_TRADE, point);
    }
  }
}

static void
put_arrow(FanqiCanvas *canvas, FanqiState *state, const FanqiAction *action, double weight)
{
  FanqiPath path = fanqi_path_for(state, action);
  FanqiRoute route = fanqi_route_for(&canvas->geometry, &path);
  FanqiVector low = route.places[0], high = low;
  cairo_t *cr;

  for (int i = 1; i < route.n_places; i++) {
    low = (FanqiVector){ MIN(low.x, route.places[i].x), MIN(low.y, route.places[i].y) };
    high = (FanqiVector){ MAX(high.x, route.places[i].x), MAX(high.y, route.places[i].y) };
  }
  cr = canvas->begin_painting(canvas, (FanqiVector){ low.x - ARROW_REACH, low.y - ARROW_REACH },
                              (FanqiVector){ high.x + ARROW_REACH, high.y + ARROW_REACH });
  cairo_save(cr);
  fanqi_art_paint_arrow(cr, &canvas->art, &route, weight);
  end_painting(cr);
}

static void
put_suggestions(FanqiCanvas *canvas, const FanqiScene *scene)
{
  static const double weights[FANQI_MAX_ARROWS] = { 1, 0.55, 0.35, 0.25, 0.2 };
  const FanqiAction *hint = &scene->marks.hint;

  if (scene->selected >= 0)
    put_targets(canvas, scene);
  for (int i = FANQI_MAX_ARROWS - 1; i >= 0; i--) {
    const FanqiAction *action = &scene->marks.arrows[i];

    if (action->kind == FANQI_ACTION_FLIP)
      put_faint_marker(canvas, FANQI_MARKER_FLIP, action->origin, weights[i]);
    else if (action->origin != action->target)
      put_arrow(canvas, scene->state, action, weights[i]);
  }
  if (hint->kind == FANQI_ACTION_DONE && fanqi_state_is_mid_turn(scene->state))
    put_marker(canvas, FANQI_MARKER_HIGHLIGHT, fanqi_state_get_chain(scene->state));
  else if (hint->kind != FANQI_ACTION_PASS)
    put_marker(canvas, FANQI_MARKER_HIGHLIGHT, hint->origin);
  if (hint->origin != hint->target)
    put_arrow(canvas, scene->state, hint, 1);
}

static void
put_tag(FanqiCanvas *canvas, const FanqiScene *scene, int point)
{
  FanqiPiece piece = scene->pieces[point];
  cairo_t *cr = begin_painting_on(
      canvas, point,
      fanqi_sprite_id_get_half_size(&canvas->art, FANQI_MARKER_SPRITE(FANQI_MARKER_HIGHLIGHT)));

  /* A face must stay readable, and a back need not. */
  if (piece != FANQI_EMPTY && piece != FANQI_FACE_DOWN)
    cairo_translate(cr, 0, fanqi_art_get_half_piece(&canvas->art).y);
  fanqi_art_paint_tag(cr, &canvas->art, scene->marks.tags[point],
                      scene->marks.strong_tags >> point & 1);
  end_painting(cr);
}

void
fanqi_scene_paint_still(const FanqiScene *self, FanqiCanvas *canvas)
{
  int n_points = fanqi_variant_get_n_points(self->variant);
  gboolean has_settled = !fanqi_motion_is_turn(&self->motion);
  /* The marks of a chain's next link would give a blind attack's outcome away. */
  gboolean shows_selection =
      self->selected >= 0 && (has_settled || fanqi_motion_has_set_off(&self->motion));

  if (self->hidden)
    return;

  /* Marks are about the position that a turn leads to, so they wait for it. */
  if (has_settled)
    put_last_action(canvas, self);
  if (shows_selection)
    put_marker(canvas, FANQI_MARKER_SELECTED, self->selected);
  canvas->end_layer(canvas);

  for (int point = 0; point < n_points; point++) {
    put_resting_piece(canvas, self, point);
    canvas->end_layer(canvas);
  }

  /* A tile covers most of its camp, where a round piece does not. */
  if (canvas->art.game == FANQI_GAME_JUNQI)
    put_badges(canvas, self, FANQI_MARKER_IN_CAMP, fanqi_variant_get_camps(self->variant));
  put_badges(canvas, self, FANQI_MARKER_MINE_TAKER, self->mine_takers);
  put_badges(canvas, self, FANQI_MARKER_FLAG_TAKER, self->flag_takers);
  canvas->end_layer(canvas);

  if (has_settled) {
    if (self->last_action_missed)
      put_marker(canvas, FANQI_MARKER_MISS, self->last_action.target);
    put_markers(canvas, FANQI_MARKER_HIGHLIGHT, self->marks.highlights);
    if (self->state)
      put_suggestions(canvas, self);
    put_markers(canvas, FANQI_MARKER_THREAT, self->marks.threats);
    for (int point = 0; point < n_points; point++)
      if (self->marks.tags[point][0])
        put_tag(canvas, self, point);
  } else if (shows_selection) {
    put_targets(canvas, self);
  }
  canvas->end_layer(canvas);
}

void
fanqi_scene_paint_moving(const FanqiScene *self, FanqiCanvas *canvas)
{
  FanqiPose poses[FANQI_MAX_POSES];
  int count = fanqi_motion_get_poses(&self->motion, &canvas->geometry, poses);
  double progress = fanqi_motion_get_clash_progress(&self->motion);

  if (self->hidden)
    return;

  for (int i = 0; i < count; i++)
    put_piece(canvas, &poses[i]);
  if (progress > 0) {
    /* Smaller among the closer pieces of the large boards. */
    double size = canvas->art.game == FANQI_GAME_POCKET ? 1 : 0.88;
    double reach = size * fanqi_art_get_clash_reach(self->motion.clash, progress);
    cairo_t *cr = begin_painting_on(canvas, self->motion.target, (FanqiVector){ reach, reach });

    cairo_scale(cr, size, size);
    fanqi_art_paint_clash(cr, self->motion.clash, progress);
    end_painting(cr);
  }
  if (self->dragging) {
    FanqiPose pose = fanqi_pose_at_rest(self->pieces[self->selected], self->drag_place);

    pose.lift = DRAGGED_LIFT;
    put_piece(canvas, &pose);
  }
  canvas->end_layer(canvas);
}

void
fanqi_scene_paint(const FanqiScene *self, cairo_t *cr, const FanqiGeometry *geometry,
                  const FanqiLook *look)
{
  FanqiCairoCanvas direct = fanqi_cairo_canvas_for(cr, geometry, look);

  cairo_save(cr);
  cairo_scale(cr, geometry->scale, geometry->scale);
  fanqi_art_paint_board(cr, geometry, look);
  fanqi_scene_paint_still(self, &direct.canvas);
  fanqi_scene_paint_moving(self, &direct.canvas);
  cairo_restore(cr);
}
