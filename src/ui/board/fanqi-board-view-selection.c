/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns presses and drags on a board view into a selection and then an action. */

#include "fanqi-board-view-private.h"

#include "fanqi-intent.h"
#include "fanqi-services.h"

static gboolean
takes_input(FanqiBoardView *self)
{
  return self->interactive && !self->picking && !self->scene.hidden && self->scene.state;
}

int
fanqi_board_view_get_chain(FanqiBoardView *self)
{
  return self->interactive && !self->picking && self->scene.state
             ? fanqi_state_get_chain(self->scene.state)
             : -1;
}

static void
select_point(FanqiBoardView *self, int point)
{
  if (point >= 0 && point != self->scene.selected && point != fanqi_board_view_get_chain(self))
    fanqi_sound_play(fanqi_services_get()->sound, FANQI_EFFECT_SELECT);
  self->scene.selected = point;
  self->scene.dragging = FALSE;
  fanqi_board_view_refresh(self);
}

gboolean
fanqi_board_view_deselect(FanqiBoardView *self)
{
  int chain = fanqi_board_view_get_chain(self);

  if (self->scene.selected == chain && !self->scene.dragging)
    return FALSE;
  fanqi_board_input_forget_press(self->input);
  select_point(self, chain);
  return TRUE;
}

/* A quick press that was meant as a chain's next link, though the turn has just ended. */
static gboolean
is_stray_flip(FanqiBoardView *self, const FanqiAction *action)
{
  const FanqiMotion *motion = &self->scene.motion;

  return action->kind == FANQI_ACTION_FLIP && !motion->backwards &&
         (motion->blind || motion->link > 0);
}

static void
apply_intent(FanqiBoardView *self, FanqiIntent intent)
{
  /* A handler may close the page. */
  g_autoptr(FanqiBoardView) held = g_object_ref(self);
  int point = intent.action.origin;

  if (intent.kind == FANQI_INTENT_SELECT) {
    select_point(self, point);
  } else if (intent.kind == FANQI_INTENT_PLAY && !is_stray_flip(self, &intent.action)) {
    self->dropped = self->scene.dragging ? intent.action : (FanqiAction){ FANQI_ACTION_PASS };
    self->drop_time = g_get_monotonic_time();
    g_signal_emit_by_name(self, "action-chosen", &intent.action);
    fanqi_board_view_deselect(self);
  } else if (intent.kind == FANQI_INTENT_REFUSED) {
    self->scene.dragging = FALSE;
    fanqi_board_view_repaint(self);
    fanqi_sound_play(fanqi_services_get()->sound, FANQI_EFFECT_REFUSAL);
    if (!self->animating)
      fanqi_board_view_start_motion(self,
                                    fanqi_motion_for_refusal(self->scene.pieces[point], point));
    g_signal_emit_by_name(self, "refused", intent.refusal, &intent.action);
  }
}

static void
on_activated(FanqiBoardView *self, int point)
{
  if (self->picking)
    g_signal_emit_by_name(self, "point-picked", point);
  else if (takes_input(self))
    apply_intent(self, fanqi_intent_for_press(self->scene.state, self->scene.selected, point));
  else
    g_signal_emit_by_name(self, "blocked");
}

void
fanqi_board_view_end_chain(FanqiBoardView *self)
{
  if (takes_input(self) && fanqi_board_view_get_chain(self) >= 0)
    apply_intent(self, (FanqiIntent){ FANQI_INTENT_PLAY, { FANQI_ACTION_DONE } });
}

/* In a chain, Enter attacks on a target and ends the turn anywhere else. */
static void
on_entered(FanqiBoardView *self, int point)
{
  int chain = takes_input(self) ? fanqi_board_view_get_chain(self) : -1;

  if (chain >= 0 && !(fanqi_state_get_targets(self->scene.state, chain) >> point & 1))
    fanqi_board_view_end_chain(self);
  else
    on_activated(self, point);
}

static void
on_cleared(FanqiBoardView *self, int point)
{
  if (self->picking && point >= 0)
    g_signal_emit_by_name(self, "point-cleared", point);
  else
    fanqi_board_view_deselect(self);
}

static gboolean
drag_to(FanqiBoardView *self, int point, FanqiVector place)
{
  if (!self->scene.dragging)
    select_point(self, point);
  self->scene.dragging = TRUE;
  self->scene.drag_place = place;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  return TRUE;
}

static gboolean
on_dragged(FanqiBoardView *self, int point, double x, double y)
{
  if (self->picking)
    return self->scene.pieces[point] != FANQI_EMPTY && drag_to(self, point, (FanqiVector){ x, y });
  if (!takes_input(self) || fanqi_piece_get_color(self->scene.pieces[point]) == FANQI_COLOR_NONE)
    return FALSE;

  if (fanqi_state_check_mover(self->scene.state, point) != FANQI_REFUSAL_NONE) {
    /* Dragging a piece that may not move gets the same answer as clicking it. */
    if (self->scene.selected < 0) {
      fanqi_board_input_forget_press(self->input);
      on_activated(self, point);
    }
    return FALSE;
  }
  return drag_to(self, point, (FanqiVector){ x, y });
}

static void
on_dropped(FanqiBoardView *self, int point)
{
  int origin = self->scene.selected;

  /* A key may have put the piece down meanwhile. */
  if (!self->scene.dragging)
    return;
  if (!self->picking) {
    apply_intent(self, fanqi_intent_for_drop(self->scene.state, origin, point));
    return;
  }
  select_point(self, -1);
  if (point != origin)
    g_signal_emit_by_name(self, "piece-moved", origin, point);
}

void
fanqi_board_view_init_input(FanqiBoardView *self)
{
  self->input = fanqi_board_input_new(GTK_WIDGET(self));
  g_signal_connect_swapped(self->input, "activated", G_CALLBACK(on_activated), self);
  g_signal_connect_swapped(self->input, "entered", G_CALLBACK(on_entered), self);
  g_signal_connect_swapped(self->input, "cleared", G_CALLBACK(on_cleared), self);
  g_signal_connect_swapped(self->input, "escaped", G_CALLBACK(fanqi_board_view_deselect), self);
  g_signal_connect_swapped(self->input, "dragged", G_CALLBACK(on_dragged), self);
  g_signal_connect_swapped(self->input, "dropped", G_CALLBACK(on_dropped), self);
}
