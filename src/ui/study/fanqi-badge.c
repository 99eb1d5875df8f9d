/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-badge.h"

#include "fanqi-art.h"

#define SIDE 26
#define GRADE_RADIUS 9
/* A piece with its edge, in the units of the paintings. */
#define PIECE_SPAN 80.0

typedef enum {
  SHOWS_NOTHING,
  SHOWS_PIECE,
  SHOWS_COLOR,
  SHOWS_GRADE,
} Subject;

struct _FanqiBadge {
  GtkWidget parent_instance;

  GSettings *settings;
  Subject subject;
  int value;
};

G_DEFINE_FINAL_TYPE(FanqiBadge, fanqi_badge, GTK_TYPE_WIDGET)

static void
trace_line(cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to(cr, x1, y1);
  cairo_line_to(cr, x2, y2);
}

static void
paint_best(cairo_t *cr)
{
  cairo_set_source_rgb(cr, 0.15, 0.64, 0.41);
  cairo_arc(cr, 0, 0, 0.85, 0, 2 * G_PI);
  cairo_fill(cr);
  cairo_set_source_rgb(cr, 1, 1, 1);
  trace_line(cr, -0.38, 0.02, -0.1, 0.3);
  cairo_line_to(cr, 0.38, -0.28);
}

static void
paint_fine(cairo_t *cr)
{
  cairo_set_source_rgb(cr, 0.55, 0.55, 0.57);
  cairo_arc(cr, 0, 0, 0.45, 0, 2 * G_PI);
}

static void
paint_mistake(cairo_t *cr)
{
  cairo_set_source_rgb(cr, 0.96, 0.69, 0.1);
  trace_line(cr, 0, -0.85, 0.9, 0.75);
  cairo_line_to(cr, -0.9, 0.75);
  cairo_close_path(cr);
  cairo_fill_preserve(cr);
  cairo_stroke(cr);
  cairo_set_source_rgb(cr, 0.15, 0.12, 0.05);
  trace_line(cr, 0, -0.3, 0, 0.12);
  trace_line(cr, 0, 0.5, 0, 0.5);
}

static void
paint_blunder(cairo_t *cr)
{
  cairo_set_source_rgb(cr, 0.57, 0.25, 0.67);
  trace_line(cr, 0, -1, 1, 0);
  cairo_line_to(cr, 0, 1);
  cairo_line_to(cr, -1, 0);
  cairo_close_path(cr);
  cairo_fill_preserve(cr);
  cairo_stroke(cr);
  cairo_set_source_rgb(cr, 1, 1, 1);
  trace_line(cr, -0.3, -0.3, 0.3, 0.3);
  trace_line(cr, 0.3, -0.3, -0.3, 0.3);
}

void
fanqi_badge_paint_grade(cairo_t *cr, FanqiGrade grade, double x, double y, double radius)
{
  static void (*const painters[FANQI_N_GRADES])(cairo_t *) = {
    [FANQI_GRADE_BEST] = paint_best,
    [FANQI_GRADE_FINE] = paint_fine,
    [FANQI_GRADE_MISTAKE] = paint_mistake,
    [FANQI_GRADE_BLUNDER] = paint_blunder,
  };

  cairo_save(cr);
  cairo_new_path(cr);
  cairo_translate(cr, x, y);
  cairo_scale(cr, radius, radius);
  cairo_set_line_width(cr, 0.22);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  painters[grade](cr);
  cairo_stroke(cr);
  cairo_restore(cr);
}

const char *
fanqi_grade_get_tone(FanqiGrade grade)
{
  if (grade == FANQI_GRADE_BEST)
    return "success";
  return grade == FANQI_GRADE_FINE ? NULL : "warning";
}

static void
paint_piece(FanqiBadge *self, cairo_t *cr)
{
  FanqiLook look = fanqi_look_get(self->settings);

  cairo_scale(cr, SIDE / PIECE_SPAN, SIDE / PIECE_SPAN);
  if (self->subject == SHOWS_PIECE)
    fanqi_art_paint_token(cr, (FanqiPiece)self->value, &look);
  else if (self->value == FANQI_COLOR_NONE)
    fanqi_art_paint_piece(cr, FANQI_FACE_DOWN, &look);
  else
    fanqi_art_paint_blank(cr, (FanqiColor)self->value, &look);
}

static void
fanqi_badge_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  FanqiBadge *self = FANQI_BADGE(widget);
  cairo_t *cr;

  if (self->subject == SHOWS_NOTHING)
    return;

  cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, SIDE, SIDE));
  cairo_translate(cr, SIDE / 2.0, SIDE / 2.0);
  if (self->subject == SHOWS_GRADE)
    fanqi_badge_paint_grade(cr, (FanqiGrade)self->value, 0, 0, GRADE_RADIUS);
  else
    paint_piece(self, cr);
  cairo_destroy(cr);
}

static void
fanqi_badge_dispose(GObject *object)
{
  g_clear_object(&FANQI_BADGE(object)->settings);

  G_OBJECT_CLASS(fanqi_badge_parent_class)->dispose(object);
}

static void
fanqi_badge_class_init(FanqiBadgeClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_badge_dispose;
  GTK_WIDGET_CLASS(klass)->snapshot = fanqi_badge_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
fanqi_badge_init(FanqiBadge *self)
{
  gtk_widget_set_size_request(GTK_WIDGET(self), SIDE, SIDE);
  gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}

FanqiBadge *
fanqi_badge_new(GSettings *settings)
{
  FanqiBadge *self = g_object_new(FANQI_TYPE_BADGE, NULL);

  self->settings = g_object_ref(settings);
  fanqi_look_watch(settings, G_CALLBACK(gtk_widget_queue_draw), self);
  return self;
}

static void
show(FanqiBadge *self, Subject subject, int value)
{
  self->subject = subject;
  self->value = value;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void
fanqi_badge_clear(FanqiBadge *self)
{
  show(self, SHOWS_NOTHING, 0);
}

void
fanqi_badge_set_piece(FanqiBadge *self, FanqiPiece piece)
{
  show(self, SHOWS_PIECE, piece);
}

void
fanqi_badge_set_color(FanqiBadge *self, FanqiColor color)
{
  show(self, SHOWS_COLOR, (int)color);
}

void
fanqi_badge_set_grade(FanqiBadge *self, FanqiGrade grade)
{
  show(self, SHOWS_GRADE, (int)grade);
}
