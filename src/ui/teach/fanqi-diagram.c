/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-diagram.h"

#include "fanqi-brush.h"
#include "fanqi-picture.h"
#include "fanqi-point-label.h"

#define BOARD_SIDE 304
#define CORNER_RADIUS 9

static FanqiAction
parse_action(const char *text)
{
  FanqiAction action = { FANQI_ACTION_PASS };

  g_warn_if_fail(!text || fanqi_action_parse(text, &action, NULL));
  return action;
}

/* A flip is written as the name of its point. */
static int
parse_point(const char *name)
{
  return parse_action(name).origin;
}

static FanqiScene
make_scene(const FanqiDiagram *diagram)
{
  FanqiScene scene = {
    .last_action = parse_action(diagram->last_action),
    .hint = parse_action(diagram->hint),
    .threats = diagram->threat ? 1U << parse_point(diagram->threat) : 0,
    .selected = diagram->selected ? parse_point(diagram->selected) : -1,
  };

  g_warn_if_fail(fanqi_position_parse(diagram->position, &scene.position, NULL));
  return scene;
}

static graphene_point_t
locate(const FanqiGeometry *geometry, int point)
{
  return fanqi_geometry_to_pixels(geometry, fanqi_geometry_place_of_point(point));
}

/* In the pixels of a whole board. */
static graphene_rect_t
get_frame(const FanqiDiagram *diagram, FanqiGeometry *geometry)
{
  graphene_point_t from, to;
  float cell;

  *geometry = fanqi_geometry_fit(BOARD_SIDE, BOARD_SIDE);
  if (!diagram->top_left)
    return GRAPHENE_RECT_INIT(0, 0, BOARD_SIDE, BOARD_SIDE);

  cell = (float)geometry->cell;
  from = locate(geometry, parse_point(diagram->top_left));
  to = locate(geometry, parse_point(diagram->bottom_right));
  return GRAPHENE_RECT_INIT(from.x - cell / 2, from.y - cell / 2, to.x - from.x + cell,
                            to.y - from.y + cell);
}

static void
paint(cairo_t *cr, const FanqiLook *look, int scale, gconstpointer diagram)
{
  FanqiGeometry geometry;
  graphene_rect_t frame = get_frame(diagram, &geometry);
  FanqiScene scene = make_scene(diagram);
  g_autoptr(FanqiSprites) sprites =
      fanqi_sprites_new(&geometry, scale, look, FANQI_SPRITE_FOR_CAIRO);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  GskRenderNode *node;

  fanqi_scene_snapshot(&scene, snapshot, &geometry, sprites);
  node = gtk_snapshot_free_to_node(snapshot);

  fanqi_brush_rounded_box(cr, 0, 0, frame.size.width, frame.size.height, CORNER_RADIUS);
  cairo_clip(cr);
  cairo_translate(cr, -frame.origin.x, -frame.origin.y);
  gsk_render_node_draw(node, cr);
  gsk_render_node_unref(node);
}

static char *
describe_points(const FanqiDiagram *diagram)
{
  FanqiGeometry geometry;
  graphene_rect_t frame = get_frame(diagram, &geometry);
  FanqiScene scene = make_scene(diagram);
  GString *text = g_string_new(NULL);

  for (int point = 0; point < FANQI_N_POINTS; point++) {
    graphene_point_t centre = locate(&geometry, point);
    g_autofree char *label = fanqi_point_label(&scene, point);

    if (graphene_rect_contains_point(&frame, &centre))
      g_string_append_printf(text, "%s\n", label);
  }
  return g_strchomp(g_string_free(text, FALSE));
}

GtkWidget *
fanqi_diagram_new(GSettings *settings, const FanqiDiagram *diagram, const char *description)
{
  FanqiGeometry geometry;
  graphene_rect_t frame = get_frame(diagram, &geometry);
  g_autofree char *points = description ? NULL : describe_points(diagram);

  return fanqi_picture_new(settings, (int)frame.size.width, (int)frame.size.height, paint, diagram,
                           description ? description : points);
}
