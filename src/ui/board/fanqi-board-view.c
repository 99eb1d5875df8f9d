/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-board-view-private.h"

#include "fanqi-current-look.h"
#include "fanqi-toast.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define NATURAL_SIDE 620

G_DEFINE_FINAL_TYPE(FanqiBoardView, fanqi_board_view, GTK_TYPE_WIDGET)

enum {
  PROP_BOARD = 1,
  PROP_INTERACTIVE,
  PROP_PAUSED,
  PROP_PICKING,
  PROP_SPEED,
  PROP_ANIMATING,
  PROP_IN_CHAIN,
  PROP_VARIANT,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];

static int
get_turns(FanqiBoardView *self)
{
  return self->turns != 0 ? self->turns : self->stands;
}

void
fanqi_board_view_orient(FanqiBoardView *self, int width, int height)
{
  self->stands = fanqi_geometry_fit(self->scene.variant, 0, width, height).turned;
}

void
fanqi_board_view_fit(FanqiBoardView *self, int *width, int *height)
{
  FanqiGeometry geometry =
      fanqi_geometry_fit(self->scene.variant, get_turns(self), *width, *height);

  *width = geometry.width;
  *height = geometry.height;
}

/* Also gives the board's top left corner. */
static FanqiGeometry
get_geometry(FanqiBoardView *self, int *x, int *y)
{
  int width = gtk_widget_get_width(GTK_WIDGET(self));
  int height = gtk_widget_get_height(GTK_WIDGET(self));
  FanqiGeometry geometry = fanqi_geometry_fit(self->scene.variant, get_turns(self), width, height);

  *x = (width - geometry.width) / 2;
  *y = (height - geometry.height) / 2;
  return geometry;
}

static void
fanqi_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  FanqiBoardView *self = FANQI_BOARD_VIEW(widget);
  int density = gtk_widget_get_scale_factor(widget), x, y;
  FanqiGeometry geometry = get_geometry(self, &x, &y);

  if (self->sprites && !fanqi_sprite_cache_fit(self->sprites, &geometry, density))
    g_clear_pointer(&self->sprites, fanqi_sprite_cache_free);
  if (!self->sprites) {
    FanqiLook look = fanqi_look_get();

    self->sprites =
        fanqi_sprite_cache_new(&geometry, density, &look, fanqi_sprite_get_kind_for(widget));
  }

  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(x, y));
  fanqi_sprite_cache_snapshot(self->sprites, &self->scene, snapshot);
  gtk_snapshot_restore(snapshot);
  GTK_WIDGET_CLASS(fanqi_board_view_parent_class)->snapshot(widget, snapshot);
}

static void
fanqi_board_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  FanqiGeometry least = fanqi_geometry_least(FANQI_BOARD_VIEW(widget)->scene.variant);

  /* Either way, since the board can turn. */
  *minimum = MIN(least.width, least.height);
  *natural = NATURAL_SIDE;
}

static void
fanqi_board_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  FanqiBoardView *self = FANQI_BOARD_VIEW(widget);
  int x, y;
  FanqiGeometry geometry = get_geometry(self, &x, &y);

  fanqi_board_input_allocate(self->input, &geometry, x, y);
}

static void
fanqi_board_view_unmap(GtkWidget *widget)
{
  FanqiBoardView *self = FANQI_BOARD_VIEW(widget);

  GTK_WIDGET_CLASS(fanqi_board_view_parent_class)->unmap(widget);
  fanqi_board_view_start_motion(self, (FanqiMotion){ FANQI_MOTION_NONE });
  g_clear_pointer(&self->sprites, fanqi_sprite_cache_free);
}

static gboolean
fanqi_board_view_grab_focus(GtkWidget *widget)
{
  return fanqi_board_input_grab_focus(FANQI_BOARD_VIEW(widget)->input);
}

/* The whole board is one stop for the Tab key. */
static gboolean
fanqi_board_view_focus(GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_get_focus_child(widget) && fanqi_board_view_grab_focus(widget);
}

static void
fanqi_board_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiBoardView *self = FANQI_BOARD_VIEW(object);

  if (id == PROP_BOARD)
    g_value_set_object(value, self->board);
  else if (id == PROP_INTERACTIVE)
    g_value_set_boolean(value, self->interactive);
  else if (id == PROP_PAUSED)
    g_value_set_boolean(value, self->scene.hidden);
  else if (id == PROP_PICKING)
    g_value_set_boolean(value, self->picking);
  else if (id == PROP_SPEED)
    g_value_set_double(value, fanqi_animator_get_speed(self->animator));
  else if (id == PROP_IN_CHAIN)
    g_value_set_boolean(value, self->in_chain);
  else if (id == PROP_ANIMATING)
    g_value_set_boolean(value, self->animating);
  else
    g_value_set_static_boxed(value, self->scene.variant);
}

static void
fanqi_board_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiBoardView *self = FANQI_BOARD_VIEW(object);

  if (id == PROP_BOARD) {
    fanqi_board_view_set_board(self, g_value_get_object(value));
  } else if (id == PROP_INTERACTIVE) {
    fanqi_board_view_set_interactive(self, g_value_get_boolean(value));
  } else if (id == PROP_PAUSED) {
    fanqi_board_view_set_paused(self, g_value_get_boolean(value));
  } else if (id == PROP_PICKING) {
    fanqi_widget_set_css_class(GTK_WIDGET(self), "picking", g_value_get_boolean(value));
    if (fanqi_property_set_boolean(self, pspec, &self->picking, g_value_get_boolean(value)))
      fanqi_board_view_deselect(self);
  } else if (g_value_get_double(value) != fanqi_animator_get_speed(self->animator)) {
    fanqi_animator_set_speed(self->animator, g_value_get_double(value));
    g_object_notify_by_pspec(object, pspec);
  }
}

static void
fanqi_board_view_dispose(GObject *object)
{
  FanqiBoardView *self = FANQI_BOARD_VIEW(object);

  g_clear_object(&self->board_signals);
  g_clear_object(&self->board);
  g_clear_object(&self->input);
  g_clear_pointer(&self->animator, fanqi_animator_free);
  g_clear_pointer(&self->sprites, fanqi_sprite_cache_free);
  g_clear_pointer(&self->shown, fanqi_state_unref);
  g_clear_pointer(&self->marked, fanqi_state_unref);

  G_OBJECT_CLASS(fanqi_board_view_parent_class)->dispose(object);
}

static void
add_signal(const char *name, GType argument)
{
  g_signal_new(name, FANQI_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               argument != G_TYPE_NONE, argument);
}

static void
fanqi_board_view_class_init(FanqiBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = fanqi_board_view_get_property;
  object_class->set_property = fanqi_board_view_set_property;
  object_class->dispose = fanqi_board_view_dispose;

  widget_class->snapshot = fanqi_board_view_snapshot;
  widget_class->measure = fanqi_board_view_measure;
  widget_class->size_allocate = fanqi_board_view_size_allocate;
  widget_class->unmap = fanqi_board_view_unmap;
  widget_class->focus = fanqi_board_view_focus;
  widget_class->grab_focus = fanqi_board_view_grab_focus;

  properties[PROP_BOARD] =
      g_param_spec_object("board", NULL, NULL, FANQI_TYPE_BOARD, FANQI_PARAM_READWRITE);
  properties[PROP_INTERACTIVE] =
      g_param_spec_boolean("interactive", NULL, NULL, TRUE, FANQI_PARAM_READWRITE);
  properties[PROP_PAUSED] =
      g_param_spec_boolean("paused", NULL, NULL, FALSE, FANQI_PARAM_READWRITE);
  properties[PROP_PICKING] =
      g_param_spec_boolean("picking", NULL, NULL, FALSE, FANQI_PARAM_READWRITE);
  properties[PROP_SPEED] =
      g_param_spec_double("speed", NULL, NULL, 0.1, 100, 1, FANQI_PARAM_READWRITE);
  properties[PROP_ANIMATING] =
      g_param_spec_boolean("animating", NULL, NULL, FALSE, FANQI_PARAM_READABLE);
  properties[PROP_IN_CHAIN] =
      g_param_spec_boolean("in-chain", NULL, NULL, FALSE, FANQI_PARAM_READABLE);
  properties[PROP_VARIANT] =
      g_param_spec_boxed("variant", NULL, NULL, FANQI_TYPE_VARIANT, FANQI_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);

  add_signal("action-chosen", FANQI_TYPE_ACTION);
  g_signal_new("refused", FANQI_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 2, FANQI_TYPE_REFUSAL, FANQI_TYPE_ACTION);
  add_signal("blocked", G_TYPE_NONE);
  add_signal("point-picked", G_TYPE_INT);
  add_signal("point-cleared", G_TYPE_INT);
  g_signal_new("piece-moved", FANQI_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  gtk_widget_class_set_css_name(widget_class, "board");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
fanqi_board_view_init(FanqiBoardView *self)
{
  self->interactive = TRUE;
  fanqi_board_view_init_input(self);
  fanqi_board_view_init_scene(self);
  g_signal_connect(self, "map", G_CALLBACK(fanqi_toast_keep_clear), NULL);
  fanqi_widget_set_label(GTK_WIDGET(self), _("Board"));
}

FanqiBoardView *
fanqi_board_view_new(FanqiBoard *board)
{
  return g_object_new(FANQI_TYPE_BOARD_VIEW, "board", board, NULL);
}

void
fanqi_board_view_set_board(FanqiBoardView *self, FanqiBoard *board)
{
  if (!g_set_object(&self->board, board))
    return;
  g_signal_group_set_target(self->board_signals, board);
  fanqi_board_view_show_pieces(self, NULL, NULL);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_BOARD]);
}

void
fanqi_board_view_set_interactive(FanqiBoardView *self, gboolean interactive)
{
  if (fanqi_property_set_boolean(self, properties[PROP_INTERACTIVE], &self->interactive,
                                 interactive))
    fanqi_board_view_deselect(self);
}

void
fanqi_board_view_set_paused(FanqiBoardView *self, gboolean paused)
{
  if (!fanqi_property_set_boolean(self, properties[PROP_PAUSED], &self->scene.hidden, paused))
    return;
  self->scene.dragging = FALSE;
  fanqi_board_input_forget_press(self->input);
  fanqi_animator_set_frozen(self->animator, self->scene.hidden);
  fanqi_board_view_refresh(self);
}

const FanqiVariant *
fanqi_board_view_get_variant(FanqiBoardView *self)
{
  return self->scene.variant;
}

gboolean
fanqi_board_view_get_interactive(FanqiBoardView *self)
{
  return self->interactive;
}

gboolean
fanqi_board_view_get_animating(FanqiBoardView *self)
{
  return self->animating;
}

void
fanqi_board_view_turn(FanqiBoardView *self)
{
  int x, y;
  FanqiGeometry geometry = get_geometry(self, &x, &y);

  fanqi_look_set_turns(self->scene.variant, (fanqi_geometry_get_turns(&geometry) + 1) % 4);
}

GdkRectangle
fanqi_board_view_get_cell(FanqiBoardView *self, int point)
{
  return fanqi_board_input_get_cell(self->input, point);
}
