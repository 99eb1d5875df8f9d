/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-board-picture.h"

#include "fanqi-brush.h"
#include "fanqi-point-label.h"
#include "fanqi-widgets.h"

#include <math.h>

#define USUAL_PIECE_SIZE 38
#define CORNER_RADIUS 9
/* A part of the board shows this many units beyond its cells, for the markers at its edge. */
#define BLEED 5.0

enum {
  PROP_TOP_LEFT = 1,
  PROP_BOTTOM_RIGHT,
  PROP_SELECTED,
  PROP_LAST_ACTION,
  PROP_HINT,
  PROP_THREATS,
  PROP_HIGHLIGHTS,
  PROP_DESCRIPTION,
  PROP_THEME,
  N_TEXTS,
  PROP_STATE = N_TEXTS,
  PROP_POSITION,
  PROP_PIECE_SIZE,
  N_PROPERTIES,
};

struct _FanqiBoardPicture {
  FanqiPainting parent_instance;

  FanqiState *state;
  char *texts[N_TEXTS];
  int piece_size;
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE(FanqiBoardPicture, fanqi_board_picture, FANQI_TYPE_PAINTING)

/* Properties come in any order, so a text that does not suit the state only marks nothing. */
static FanqiAction
parse_action(FanqiBoardPicture *self, const char *text)
{
  FanqiAction action;

  if (text && fanqi_variant_parse_action(fanqi_state_get_variant(self->state), text, &action, NULL))
    return action;
  return (FanqiAction){ FANQI_ACTION_PASS };
}

/* A flip is written as the name of its point. */
static int
parse_point(FanqiBoardPicture *self, const char *name)
{
  FanqiAction flip = parse_action(self, name);

  return flip.kind == FANQI_ACTION_FLIP ? flip.origin : -1;
}

static guint64
parse_points(FanqiBoardPicture *self, const char *text)
{
  g_auto(GStrv) names = g_strsplit(text ? text : "", " ", -1);
  guint64 points = 0;

  for (char **name = names; *name; name++) {
    int point = parse_point(self, *name);

    if (point >= 0)
      points |= G_GUINT64_CONSTANT(1) << point;
  }
  return points;
}

static FanqiScene
make_scene(FanqiBoardPicture *self)
{
  FanqiScene scene = fanqi_scene_for(self->state);
  FanqiAction last_action = parse_action(self, self->texts[PROP_LAST_ACTION]);

  if (last_action.kind != FANQI_ACTION_PASS)
    scene.last_action = last_action;
  scene.selected = parse_point(self, self->texts[PROP_SELECTED]);
  scene.marks.hint = parse_action(self, self->texts[PROP_HINT]);
  scene.marks.threats = parse_points(self, self->texts[PROP_THREATS]);
  scene.marks.highlights = parse_points(self, self->texts[PROP_HIGHLIGHTS]);
  return scene;
}

static FanqiGeometry
get_geometry(FanqiBoardPicture *self, double scale)
{
  return fanqi_geometry_make(fanqi_state_get_variant(self->state), FALSE, scale);
}

/* The part that is shown, in units. */
static graphene_rect_t
get_frame(FanqiBoardPicture *self)
{
  FanqiGeometry geometry = get_geometry(self, 1);
  FanqiVector cell = fanqi_geometry_get_cell(&geometry), from, to;
  int first = parse_point(self, self->texts[PROP_TOP_LEFT]);
  int last = parse_point(self, self->texts[PROP_BOTTOM_RIGHT]);
  double bleed = fanqi_variant_get_game(geometry.variant) == FANQI_GAME_POCKET ? 0 : BLEED;

  if (first < 0 || last < 0)
    return GRAPHENE_RECT_INIT(0, 0, geometry.width, geometry.height);

  from = fanqi_geometry_locate(&geometry, first);
  to = fanqi_geometry_locate(&geometry, last);
  return GRAPHENE_RECT_INIT(from.x - cell.x / 2 - bleed, from.y - cell.y / 2 - bleed,
                            to.x - from.x + cell.x + 2 * bleed, to.y - from.y + cell.y + 2 * bleed);
}

static void
fanqi_board_picture_paint(FanqiPainting *painting, cairo_t *cr, const FanqiLook *look, int width,
                          int height)
{
  FanqiBoardPicture *self = FANQI_BOARD_PICTURE(painting);
  graphene_rect_t frame = get_frame(self);
  double scale = MIN((double)width / frame.size.width, (double)height / frame.size.height);
  double shown_width = round(frame.size.width * scale);
  double shown_height = round(frame.size.height * scale);
  FanqiGeometry geometry = get_geometry(self, scale);
  FanqiScene scene = make_scene(self);
  FanqiLook own_look = *look;

  /* The frame of a part would cut through them. */
  own_look.no_coordinates = self->texts[PROP_TOP_LEFT] != NULL;
  if (self->texts[PROP_THEME])
    own_look.theme = fanqi_board_theme_find(self->texts[PROP_THEME]);

  /* Pieces that the frame would only graze are left out. */
  for (int point = 0; point < fanqi_variant_get_n_points(scene.variant); point++) {
    FanqiVector centre = fanqi_geometry_locate(&geometry, point);

    if (!graphene_rect_contains_point(&frame, &GRAPHENE_POINT_INIT(centre.x, centre.y)))
      scene.pieces[point] = FANQI_EMPTY;
  }

  cairo_translate(cr, floor((width - shown_width) / 2), floor((height - shown_height) / 2));
  fanqi_brush_rounded_box(cr, 0, 0, shown_width, shown_height,
                          MIN(CORNER_RADIUS, 2 * CORNER_RADIUS * scale));
  cairo_clip(cr);
  cairo_translate(cr, -round(frame.origin.x * scale), -round(frame.origin.y * scale));
  fanqi_scene_paint(&scene, cr, &geometry, &own_look);
}

static char *
fanqi_board_picture_describe(FanqiPainting *painting)
{
  FanqiBoardPicture *self = FANQI_BOARD_PICTURE(painting);
  FanqiGeometry geometry = get_geometry(self, 1);
  graphene_rect_t frame = get_frame(self);
  FanqiScene scene = make_scene(self);
  GString *text;

  if (self->texts[PROP_DESCRIPTION])
    return g_strdup(self->texts[PROP_DESCRIPTION]);

  text = g_string_new(NULL);
  for (int point = 0; point < fanqi_variant_get_n_points(scene.variant); point++) {
    FanqiVector centre = fanqi_geometry_locate(&geometry, point);
    g_autofree char *label = fanqi_point_label(&scene, point);

    if (graphene_rect_contains_point(&frame, &GRAPHENE_POINT_INIT(centre.x, centre.y)))
      g_string_append_printf(text, "%s\n", label);
  }
  return g_strchomp(g_string_free(text, FALSE));
}

static GtkSizeRequestMode
fanqi_board_picture_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
fanqi_board_picture_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                            int *minimum, int *natural, int *minimum_baseline,
                            int *natural_baseline)
{
  FanqiBoardPicture *self = FANQI_BOARD_PICTURE(widget);
  graphene_size_t size = get_frame(self).size;
  double scale = self->piece_size / (2 * FANQI_ART_PIECE_RADIUS);

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *natural = (int)ceil(size.width * scale);
    *minimum = *natural / 2;
  } else {
    /* A page that scrolls gives its children only their least height. */
    if (for_size >= 0)
      scale = MIN(scale, (double)for_size / size.width);
    *natural = (int)ceil(size.height * scale);
    *minimum = for_size >= 0 ? *natural : *natural / 2;
  }
}

static void
fanqi_board_picture_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiBoardPicture *self = FANQI_BOARD_PICTURE(object);

  if (id < N_TEXTS)
    g_value_set_string(value, self->texts[id]);
  else if (id == PROP_STATE)
    g_value_set_boxed(value, self->state);
  else
    g_value_set_int(value, self->piece_size);
}

static void
set_position(FanqiBoardPicture *self, const char *position)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiState) state = position ? fanqi_state_parse(position, &error) : NULL;

  if (error)
    g_critical("%s: %s", position, error->message);
  g_object_set(self, "state", state, NULL);
}

static void
fanqi_board_picture_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiBoardPicture *self = FANQI_BOARD_PICTURE(object);

  if (id < N_TEXTS && g_strcmp0(g_value_get_string(value), self->texts[id]) != 0) {
    g_free(self->texts[id]);
    self->texts[id] = g_value_dup_string(value);
  } else if (id == PROP_STATE && g_value_get_boxed(value) != self->state) {
    fanqi_state_unref(self->state);
    self->state = g_value_get_boxed(value) ? g_value_dup_boxed(value)
                                           : fanqi_state_new(fanqi_variant_get_default());
  } else if (id == PROP_PIECE_SIZE && g_value_get_int(value) != self->piece_size) {
    self->piece_size = g_value_get_int(value);
  } else {
    if (id == PROP_POSITION)
      set_position(self, g_value_get_string(value));
    return;
  }

  fanqi_painting_update(FANQI_PAINTING(self));
  gtk_widget_queue_resize(GTK_WIDGET(self));
  g_object_notify_by_pspec(object, pspec);
}

static void
fanqi_board_picture_finalize(GObject *object)
{
  FanqiBoardPicture *self = FANQI_BOARD_PICTURE(object);

  fanqi_state_unref(self->state);
  for (int i = 0; i < N_TEXTS; i++)
    g_free(self->texts[i]);

  G_OBJECT_CLASS(fanqi_board_picture_parent_class)->finalize(object);
}

static void
fanqi_board_picture_class_init(FanqiBoardPictureClass *klass)
{
  static const char *const text_names[N_TEXTS] = {
    [PROP_TOP_LEFT] = "top-left",
    [PROP_BOTTOM_RIGHT] = "bottom-right",
    [PROP_SELECTED] = "selected",
    [PROP_LAST_ACTION] = "last-action",
    [PROP_HINT] = "hint",
    [PROP_THREATS] = "threats",
    [PROP_HIGHLIGHTS] = "highlights",
    [PROP_DESCRIPTION] = "description",
    [PROP_THEME] = "theme",
  };
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = fanqi_board_picture_get_property;
  object_class->set_property = fanqi_board_picture_set_property;
  object_class->finalize = fanqi_board_picture_finalize;
  GTK_WIDGET_CLASS(klass)->get_request_mode = fanqi_board_picture_get_request_mode;
  GTK_WIDGET_CLASS(klass)->measure = fanqi_board_picture_measure;
  FANQI_PAINTING_CLASS(klass)->paint = fanqi_board_picture_paint;
  FANQI_PAINTING_CLASS(klass)->describe = fanqi_board_picture_describe;

  for (int id = 1; id < N_TEXTS; id++)
    properties[id] = g_param_spec_string(text_names[id], NULL, NULL, NULL, FANQI_PARAM_READWRITE);
  properties[PROP_STATE] =
      g_param_spec_boxed("state", NULL, NULL, FANQI_TYPE_STATE, FANQI_PARAM_READWRITE);
  properties[PROP_POSITION] =
      g_param_spec_string("position", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_PIECE_SIZE] = g_param_spec_int("piece-size", NULL, NULL, 1, G_MAXINT16,
                                                 USUAL_PIECE_SIZE, FANQI_PARAM_READWRITE);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);
}

static void
fanqi_board_picture_init(FanqiBoardPicture *self)
{
  self->state = fanqi_state_new(fanqi_variant_get_default());
  self->piece_size = USUAL_PIECE_SIZE;
}
