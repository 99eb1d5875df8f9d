/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-board-view-private.h"

#include "fanqi-point-label.h"

#include <glib/gi18n.h>

/* The least at which each point is still a touch target of 44 pixels. */
#define MINIMUM_SIDE 228
#define NATURAL_SIDE 620
#define CENTRE_POINT 12

G_DEFINE_FINAL_TYPE(FanqiBoardView, fanqi_board_view, GTK_TYPE_WIDGET)

enum {
  PROP_ANIMATING = 1,
};

void
fanqi_board_view_refresh(FanqiBoardView *self)
{
  for (int point = 0; point < FANQI_N_POINTS; point++) {
    g_autofree char *label = fanqi_point_label(&self->scene, point);

    if (g_strcmp0(label, self->labels[point]) == 0)
      continue;
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->points[point]),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    g_free(self->labels[point]);
    self->labels[point] = g_steal_pointer(&label);
  }
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
show_board(FanqiBoardView *self, FanqiMotion motion)
{
  const FanqiAction *last_action = fanqi_board_get_last_action(self->board);

  self->scene = (FanqiScene){
    .position = *fanqi_board_get_position(self->board),
    .last_action = last_action ? *last_action : (FanqiAction){ FANQI_ACTION_PASS },
    .selected = -1,
    .hidden = self->scene.hidden,
  };
  self->pressed = -1;
  fanqi_board_view_refresh(self);
  fanqi_board_view_start_motion(self, motion);
}

static void
on_played(FanqiBoardView *self, const FanqiPosition *before, const FanqiAction *action)
{
  FanqiMotion motion = fanqi_motion_for_turn(before, action, fanqi_board_get_position(self->board));

  if (self->scene.dragging && action->kind >= FANQI_ACTION_STEP)
    fanqi_motion_start_from(&motion, self->scene.drag_place);
  show_board(self, motion);
}

static gboolean
leads_to(const FanqiPosition *before, const FanqiAction *action, const FanqiPosition *after)
{
  FanqiPiece revealed = fanqi_position_get_piece(after, action->origin);
  FanqiPosition next = *before;

  if (fanqi_position_check(before, action) != FANQI_REFUSAL_NONE ||
      (action->kind == FANQI_ACTION_FLIP && !fanqi_position_is_in_pool(before, revealed)))
    return FALSE;
  fanqi_position_play(&next, action, revealed);
  return fanqi_position_equal(&next, after);
}

static void
on_reset(FanqiBoardView *self)
{
  const FanqiPosition *position = fanqi_board_get_position(self->board);
  FanqiMotion motion = { FANQI_MOTION_NONE };

  if (leads_to(position, &self->scene.last_action, &self->scene.position)) {
    motion = fanqi_motion_for_turn(position, &self->scene.last_action, &self->scene.position);
    motion.backwards = TRUE;
  }
  show_board(self, motion);
}

static void
drop_sprites(FanqiBoardView *self)
{
  g_clear_pointer(&self->sprites, fanqi_sprites_free);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
fanqi_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  FanqiBoardView *self = FANQI_BOARD_VIEW(widget);
  int scale = gtk_widget_get_scale_factor(widget);

  if (self->sprites && !fanqi_sprites_fit(self->sprites, &self->geometry, scale))
    g_clear_pointer(&self->sprites, fanqi_sprites_free);
  if (!self->sprites) {
    FanqiLook look = fanqi_look_get(self->settings);

    self->sprites =
        fanqi_sprites_new(&self->geometry, scale, &look, fanqi_sprite_get_kind_for(widget));
  }

  fanqi_scene_snapshot(&self->scene, snapshot, &self->geometry, self->sprites);
  GTK_WIDGET_CLASS(fanqi_board_view_parent_class)->snapshot(widget, snapshot);
}

static void
fanqi_board_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = MINIMUM_SIDE;
  *natural = NATURAL_SIDE;
}

static void
fanqi_board_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
  FanqiBoardView *self = FANQI_BOARD_VIEW(widget);
  int cell;

  self->geometry = fanqi_geometry_fit(width, height);
  cell = self->geometry.cell;

  for (int point = 0; point < FANQI_N_POINTS; point++) {
    graphene_point_t centre =
        fanqi_geometry_to_pixels(&self->geometry, fanqi_geometry_place_of_point(point));
    GtkAllocation box = { (int)centre.x - cell / 2, (int)centre.y - cell / 2, cell, cell };

    /* GTK wants every child measured before it is placed. */
    gtk_widget_get_preferred_size(self->points[point], NULL, NULL);
    gtk_widget_size_allocate(self->points[point], &box, -1);
  }
}

static void
fanqi_board_view_unmap(GtkWidget *widget)
{
  FanqiBoardView *self = FANQI_BOARD_VIEW(widget);

  GTK_WIDGET_CLASS(fanqi_board_view_parent_class)->unmap(widget);
  fanqi_board_view_start_motion(self, (FanqiMotion){ FANQI_MOTION_NONE });
  drop_sprites(self);
}

static void
fanqi_board_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ANIMATING)
    g_value_set_boolean(value, FANQI_BOARD_VIEW(object)->animating);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void
fanqi_board_view_dispose(GObject *object)
{
  FanqiBoardView *self = FANQI_BOARD_VIEW(object);

  for (int point = 0; point < FANQI_N_POINTS; point++) {
    g_clear_pointer(&self->points[point], gtk_widget_unparent);
    g_clear_pointer(&self->labels[point], g_free);
  }
  g_clear_pointer(&self->sprites, fanqi_sprites_free);
  g_clear_object(&self->board);
  g_clear_object(&self->settings);
  g_clear_object(&self->sound);

  G_OBJECT_CLASS(fanqi_board_view_parent_class)->dispose(object);
}

static void
fanqi_board_view_class_init(FanqiBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->get_property = fanqi_board_view_get_property;
  object_class->dispose = fanqi_board_view_dispose;

  widget_class->snapshot = fanqi_board_view_snapshot;
  widget_class->measure = fanqi_board_view_measure;
  widget_class->size_allocate = fanqi_board_view_size_allocate;
  widget_class->unmap = fanqi_board_view_unmap;
  widget_class->focus = fanqi_board_view_focus;
  widget_class->grab_focus = fanqi_board_view_grab_focus;

  g_object_class_install_property(object_class, PROP_ANIMATING,
                                  g_param_spec_boolean("animating", NULL, NULL, FALSE,
                                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  g_signal_new("action-chosen", FANQI_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, FANQI_TYPE_ACTION);
  g_signal_new("refused", FANQI_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 1, FANQI_TYPE_REFUSAL);
  g_signal_new("blocked", FANQI_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name(widget_class, "board");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
fanqi_board_view_init(FanqiBoardView *self)
{
  self->interactive = TRUE;
  self->cursor = CENTRE_POINT;
  self->geometry = fanqi_geometry_fit(MINIMUM_SIDE, MINIMUM_SIDE);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Board"),
                                 -1);
  fanqi_board_view_init_input(self);
}

FanqiBoardView *
fanqi_board_view_new(FanqiBoard *board, GSettings *settings, FanqiSound *sound)
{
  FanqiBoardView *self = g_object_new(FANQI_TYPE_BOARD_VIEW, NULL);

  self->board = g_object_ref(board);
  self->settings = g_object_ref(settings);
  self->sound = g_object_ref(sound);

  g_signal_connect_object(board, "played", G_CALLBACK(on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(board, "reset", G_CALLBACK(on_reset), self, G_CONNECT_SWAPPED);
  fanqi_look_watch(settings, G_CALLBACK(drop_sprites), self);
  show_board(self, (FanqiMotion){ FANQI_MOTION_NONE });
  return self;
}

void
fanqi_board_view_set_interactive(FanqiBoardView *self, gboolean interactive)
{
  self->interactive = interactive;
  if (!interactive && self->scene.selected >= 0) {
    self->scene.selected = -1;
    self->scene.dragging = FALSE;
    fanqi_board_view_refresh(self);
  }
}

void
fanqi_board_view_set_paused(FanqiBoardView *self, gboolean paused)
{
  if (self->scene.hidden == paused)
    return;

  self->scene.hidden = paused;
  self->scene.dragging = FALSE;
  self->pressed = -1;
  fanqi_board_view_sync_animation(self);
  fanqi_board_view_refresh(self);
}

gboolean
fanqi_board_view_get_animating(FanqiBoardView *self)
{
  return self->animating;
}

void
fanqi_board_view_set_hint(FanqiBoardView *self, const FanqiAction *hint)
{
  self->scene.hint = hint ? *hint : (FanqiAction){ FANQI_ACTION_PASS };
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
set_marks(FanqiBoardView *self, guint32 *marks, guint32 points)
{
  if (*marks != points) {
    *marks = points;
    fanqi_board_view_refresh(self);
  }
}

void
fanqi_board_view_set_beacons(FanqiBoardView *self, guint32 points)
{
  set_marks(self, &self->scene.beacons, points);
}

void
fanqi_board_view_set_threats(FanqiBoardView *self, guint32 points)
{
  set_marks(self, &self->scene.threats, points);
}
