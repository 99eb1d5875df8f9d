/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-board-input.h"

#include "fanqi-widgets.h"

#include <math.h>

struct _FanqiBoardInput {
  GObject parent_instance;

  GtkWidget *board;
  FanqiGeometry geometry;
  int x, y;

  GtkWidget *buttons[FANQI_MAX_POINTS];
  char *labels[FANQI_MAX_POINTS];
  int cursor;
  int pressed; /* Or -1. */
  gboolean dragging;
};

G_DEFINE_FINAL_TYPE(FanqiBoardInput, fanqi_board_input, G_TYPE_OBJECT)

enum {
  SIGNAL_ACTIVATED,
  SIGNAL_ENTERED,
  SIGNAL_CLEARED,
  SIGNAL_ESCAPED,
  SIGNAL_DRAGGED,
  SIGNAL_DROPPED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static int
find_point(FanqiBoardInput *self, GtkWidget *button)
{
  int point = 0;

  while (self->buttons[point] != button)
    point++;
  return point;
}

static gboolean
move_cursor(FanqiBoardInput *self, int point)
{
  self->cursor = point;
  return gtk_widget_grab_focus(self->buttons[point]);
}

static void
on_button_clicked(FanqiBoardInput *self, GtkWidget *button)
{
  move_cursor(self, find_point(self, button));
  g_signal_emit(self, signals[SIGNAL_ACTIVATED], 0, self->cursor);
}

static void
on_button_focus_changed(FanqiBoardInput *self, GParamSpec *pspec, GtkWidget *button)
{
  if (gtk_widget_has_focus(button))
    self->cursor = find_point(self, button);
}

static FanqiVector
to_place(FanqiBoardInput *self, double x, double y)
{
  return (FanqiVector){ (x - self->x) / self->geometry.scale,
                        (y - self->y) / self->geometry.scale };
}

static FanqiVector
get_drag_place(FanqiBoardInput *self, GtkGestureDrag *drag, double offset_x, double offset_y)
{
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point(drag, &x, &y);
  return to_place(self, x + offset_x, y + offset_y);
}

static void
on_drag_begin(FanqiBoardInput *self, double x, double y, GtkGesture *drag)
{
  self->pressed = fanqi_geometry_point_at(&self->geometry, to_place(self, x, y));
  self->dragging = FALSE;
  gtk_widget_remove_css_class(self->board, "by-keys");
  if (self->pressed >= 0) {
    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
    move_cursor(self, self->pressed);
  }
}

static void
on_drag_update(FanqiBoardInput *self, double offset_x, double offset_y, GtkGestureDrag *drag)
{
  FanqiVector place = get_drag_place(self, drag, offset_x, offset_y);

  if (self->pressed >= 0 &&
      (self->dragging || gtk_drag_check_threshold(self->board, 0, 0, (int)offset_x, (int)offset_y)))
    g_signal_emit(self, signals[SIGNAL_DRAGGED], 0, self->pressed, place.x, place.y,
                  &self->dragging);
}

static void
on_drag_end(FanqiBoardInput *self, double offset_x, double offset_y, GtkGestureDrag *drag)
{
  int released =
      fanqi_geometry_point_at(&self->geometry, get_drag_place(self, drag, offset_x, offset_y));
  int pressed = self->pressed;
  gboolean dragging = self->dragging;

  fanqi_board_input_forget_press(self);
  if (dragging)
    g_signal_emit(self, signals[SIGNAL_DROPPED], 0, released);
  else if (pressed >= 0 && released == pressed)
    g_signal_emit(self, signals[SIGNAL_ACTIVATED], 0, pressed);
}

static gboolean
escape(FanqiBoardInput *self)
{
  gboolean was_pressed = self->pressed >= 0, handled = FALSE;

  fanqi_board_input_forget_press(self);
  g_signal_emit(self, signals[SIGNAL_ESCAPED], 0, &handled);
  return handled || was_pressed;
}

/* GTK also cancels a drag when another button goes down. */
static void
on_drag_cancel(FanqiBoardInput *self)
{
  if (self->dragging)
    escape(self);
  fanqi_board_input_forget_press(self);
}

static void
on_right_click(FanqiBoardInput *self, int n_presses, double x, double y)
{
  fanqi_board_input_forget_press(self);
  g_signal_emit(self, signals[SIGNAL_CLEARED], 0,
                fanqi_geometry_point_at(&self->geometry, to_place(self, x, y)));
}

/* The arrows follow the board as it is seen, whichever way the language runs. */
static void
step_cursor(FanqiBoardInput *self, int right, int down)
{
  move_cursor(self, fanqi_geometry_step(&self->geometry, self->cursor, right, down));
  /* GTK's own focus ring fades after a few seconds, while the player is still thinking. */
  gtk_widget_add_css_class(self->board, "by-keys");
}

static gboolean
on_key_pressed(FanqiBoardInput *self, guint key, guint code, GdkModifierType modifiers)
{
  gboolean deletes = key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace;

  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return FALSE;

  if (key == GDK_KEY_Left || key == GDK_KEY_KP_Left)
    step_cursor(self, -1, 0);
  else if (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
    step_cursor(self, 1, 0);
  else if (key == GDK_KEY_Up || key == GDK_KEY_KP_Up)
    step_cursor(self, 0, -1);
  else if (key == GDK_KEY_Down || key == GDK_KEY_KP_Down)
    step_cursor(self, 0, 1);
  /* A button would wait a quarter of a second before it acts, and lose quick keys meanwhile. */
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    g_signal_emit(self, signals[SIGNAL_ENTERED], 0, self->cursor);
  else if (key == GDK_KEY_space)
    g_signal_emit(self, signals[SIGNAL_ACTIVATED], 0, self->cursor);
  else if (deletes && gtk_widget_has_css_class(self->board, "picking"))
    g_signal_emit(self, signals[SIGNAL_CLEARED], 0, self->cursor);
  else
    return key == GDK_KEY_Escape && escape(self);
  return TRUE;
}

static void
remove_buttons(FanqiBoardInput *self, int first)
{
  for (int point = first; point < FANQI_MAX_POINTS; point++) {
    g_clear_pointer(&self->buttons[point], gtk_widget_unparent);
    g_clear_pointer(&self->labels[point], g_free);
  }
}

static void
fanqi_board_input_dispose(GObject *object)
{
  remove_buttons(FANQI_BOARD_INPUT(object), 0);

  G_OBJECT_CLASS(fanqi_board_input_parent_class)->dispose(object);
}

static guint
add_point_signal(const char *name)
{
  return g_signal_new(name, FANQI_TYPE_BOARD_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
fanqi_board_input_class_init(FanqiBoardInputClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_board_input_dispose;

  signals[SIGNAL_ACTIVATED] = add_point_signal("activated");
  signals[SIGNAL_ENTERED] = add_point_signal("entered");
  signals[SIGNAL_CLEARED] = add_point_signal("cleared");
  signals[SIGNAL_DROPPED] = add_point_signal("dropped");
  signals[SIGNAL_ESCAPED] = g_signal_new("escaped", FANQI_TYPE_BOARD_INPUT, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_BOOLEAN, 0);
  signals[SIGNAL_DRAGGED] =
      g_signal_new("dragged", FANQI_TYPE_BOARD_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                   G_TYPE_BOOLEAN, 3, G_TYPE_INT, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void
fanqi_board_input_init(FanqiBoardInput *self)
{
  self->pressed = -1;
}

static void
follow(FanqiBoardInput *self, gpointer source, const char *signal, GCallback handler)
{
  g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

FanqiBoardInput *
fanqi_board_input_new(GtkWidget *board)
{
  FanqiBoardInput *self = g_object_new(FANQI_TYPE_BOARD_INPUT, NULL);
  GtkGesture *drag = gtk_gesture_drag_new(), *click = gtk_gesture_click_new();
  GtkEventController *keys = gtk_event_controller_key_new();

  self->board = board;

  follow(self, drag, "drag-begin", G_CALLBACK(on_drag_begin));
  follow(self, drag, "drag-update", G_CALLBACK(on_drag_update));
  follow(self, drag, "drag-end", G_CALLBACK(on_drag_end));
  follow(self, drag, "cancel", G_CALLBACK(on_drag_cancel));
  gtk_widget_add_controller(board, GTK_EVENT_CONTROLLER(drag));

  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
  follow(self, click, "pressed", G_CALLBACK(on_right_click));
  gtk_widget_add_controller(board, GTK_EVENT_CONTROLLER(click));

  gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
  follow(self, keys, "key-pressed", G_CALLBACK(on_key_pressed));
  gtk_widget_add_controller(board, keys);
  return self;
}

void
fanqi_board_input_set_variant(FanqiBoardInput *self, const FanqiVariant *variant)
{
  int n_columns = fanqi_variant_get_n_columns(variant), n_rows = fanqi_variant_get_n_rows(variant);

  self->geometry = fanqi_geometry_least(variant);
  /* In reading order, for those who walk the accessibility tree. */
  for (int i = 0; i < n_rows * n_columns; i++) {
    GtkWidget **button = &self->buttons[(n_rows - 1 - i / n_columns) * n_columns + i % n_columns];

    if (!*button) {
      *button = g_object_new(GTK_TYPE_BUTTON, "css-name", "point", "can-target", FALSE, NULL);
      follow(self, *button, "clicked", G_CALLBACK(on_button_clicked));
      follow(self, *button, "notify::has-focus", G_CALLBACK(on_button_focus_changed));
    }
    gtk_widget_insert_before(*button, self->board, NULL);
  }

  self->cursor = n_rows / 2 * n_columns + n_columns / 2;
  if (gtk_widget_get_focus_child(self->board))
    fanqi_board_input_grab_focus(self);
  remove_buttons(self, n_rows * n_columns);
}

void
fanqi_board_input_set_label(FanqiBoardInput *self, int point, const char *label)
{
  if (g_strcmp0(label, self->labels[point]) == 0)
    return;
  g_free(self->labels[point]);
  self->labels[point] = g_strdup(label);
  fanqi_widget_set_label(self->buttons[point], label);
}

GdkRectangle
fanqi_board_input_get_cell(FanqiBoardInput *self, int point)
{
  FanqiVector centre = fanqi_geometry_locate(&self->geometry, point);
  FanqiVector cell = fanqi_geometry_get_cell(&self->geometry);
  double scale = self->geometry.scale;
  int half_width = (int)lround(cell.x * scale / 2), half_height = (int)lround(cell.y * scale / 2);

  return (GdkRectangle){ self->x + (int)lround(centre.x * scale) - half_width,
                         self->y + (int)lround(centre.y * scale) - half_height, 2 * half_width,
                         2 * half_height };
}

void
fanqi_board_input_allocate(FanqiBoardInput *self, const FanqiGeometry *geometry, int x, int y)
{
  self->geometry = *geometry;
  self->x = x;
  self->y = y;

  for (int point = 0; point < fanqi_variant_get_n_points(geometry->variant); point++) {
    GdkRectangle cell = fanqi_board_input_get_cell(self, point);

    /* GTK wants every child measured before it is placed. */
    gtk_widget_get_preferred_size(self->buttons[point], NULL, NULL);
    gtk_widget_size_allocate(self->buttons[point], &cell, -1);
  }
}

void
fanqi_board_input_set_cursor(FanqiBoardInput *self, int point)
{
  self->cursor = point;
  if (gtk_widget_get_focus_child(self->board))
    move_cursor(self, point);
}

gboolean
fanqi_board_input_grab_focus(FanqiBoardInput *self)
{
  return move_cursor(self, self->cursor);
}

void
fanqi_board_input_forget_press(FanqiBoardInput *self)
{
  self->pressed = -1;
  self->dragging = FALSE;
}
