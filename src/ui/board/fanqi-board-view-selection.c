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

static void
select_point(FanqiBoardView *self, int point)
{
  if (point >= 0 && point != self->scene.selected)
    fanqi_sound_play(fanqi_services_get()->sound, FANQI_EFFECT_SELECT);
  self->scene.selected = point;
  self->scene.dragging = FALSE;
  fanqi_board_view_refresh(self);
}

gboolean
fanqi_board_view_deselect(FanqiBoardView *self)
{
  if (self->scene.selected < 0)
    return FALSE;
  fanqi_board_input_forget_press(self->input);
  select_point(self, -1);
  return TRUE;
}

static void
apply_intent(FanqiBoardView *self, FanqiIntent intent)
{
  /* A handler may close the page. */
  g_autoptr(FanqiBoardView) held = g_object_ref(self);
  int point = intent.action.origin;

  if (intent.kind == FANQI_INTENT_SELECT) {
    select_point(self, point);
  } else if (intent.kind == FANQI_INTENT_PLAY) {
    g_signal_emit_by_name(self, "action-chosen", &intent.action);
    fanqi_board_view_deselect(self);
  } else if (intent.kind == FANQI_INTENT_REFUSED) {
    self->scene.dragging = FALSE;
    fanqi_board_view_repaint(self);
    fanqi_sound_play(fanqi_services_get()->sound, FANQI_EFFECT_REFUSAL);
    if (!self->animating)
      fanqi_board_view_start_motion(self,
                                    fanqi_motion_for_refusal(self->scene.pieces[point], point));
    g_signal_emit_by_name(self, "refused", intent.refusal);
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

static void
on_cleared(FanqiBoardView *self, int point)
{
  if (self->picking && point >= 0)
    g_signal_emit_by_name(self, "point-cleared", point);
  else
    fanqi_board_view_deselect(self);
}

static gboolean
on_dragged(FanqiBoardView *self, int point, double x, double y)
{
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

  if (!self->scene.dragging)
    select_point(self, point);
  self->scene.dragging = TRUE;
  self->scene.drag_place = (FanqiVector){ x, y };
  gtk_widget_queue_draw(GTK_WIDGET(self));
  return TRUE;
}

static void
on_dropped(FanqiBoardView *self, int point)
{
  /* A key may have put the piece down meanwhile. */
  if (self->scene.dragging)
    apply_intent(self, fanqi_intent_for_drop(self->scene.state, self->scene.selected, point));
}

void
fanqi_board_view_init_input(FanqiBoardView *self)
{
  self->input = fanqi_board_input_new(GTK_WIDGET(self));
  g_signal_connect_swapped(self->input, "activated", G_CALLBACK(on_activated), self);
  g_signal_connect_swapped(self->input, "cleared", G_CALLBACK(on_cleared), self);
  g_signal_connect_swapped(self->input, "escaped", G_CALLBACK(fanqi_board_view_deselect), self);
  g_signal_connect_swapped(self->input, "dragged", G_CALLBACK(on_dragged), self);
  g_signal_connect_swapped(self->input, "dropped", G_CALLBACK(on_dropped), self);
}
