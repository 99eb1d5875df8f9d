/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps a board view's scene in step with its board and with the look. */

#include "fanqi-board-view-private.h"

#include "fanqi-current-look.h"
#include "fanqi-point-label.h"
#include "fanqi-services.h"
#include "fanqi-widgets.h"

/* After this long a dropped piece has been seen back on its point, and sets off from there. */
#define LONGEST_DROP_DELAY (150 * G_TIME_SPAN_MILLISECOND)

static GParamSpec *
find_property(FanqiBoardView *self, const char *name)
{
  return g_object_class_find_property(G_OBJECT_GET_CLASS(self), name);
}

void
fanqi_board_view_repaint(FanqiBoardView *self)
{
  if (self->sprites)
    fanqi_sprite_cache_forget_scene(self->sprites);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
fanqi_board_view_relabel(FanqiBoardView *self, int point)
{
  g_autofree char *label = fanqi_point_label(&self->scene, point);

  fanqi_board_input_set_label(self->input, point, label);
}

void
fanqi_board_view_refresh(FanqiBoardView *self)
{
  for (int point = 0; point < fanqi_variant_get_n_points(self->scene.variant); point++)
    fanqi_board_view_relabel(self, point);
  fanqi_board_view_repaint(self);
  fanqi_property_set_boolean(self, find_property(self, "in-chain"), &self->in_chain,
                             !self->scene.hidden && fanqi_board_view_get_chain(self) >= 0);
}

static void
show_motion(GtkWidget *widget)
{
  FanqiBoardView *self = FANQI_BOARD_VIEW(widget);
  gboolean had_set_off = fanqi_motion_has_set_off(&self->scene.motion);

  self->scene.motion = *fanqi_animator_get_motion(self->animator);
  if (self->scene.motion.elapsed == 0 ||
      (self->scene.selected >= 0 && had_set_off != fanqi_motion_has_set_off(&self->scene.motion)))
    fanqi_board_view_repaint(self);
  gtk_widget_queue_draw(widget);
  /* A refusal is no turn: counting it would let a player stop the clock at will. */
  fanqi_property_set_boolean(self, find_property(self, "animating"), &self->animating,
                             fanqi_motion_is_turn(&self->scene.motion));
}

void
fanqi_board_view_start_motion(FanqiBoardView *self, FanqiMotion motion)
{
  fanqi_animator_start(self->animator, &motion);
  show_motion(GTK_WIDGET(self));
}

static void
hold_state(FanqiState **field, FanqiState *state)
{
  g_autoptr(FanqiState) old = *field;

  *field = state ? fanqi_state_ref(state) : NULL;
}

/* A page may set marks before the view has heard of a change, so they belong to a state. */
FanqiMarks *
fanqi_board_view_get_marks(FanqiBoardView *self)
{
  FanqiState *state = self->board ? fanqi_board_get_state(self->board) : NULL;

  if (state != self->marked)
    self->scene.marks = (FanqiMarks){ 0 };
  hold_state(&self->marked, state);
  return &self->scene.marks;
}

static void
follow_turns(FanqiBoardView *self)
{
  self->turns = fanqi_look_get_turns(self->scene.variant);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

/* With no @motion, the one that is running goes on. */
static void
show_scene(FanqiBoardView *self, FanqiScene *scene, const FanqiMotion *motion)
{
  gboolean other_variant = scene->variant != self->scene.variant;

  scene->marks = *fanqi_board_view_get_marks(self);
  scene->hidden = self->scene.hidden;
  self->scene = *scene;
  self->scene.selected = fanqi_board_view_get_chain(self);
  hold_state(&self->shown, scene->state);

  fanqi_board_input_forget_press(self->input);
  if (other_variant) {
    fanqi_board_input_set_variant(self->input, scene->variant);
    follow_turns(self);
  }
  fanqi_board_view_refresh(self);
  if (self->scene.selected >= 0)
    fanqi_board_input_set_cursor(self->input, self->scene.selected);
  if (motion)
    fanqi_board_view_start_motion(self, *motion);
  else
    show_motion(GTK_WIDGET(self));
  if (other_variant)
    g_object_notify(G_OBJECT(self), "variant");
}

static void
show_board(FanqiBoardView *self, FanqiMotion motion)
{
  FanqiScene scene = { .variant = fanqi_variant_get_default(), .selected = -1 };

  if (self->board)
    scene = fanqi_scene_for(fanqi_board_get_state(self->board));
  show_scene(self, &scene, &motion);
}

/* The whole of a chain stays marked as the last turn. */
static void
mark_chain(FanqiScene *scene, const FanqiScene *before, const FanqiReport *report)
{
  if (report->link == 0 || before->last_action.kind != FANQI_ACTION_ATTACK)
    return;
  scene->chain_origins = before->chain_origins | G_GUINT64_CONSTANT(1)
                                                     << before->last_action.origin;
  if (report->action.kind == FANQI_ACTION_DONE) {
    scene->last_action = before->last_action;
    scene->chain_origins = before->chain_origins;
  }
}

static void
on_turned(FanqiBoardView *self, FanqiState *before, FanqiState *after)
{
  const FanqiReport *report = fanqi_state_get_report(after);
  FanqiMotion motion = fanqi_motion_for_turn(before, after);
  FanqiScene scene = fanqi_scene_for(after);

  /* An earlier handler may have changed the board again, and the view has then seen that. */
  if (after != fanqi_board_get_state(self->board))
    return;
  if (fanqi_motion_is_turn(&motion) && fanqi_action_equal(&report->action, &self->dropped) &&
      g_get_monotonic_time() - self->drop_time < LONGEST_DROP_DELAY)
    fanqi_motion_start_from(&motion, self->scene.drag_place);
  if (self->sprites && report->revealed != FANQI_EMPTY)
    fanqi_sprite_cache_prepare(self->sprites, report->revealed);
  mark_chain(&scene, &self->scene, report);
  show_scene(self, &scene, report->action.kind == FANQI_ACTION_DONE ? NULL : &motion);
}

static void
on_reset(FanqiBoardView *self)
{
  FanqiMotion motion = { FANQI_MOTION_NONE };

  if (self->shown)
    motion = fanqi_motion_for_undo(fanqi_board_get_state(self->board), self->shown);
  show_board(self, motion);
}

static void
on_look_changed(FanqiBoardView *self)
{
  g_clear_pointer(&self->sprites, fanqi_sprite_cache_free);
  fanqi_board_view_refresh(self);
}

void
fanqi_board_view_show_pieces(FanqiBoardView *self, const FanqiVariant *variant,
                             const FanqiPiece *pieces)
{
  FanqiScene scene = { .variant = variant, .selected = -1 };

  if (!pieces) {
    show_board(self, (FanqiMotion){ FANQI_MOTION_NONE });
    return;
  }
  memcpy(scene.pieces, pieces, fanqi_variant_get_n_points(variant));
  show_scene(self, &scene, &(FanqiMotion){ FANQI_MOTION_NONE });
}

void
fanqi_board_view_init_scene(FanqiBoardView *self)
{
  self->animator = fanqi_animator_new(GTK_WIDGET(self), show_motion);

  self->board_signals = g_signal_group_new(FANQI_TYPE_BOARD);
  g_signal_group_connect_swapped(self->board_signals, "turned", G_CALLBACK(on_turned), self);
  g_signal_group_connect_swapped(self->board_signals, "reset", G_CALLBACK(on_reset), self);

  g_signal_connect_object(fanqi_services_get()->settings, "changed::board-turns",
                          G_CALLBACK(follow_turns), self, G_CONNECT_SWAPPED);
  fanqi_look_watch(G_CALLBACK(on_look_changed), self);
  show_board(self, (FanqiMotion){ FANQI_MOTION_NONE });
}
