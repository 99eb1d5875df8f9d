/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-grade-icon.h"

/* Of the icon's side, which the style sheet sets. The corners of a sign reach beyond its radius. */
#define RADIUS_SHARE 0.42

struct _FanqiGradeIcon {
  GtkWidget parent_instance;

  FanqiGrade grade;
};

G_DEFINE_FINAL_TYPE(FanqiGradeIcon, fanqi_grade_icon, GTK_TYPE_WIDGET)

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
fanqi_grade_paint(cairo_t *cr, FanqiGrade grade, double x, double y, double radius)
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

static void
fanqi_grade_icon_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  float side = (float)gtk_widget_get_height(widget);
  cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, side, side));

  fanqi_grade_paint(cr, FANQI_GRADE_ICON(widget)->grade, side / 2, side / 2, side * RADIUS_SHARE);
  cairo_destroy(cr);
}

static void
fanqi_grade_icon_class_init(FanqiGradeIconClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->snapshot = fanqi_grade_icon_snapshot;
  gtk_widget_class_set_css_name(widget_class, "grade");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
fanqi_grade_icon_init(FanqiGradeIcon *self)
{
  gtk_widget_set_halign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
}

GtkWidget *
fanqi_grade_icon_new(FanqiGrade grade)
{
  FanqiGradeIcon *self = g_object_new(FANQI_TYPE_GRADE_ICON, NULL);

  self->grade = grade;
  return GTK_WIDGET(self);
}

void
fanqi_grade_icon_set_grade(FanqiGradeIcon *self, FanqiGrade grade)
{
  if (self->grade != grade)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->grade = grade;
}
