/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns the pointer, touch, keys and assistive technology into selections and actions. */

#include "fanqi-board-view-private.h"

static void
select_point(FanqiBoardView *self, int point)
{
  if (point >= 0 && point != self->scene.selected)
    fanqi_sound_play(self->sound, FANQI_EFFECT_SELECT);
  self->scene.selected = point;
  self->scene.dragging = FALSE;
  fanqi_board_view_refresh(self);
}

static void
refuse(FanqiBoardView *self, FanqiRefusal refusal, int point)
{
  FanqiPiece piece = fanqi_position_get_piece(&self->scene.position, point);

  fanqi_sound_play(self->sound, FANQI_EFFECT_REFUSAL);
  if (!self->animating)
    fanqi_board_view_start_motion(self, fanqi_motion_for_refusal(piece, point));
  g_signal_emit_by_name(self, "refused", refusal);
}

static void
attempt(FanqiBoardView *self, FanqiAction action)
{
  FanqiRefusal refusal = fanqi_position_check(&self->scene.position, &action);

  if (refusal != FANQI_REFUSAL_NONE) {
    refuse(self, refusal, action.origin);
    return;
  }
  g_signal_emit_by_name(self, "action-chosen", &action);
  select_point(self, -1);
}

static FanqiColor
get_color_on(FanqiBoardView *self, int point)
{
  return fanqi_piece_get_color(fanqi_position_get_piece(&self->scene.position, point));
}

static void
attempt_move(FanqiBoardView *self, int target)
{
  int origin = self->scene.selected;
  gboolean enemy = get_color_on(self, target) == fanqi_color_get_other(get_color_on(self, origin));

  attempt(self, (FanqiAction){ enemy ? FANQI_ACTION_ATTACK : FANQI_ACTION_STEP, origin, target });
}

/* The rules judge the mover before the distance, so a step to nowhere tells if it may move. */
static FanqiRefusal
check_mover(FanqiBoardView *self, int point)
{
  FanqiAction nowhere = { FANQI_ACTION_STEP, point, point };
  FanqiRefusal refusal = fanqi_position_check(&self->scene.position, &nowhere);

  return refusal == FANQI_REFUSAL_TOO_FAR ? FANQI_REFUSAL_NONE : refusal;
}

static gboolean
takes_input(FanqiBoardView *self)
{
  return self->interactive && !self->scene.hidden;
}

static void
activate_point(FanqiBoardView *self, int point)
{
  FanqiPiece piece = fanqi_position_get_piece(&self->scene.position, point);
  FanqiRefusal refusal = check_mover(self, point);

  if (!takes_input(self))
    g_signal_emit_by_name(self, "blocked");
  else if (piece == FANQI_FACE_DOWN)
    attempt(self, (FanqiAction){ FANQI_ACTION_FLIP, point, point });
  else if (refusal == FANQI_REFUSAL_NONE)
    select_point(self, point == self->scene.selected ? -1 : point);
  else if (self->scene.selected >= 0)
    attempt_move(self, point);
  else if (piece != FANQI_EMPTY)
    refuse(self, refusal, point);
}

static int
find_point(FanqiBoardView *self, GtkWidget *button)
{
  int point = 0;

  while (self->points[point] != button)
    point++;
  return point;
}

static gboolean
move_cursor(FanqiBoardView *self, int point)
{
  self->cursor = point;
  return gtk_widget_grab_focus(self->points[point]);
}

static void
on_point_clicked(FanqiBoardView *self, GtkWidget *button)
{
  int point = find_point(self, button);

  move_cursor(self, point);
  activate_point(self, point);
}

static graphene_point_t
get_drag_place(FanqiBoardView *self, GtkGestureDrag *drag, double offset_x, double offset_y)
{
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point(drag, &x, &y);
  return fanqi_geometry_to_place(&self->geometry, x + offset_x, y + offset_y);
}

static void
on_drag_begin(FanqiBoardView *self, double x, double y, GtkGesture *drag)
{
  self->pressed = fanqi_geometry_point_at(fanqi_geometry_to_place(&self->geometry, x, y));
  gtk_widget_remove_css_class(GTK_WIDGET(self), "by-keys");
  if (self->pressed >= 0) {
    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
    move_cursor(self, self->pressed);
  }
}

static void
on_drag_update(FanqiBoardView *self, double offset_x, double offset_y, GtkGestureDrag *drag)
{
  if (self->pressed < 0 || !takes_input(self))
    return;

  if (!self->scene.dragging) {
    if (check_mover(self, self->pressed) != FANQI_REFUSAL_NONE ||
        !gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)offset_x, (int)offset_y))
      return;
    select_point(self, self->pressed);
    self->scene.dragging = TRUE;
  }
  self->scene.drag_place = get_drag_place(self, drag, offset_x, offset_y);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
on_drag_end(FanqiBoardView *self, double offset_x, double offset_y, GtkGestureDrag *drag)
{
  int released = fanqi_geometry_point_at(get_drag_place(self, drag, offset_x, offset_y));
  int pressed = self->pressed;

  self->pressed = -1;
  if (pressed >= 0 && self->scene.dragging) {
    if (released >= 0 && released != pressed)
      attempt_move(self, released);
  } else if (pressed >= 0) {
    /* Dragging a piece that may not move gets the same answer as clicking it. */
    if (released == pressed || (get_color_on(self, pressed) && self->scene.selected < 0))
      activate_point(self, pressed);
  }
  self->scene.dragging = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
on_drag_cancel(FanqiBoardView *self)
{
  self->pressed = -1;
}

/* The arrows follow the board, whichever way the language runs. */
static void
step_cursor(FanqiBoardView *self, int right, int up)
{
  int column = CLAMP(self->cursor % FANQI_COLUMNS + right, 0, FANQI_COLUMNS - 1);
  int row = CLAMP(self->cursor / FANQI_COLUMNS + up, 0, FANQI_COLUMNS - 1);

  move_cursor(self, row * FANQI_COLUMNS + column);
  /* GTK's own focus ring fades after a few seconds, while the player is still thinking. */
  gtk_widget_add_css_class(GTK_WIDGET(self), "by-keys");
}

static gboolean
on_key_pressed(FanqiBoardView *self, guint key, guint code, GdkModifierType modifiers)
{
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;

  if (key == GDK_KEY_Left || key == GDK_KEY_KP_Left)
    step_cursor(self, -1, 0);
  else if (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
    step_cursor(self, 1, 0);
  else if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
    step_cursor(self, 0, 1);
  else if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
    step_cursor(self, 0, -1);
  /* A button would wait a quarter of a second before it acts, and lose quick keys meanwhile. */
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    activate_point(self, self->cursor);
  else if (key == GDK_KEY_Escape && self->scene.selected >= 0)
    select_point(self, -1);
  else
    return FALSE;
  return TRUE;
}

gboolean
fanqi_board_view_grab_focus(GtkWidget *widget)
{
  FanqiBoardView *self = FANQI_BOARD_VIEW(widget);

  return move_cursor(self, self->cursor);
}

/* The whole board is one stop for the Tab key. */
gboolean
fanqi_board_view_focus(GtkWidget *widget, GtkDirectionType direction)
{
  return !gtk_widget_get_focus_child(widget) && fanqi_board_view_grab_focus(widget);
}

static void
on_point_focus_changed(FanqiBoardView *self, GParamSpec *pspec, GtkWidget *button)
{
  if (gtk_widget_has_focus(button))
    self->cursor = find_point(self, button);
}

void
fanqi_board_view_init_input(FanqiBoardView *self)
{
  GtkGesture *drag = gtk_gesture_drag_new();
  GtkEventController *keys = gtk_event_controller_key_new();

  /* In reading order, for those who walk the accessibility tree. */
  for (int i = 0; i < FANQI_N_POINTS; i++) {
    int point = (FANQI_COLUMNS - 1 - i / FANQI_COLUMNS) * FANQI_COLUMNS + i % FANQI_COLUMNS;
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "css-name", "point", "can-target", FALSE, NULL);

    self->points[point] = button;
    gtk_widget_set_parent(button, GTK_WIDGET(self));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_point_clicked), self);
    g_signal_connect_swapped(button, "notify::has-focus", G_CALLBACK(on_point_focus_changed), self);
  }

  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
}
