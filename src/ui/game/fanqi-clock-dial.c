/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A ring that empties once a second. It never asks for a new size, so a tick costs one small draw.
 */

#include "fanqi-clock-dial.h"

#include "fanqi-brush.h"
#include "fanqi-lettering.h"
#include "fanqi-status.h"
#include "fanqi-widgets.h"

#define LEAST_SIDE 36
#define NATURAL_SIDE 46
#define NATURAL_HEIGHT 58

struct _FanqiClockDial {
  GtkWidget parent_instance;

  int seconds;
  int total;
};

G_DEFINE_FINAL_TYPE(FanqiClockDial, fanqi_clock_dial, GTK_TYPE_WIDGET)

static void
paint_dial(FanqiClockDial *self, cairo_t *cr)
{
  GdkRGBA color = fanqi_widget_get_color(GTK_WIDGET(self));
  gboolean urgent = self->seconds <= FANQI_LAST_SECONDS;

  fanqi_brush_circle(cr, 0, 0, 44);
  cairo_set_source_rgba(cr, color.red, color.green, color.blue, 0.18);
  fanqi_brush_stroke(cr, 10);

  gdk_cairo_set_source_rgba(cr, &color);
  cairo_arc(cr, 0, 0, 44, -G_PI_2, -G_PI_2 + 2 * G_PI * self->seconds / self->total);
  fanqi_brush_stroke(cr, 10);

  /* Solid at the end, so that the warning does not rest on colour. */
  if (urgent) {
    fanqi_brush_circle(cr, 0, 0, 35);
    cairo_fill(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
  }
  fanqi_lettering_paint_number(cr, self->seconds, 0, 0, urgent ? 56 : 46);
}

static void
fanqi_clock_dial_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
  FanqiClockDial *self = FANQI_CLOCK_DIAL(widget);
  int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
  double scale = MIN(width, height) / 100.0;
  cairo_t *cr;

  if (self->seconds < 0)
    return;

  cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
  cairo_translate(cr, width / 2.0, height / 2.0);
  cairo_scale(cr, scale, scale);
  cairo_push_group(cr);
  paint_dial(self, cr);
  cairo_pop_group_to_source(cr);
  cairo_paint(cr);
  cairo_destroy(cr);
}

static void
fanqi_clock_dial_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  gboolean horizontal = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = fanqi_widget_scale_with_text(widget, horizontal ? NATURAL_SIDE : LEAST_SIDE);
  *natural = fanqi_widget_scale_with_text(widget, horizontal ? NATURAL_SIDE : NATURAL_HEIGHT);
}

static void
fanqi_clock_dial_class_init(FanqiClockDialClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->snapshot = fanqi_clock_dial_snapshot;
  widget_class->measure = fanqi_clock_dial_measure;
  gtk_widget_class_set_css_name(widget_class, "clockdial");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_TIMER);
}

static void
fanqi_clock_dial_init(FanqiClockDial *self)
{
  fanqi_clock_dial_set(self, -1, 0);
}

void
fanqi_clock_dial_set(FanqiClockDial *self, int seconds, int total)
{
  g_autofree char *label = NULL;

  if (seconds == self->seconds && total == self->total)
    return;

  self->seconds = seconds;
  self->total = total;
  label = seconds < 0 ? g_strdup("") : fanqi_status_get_time_left(seconds);
  fanqi_widget_set_caption(GTK_WIDGET(self), label);
  fanqi_widget_set_css_class(GTK_WIDGET(self), "urgent",
                             seconds >= 0 && seconds <= FANQI_LAST_SECONDS);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
