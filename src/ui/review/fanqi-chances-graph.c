/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-chances-graph.h"

#include "fanqi-announce.h"
#include "fanqi-grade-icon.h"
#include "fanqi-replay.h"
#include "fanqi-turn-words.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEAST_HEIGHT 38
#define NARROW_WIDTH 170
#define INSET 8.0
#define MARK_RADIUS 5.0
#define EVEN 0.5

struct _FanqiChancesGraph {
  GtkWidget parent_instance;

  FanqiReplay *replay;
};

G_DEFINE_FINAL_TYPE(FanqiChancesGraph, fanqi_chances_graph, GTK_TYPE_WIDGET)

static int
count_turns(FanqiChancesGraph *self)
{
  return fanqi_game_get_n_turns(fanqi_replay_get_game(self->replay));
}

static int
count_ready(FanqiChancesGraph *self)
{
  FanqiReview *review = fanqi_replay_get_review(self->replay);

  return review ? fanqi_review_get_n_turns(review) : 0;
}

static int
get_viewpoint(FanqiChancesGraph *self)
{
  return fanqi_game_get_viewpoint(fanqi_replay_get_game(self->replay));
}

/* In a variation, this is where it leaves the main line. */
static int
get_cursor(FanqiChancesGraph *self)
{
  FanqiNode *node = fanqi_cursor_get_node(fanqi_replay_get_cursor(self->replay));

  while (!fanqi_game_is_on_main_line(fanqi_replay_get_game(self->replay), node))
    node = fanqi_node_get_parent(node);
  return fanqi_node_get_depth(node);
}

static gboolean
is_known(FanqiChancesGraph *self, int n_turns)
{
  return count_ready(self) > 0 && n_turns <= count_ready(self);
}

static double
get_chances(FanqiChancesGraph *self, int n_turns)
{
  return fanqi_review_get_chances(fanqi_replay_get_review(self->replay), get_viewpoint(self),
                                  n_turns);
}

/* Time runs the way the text does. */
static double
mirror(FanqiChancesGraph *self, double x)
{
  GtkWidget *widget = GTK_WIDGET(self);

  return gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL ? gtk_widget_get_width(widget) - x
                                                              : x;
}

static double
get_turn_width(FanqiChancesGraph *self)
{
  return (gtk_widget_get_width(GTK_WIDGET(self)) - 2 * INSET) / MAX(count_turns(self), 1);
}

static double
get_x(FanqiChancesGraph *self, int n_turns)
{
  return mirror(self, INSET + n_turns * get_turn_width(self));
}

static double
get_y(FanqiChancesGraph *self, double chances)
{
  return INSET + (1 - chances) * (gtk_widget_get_height(GTK_WIDGET(self)) - 2 * INSET);
}

static void
set_ink(FanqiChancesGraph *self, cairo_t *cr, float alpha)
{
  GdkRGBA ink = fanqi_widget_get_color(GTK_WIDGET(self));

  ink.alpha *= alpha;
  gdk_cairo_set_source_rgba(cr, &ink);
}

static void
trace_curve(FanqiChancesGraph *self, cairo_t *cr)
{
  for (int n_turns = 0; n_turns <= count_ready(self); n_turns++)
    cairo_line_to(cr, get_x(self, n_turns), get_y(self, get_chances(self, n_turns)));
}

/* Shades where @seat leads, in its colour: above the middle for the viewpoint, else below. */
static void
paint_lead(FanqiChancesGraph *self, cairo_t *cr, int seat)
{
  gboolean above = seat == get_viewpoint(self);
  double middle = get_y(self, EVEN);

  cairo_save(cr);
  cairo_rectangle(cr, 0, above ? 0 : middle, gtk_widget_get_width(GTK_WIDGET(self)), middle);
  cairo_clip(cr);
  cairo_move_to(cr, get_x(self, 0), middle);
  trace_curve(self, cr);
  cairo_line_to(cr, get_x(self, count_ready(self)), middle);
  if (fanqi_game_get_color(fanqi_replay_get_game(self->replay), seat) == FANQI_COLOR_RED)
    cairo_set_source_rgba(cr, 0.88, 0.25, 0.2, 0.45);
  else
    cairo_set_source_rgba(cr, 0.4, 0.44, 0.53, 0.5);
  cairo_fill(cr);
  cairo_restore(cr);
}

static void
paint_curve(FanqiChancesGraph *self, cairo_t *cr)
{
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    paint_lead(self, cr, seat);

  trace_curve(self, cr);
  set_ink(self, cr, 0.85F);
  cairo_set_line_width(cr, 1.5);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke(cr);

  for (int step = 1; step <= count_ready(self); step++) {
    FanqiGrade grade =
        fanqi_review_get_turn(fanqi_replay_get_review(self->replay), step - 1)->grade;

    if (grade >= FANQI_GRADE_MISTAKE)
      fanqi_grade_paint(cr, grade, get_x(self, step), get_y(self, get_chances(self, step)),
                        MARK_RADIUS);
  }
}

static void
paint_cursor(FanqiChancesGraph *self, cairo_t *cr)
{
  int cursor = get_cursor(self);
  double x = get_x(self, cursor);

  cairo_set_source_rgb(cr, 0.21, 0.52, 0.89);
  cairo_rectangle(cr, round(x) - 1, 0, 2, gtk_widget_get_height(GTK_WIDGET(self)));
  cairo_fill(cr);
  if (is_known(self, cursor)) {
    cairo_set_line_width(cr, 2);
    cairo_arc(cr, round(x), get_y(self, get_chances(self, cursor)), MARK_RADIUS + 1.5, 0, 2 * G_PI);
    cairo_stroke(cr);
  }
}

static void
fanqi_chances_graph_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  FanqiChancesGraph *self = FANQI_CHANCES_GRAPH(widget);
  int width = gtk_widget_get_width(widget);
  cairo_t *cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)gtk_widget_get_height(widget)));

  set_ink(self, cr, 0.25F);
  cairo_rectangle(cr, 0, floor(get_y(self, EVEN)), width, 1);
  cairo_fill(cr);
  if (is_known(self, 0))
    paint_curve(self, cr);
  paint_cursor(self, cr);

  cairo_destroy(cr);
}

static void
fanqi_chances_graph_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                            int *minimum, int *natural, int *minimum_baseline,
                            int *natural_baseline)
{
  /* The column beside the board widens with the window, and the graph takes on height with it. */
  int growth = orientation == GTK_ORIENTATION_VERTICAL ? MAX(for_size - NARROW_WIDTH, 0) / 8 : 0;

  *minimum = LEAST_HEIGHT;
  *natural = LEAST_HEIGHT + growth;
}

static GtkSizeRequestMode
fanqi_chances_graph_get_request_mode(GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
on_dragged(FanqiChancesGraph *self, double unused_x, double unused_y, GtkGestureDrag *drag)
{
  double x = 0, offset = 0;
  int n_turns;

  gtk_gesture_drag_get_start_point(drag, &x, NULL);
  gtk_gesture_drag_get_offset(drag, &offset, NULL);
  n_turns = (int)lround((mirror(self, x + offset) - INSET) / get_turn_width(self));

  gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  fanqi_cursor_go_to(fanqi_replay_get_cursor(self->replay),
                     fanqi_game_get_node(fanqi_replay_get_game(self->replay),
                                         CLAMP(n_turns, 0, count_turns(self))));
}

/* "You · 62%", or only the name until the cursor's turn is reviewed. */
static char *
describe_chances(FanqiChancesGraph *self)
{
  FanqiGame *game = fanqi_replay_get_game(self->replay);
  int cursor = get_cursor(self);
  g_autofree char *chances =
      is_known(self, cursor) ? fanqi_words_score(get_chances(self, cursor)) : NULL;

  return fanqi_words_add_fact(
      fanqi_words_side(game, fanqi_game_get_last(game), get_viewpoint(self)), chances);
}

static void
refresh(FanqiChancesGraph *self)
{
  g_autofree char *chances = describe_chances(self);

  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                 GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double)count_turns(self),
                                 GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double)get_cursor(self),
                                 GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, chances, -1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void
on_moved(FanqiChancesGraph *self)
{
  g_autofree char *chances = describe_chances(self);

  if (gtk_widget_is_focus(GTK_WIDGET(self)) && is_known(self, get_cursor(self)))
    fanqi_announce(GTK_WIDGET(self), chances);
}

static void
fanqi_chances_graph_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiChancesGraph *self = FANQI_CHANCES_GRAPH(object);

  self->replay = g_value_dup_object(value);
  g_signal_connect_object(self->replay, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->replay, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
}

static void
fanqi_chances_graph_dispose(GObject *object)
{
  g_clear_object(&FANQI_CHANCES_GRAPH(object)->replay);

  G_OBJECT_CLASS(fanqi_chances_graph_parent_class)->dispose(object);
}

static void
fanqi_chances_graph_class_init(FanqiChancesGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_chances_graph_dispose;
  G_OBJECT_CLASS(klass)->set_property = fanqi_chances_graph_set_property;
  widget_class->get_request_mode = fanqi_chances_graph_get_request_mode;
  widget_class->snapshot = fanqi_chances_graph_snapshot;
  widget_class->measure = fanqi_chances_graph_measure;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  g_param_spec_object("replay", NULL, NULL, FANQI_TYPE_REPLAY,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name(widget_class, "chances");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
fanqi_chances_graph_init(FanqiChancesGraph *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  GtkGesture *drag = gtk_gesture_drag_new();

  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_dragged), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
  gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

  gtk_widget_set_focusable(widget, TRUE);
  gtk_widget_set_hexpand(widget, TRUE);
  fanqi_widget_set_label(widget, _("Winning chances"));
}
