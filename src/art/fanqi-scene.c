/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-scene.h"

#define SELECTED_LIFT 0.05F
#define DRAGGED_LIFT 0.14F
#define REACH_CELLS 6.5F

typedef struct {
  GtkSnapshot *snapshot;
  const FanqiGeometry *geometry;
  FanqiSprites *sprites;
} Canvas;

static graphene_rect_t
get_box(const Canvas *canvas, graphene_point_t place, float width, float height)
{
  graphene_point_t centre = fanqi_geometry_to_pixels(canvas->geometry, place);
  float cell = (float)canvas->geometry->cell;

  return GRAPHENE_RECT_INIT(centre.x - width * cell / 2, centre.y - height * cell / 2, width * cell,
                            height * cell);
}

static void
put_sprite(const Canvas *canvas, GskRenderNode *sprite, graphene_point_t place, float width,
           float height)
{
  graphene_rect_t box = get_box(canvas, place, width, height);

  fanqi_sprite_place(sprite, canvas->snapshot, &box);
}

static void
put_marker(const Canvas *canvas, FanqiMarker marker, int point)
{
  put_sprite(canvas, fanqi_sprites_get_marker(canvas->sprites, marker),
             fanqi_geometry_place_of_point(point), 1, 1);
}

static void
put_markers(const Canvas *canvas, FanqiMarker marker, guint32 points)
{
  for (int point = 0; point < FANQI_N_POINTS; point++)
    if (points >> point & 1)
      put_marker(canvas, marker, point);
}

static void
put_piece(const Canvas *canvas, const FanqiPose *pose)
{
  graphene_point_t raised = { pose->place.x, pose->place.y - pose->lift };
  float size = pose->size * (1 + 0.45F * pose->lift);
  float shadow = pose->size * (1 - 0.4F * pose->lift);

  if (pose->opacity < 1)
    gtk_snapshot_push_opacity(canvas->snapshot, pose->opacity);
  put_sprite(canvas, fanqi_sprites_get_marker(canvas->sprites, FANQI_MARKER_SHADOW), pose->place,
             shadow * pose->width, shadow);
  put_sprite(canvas, fanqi_sprites_get_piece(canvas->sprites, pose->piece), raised,
             size * pose->width, size);
  if (pose->opacity < 1)
    gtk_snapshot_pop(canvas->snapshot);
}

/* For art that differs each time, and so is not worth keeping. */
static cairo_t *
begin_painting(const Canvas *canvas, int point, float cells)
{
  graphene_rect_t box = get_box(canvas, fanqi_geometry_place_of_point(point), cells, cells);
  cairo_t *cr = gtk_snapshot_append_cairo(canvas->snapshot, &box);
  double scale = canvas->geometry->cell / FANQI_ART_CELL;

  cairo_translate(cr, box.origin.x + box.size.width / 2, box.origin.y + box.size.height / 2);
  cairo_scale(cr, scale, scale);
  return cr;
}

static void
put_last_action(const Canvas *canvas, const FanqiAction *action)
{
  if (action->kind == FANQI_ACTION_PASS)
    return;
  if (action->origin != action->target)
    put_marker(canvas, FANQI_MARKER_LAST_ORIGIN, action->origin);
  put_marker(canvas, FANQI_MARKER_LAST_TARGET, action->target);
}

static void
put_resting_piece(const Canvas *canvas, const FanqiScene *scene, int point)
{
  FanqiPose pose = fanqi_pose_at_rest(fanqi_position_get_piece(&scene->position, point),
                                      fanqi_geometry_place_of_point(point));

  if (pose.piece == FANQI_EMPTY || fanqi_motion_covers(&scene->motion, point))
    return;
  if (point == scene->selected && scene->dragging)
    pose.opacity = 0.3F;
  else if (point == scene->selected)
    pose.lift = SELECTED_LIFT;
  put_piece(canvas, &pose);
}

static void
put_targets(const Canvas *canvas, const FanqiScene *scene)
{
  static const FanqiMarker markers[] = {
    [FANQI_CLASH_NONE] = FANQI_MARKER_STEP,
    [FANQI_CLASH_CAPTURE] = FANQI_MARKER_CAPTURE,
    [FANQI_CLASH_TRADE] = FANQI_MARKER_TRADE,
    [FANQI_CLASH_BOMB] = FANQI_MARKER_TRADE,
  };
  FanqiAction actions[FANQI_MAX_ACTIONS];
  int count = fanqi_position_fill_actions(&scene->position, actions);
  FanqiPiece mover = fanqi_position_get_piece(&scene->position, scene->selected);

  for (int i = 0; i < count; i++) {
    FanqiPiece victim = fanqi_position_get_piece(&scene->position, actions[i].target);

    if (actions[i].origin == scene->selected && actions[i].kind != FANQI_ACTION_PASS)
      put_marker(canvas, markers[fanqi_piece_clash(mover, victim)], actions[i].target);
  }
}

static void
put_hint(const Canvas *canvas, const FanqiAction *hint)
{
  graphene_point_t from = fanqi_geometry_place_of_point(hint->origin);
  graphene_point_t to = fanqi_geometry_place_of_point(hint->target);
  cairo_t *cr;

  if (hint->kind == FANQI_ACTION_PASS)
    return;
  put_marker(canvas, FANQI_MARKER_BEACON, hint->origin);
  if (hint->kind == FANQI_ACTION_FLIP)
    return;

  cr = begin_painting(canvas, hint->origin, 2);
  fanqi_art_paint_arrow(cr, to.x - from.x, to.y - from.y, fanqi_sprites_get_look(canvas->sprites));
  cairo_destroy(cr);
}

static void
put_motion(const Canvas *canvas, const FanqiMotion *motion)
{
  FanqiPose poses[FANQI_MAX_POSES];
  int count = fanqi_motion_get_poses(motion, poses);
  double progress = fanqi_motion_get_clash_progress(motion);

  for (int i = 0; i < count; i++)
    put_piece(canvas, &poses[i]);

  if (progress > 0) {
    cairo_t *cr = begin_painting(canvas, motion->target, 1.9F);

    fanqi_art_paint_clash(cr, motion->clash, progress);
    cairo_destroy(cr);
  }
}

static void
put_advice(const Canvas *canvas, const FanqiScene *scene)
{
  put_markers(canvas, FANQI_MARKER_BEACON, scene->beacons);
  if (scene->selected >= 0)
    put_targets(canvas, scene);
  put_hint(canvas, &scene->hint);
}

static void
put_dragged_piece(const Canvas *canvas, const FanqiScene *scene)
{
  FanqiPose pose = fanqi_pose_at_rest(fanqi_position_get_piece(&scene->position, scene->selected),
                                      scene->drag_place);

  pose.lift = DRAGGED_LIFT;
  put_piece(canvas, &pose);
}

/* Were an effect to widen the scene's bounds, GTK would add a clip and repaint the whole window. */
static void
reserve_room(const Canvas *canvas)
{
  graphene_rect_t room = get_box(canvas, GRAPHENE_POINT_INIT(2, 2), REACH_CELLS, REACH_CELLS);

  gtk_snapshot_append_color(canvas->snapshot, &(GdkRGBA){ 0 }, &room);
}

/* GTK repaints where two frames differ, and pairs their nodes by order. So each layer is one node,
 * even when it is empty. */
static void
end_layer(Canvas *canvas, GtkSnapshot *snapshot)
{
  g_autoptr(GskRenderNode) contents = gtk_snapshot_free_to_node(canvas->snapshot);
  g_autoptr(GskRenderNode) layer = gsk_container_node_new(&contents, contents != NULL);

  gtk_snapshot_append_node(snapshot, layer);
  canvas->snapshot = gtk_snapshot_new();
}

void
fanqi_scene_snapshot(const FanqiScene *self, GtkSnapshot *snapshot, const FanqiGeometry *geometry,
                     FanqiSprites *sprites)
{
  Canvas canvas = { NULL, geometry, sprites };

  fanqi_sprite_place(fanqi_sprites_get_board(sprites), snapshot,
                     &GRAPHENE_RECT_INIT(geometry->x, geometry->y, geometry->side, geometry->side));
  if (self->hidden)
    return;

  canvas.snapshot = gtk_snapshot_new();
  reserve_room(&canvas);
  put_last_action(&canvas, &self->last_action);
  if (self->selected >= 0)
    put_marker(&canvas, FANQI_MARKER_SELECTED, self->selected);
  end_layer(&canvas, snapshot);

  for (int point = 0; point < FANQI_N_POINTS; point++) {
    put_resting_piece(&canvas, self, point);
    end_layer(&canvas, snapshot);
  }
  put_advice(&canvas, self);
  end_layer(&canvas, snapshot);

  put_motion(&canvas, &self->motion);
  if (self->motion.kind == FANQI_MOTION_NONE || self->motion.kind == FANQI_MOTION_SHAKE)
    put_markers(&canvas, FANQI_MARKER_THREAT, self->threats);
  if (self->dragging)
    put_dragged_piece(&canvas, self);
  end_layer(&canvas, snapshot);
  g_object_unref(canvas.snapshot);
}
