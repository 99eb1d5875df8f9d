/* SPDX-License-Identifier: GPL-3.0-or-later */

/* It asks for a new size only when the time control changes, so a tick costs one small draw. */

#include "fanqi-clock-dial.h"

#include "fanqi-brush.h"
#include "fanqi-lettering.h"
#include "fanqi-status.h"
#include "fanqi-widgets.h"

#define LEAST_SIDE 36
#define NATURAL_SIDE 46
#define NATURAL_HEIGHT 58

/* Around the digits. */
#define PADDING_X 8
#define PADDING_Y 3

#define TEN_MINUTES 600

struct _FanqiClockDial {
  GtkWidget parent_instance;

  int seconds;
  FanqiTimeControl control;
};

G_DEFINE_FINAL_TYPE(FanqiClockDial, fanqi_clock_dial, GTK_TYPE_WIDGET)

static gboolean
is_urgent(FanqiClockDial *self)
{
  return self->seconds >= 0 && self->seconds <= fanqi_time_control_get_warning(self->control);
}

static void
paint_ring(FanqiClockDial *self, cairo_t *cr)
{
  GdkRGBA color = fanqi_widget_get_color(GTK_WIDGET(self));
  gboolean urgent = is_urgent(self);

  fanqi_brush_circle(cr, 0, 0, 44);
  cairo_set_source_rgba(cr, color.red, color.green, color.blue, 0.18);
  fanqi_brush_stroke(cr, 10);

  gdk_cairo_set_source_rgba(cr, &color);
  cairo_arc(cr, 0, 0, 44, -G_PI_2, -G_PI_2 + 2 * G_PI * self->seconds / self->control.seconds);
  fanqi_brush_stroke(cr, 10);

  /* Solid at the end, so that the warning does not rest on colour. */
  if (urgent) {
    fanqi_brush_circle(cr, 0, 0, 35);
    cairo_fill(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
  }
  fanqi_lettering_paint_number(cr, self->seconds, 0, 0, urgent ? 56 : 46);
}

static PangoLayout *
lay_out_digits(FanqiClockDial *self, int seconds, int *width, int *height)
{
  g_autofree char *text = fanqi_status_format_time(seconds);
  PangoLayout *layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);

  pango_layout_get_pixel_size(layout, width, height);
  return layout;
}

static void
paint_digits(FanqiClockDial *self, cairo_t *cr, int width)
{
  GdkRGBA color = fanqi_widget_get_color(GTK_WIDGET(self));
  int text_width, text_height;
  g_autoptr(PangoLayout) layout = lay_out_digits(self, self->seconds, &text_width, &text_height);
  int height = text_height + 2 * PADDING_Y;

  fanqi_brush_rounded_box(cr, -width / 2.0, -height / 2.0, width, height, PADDING_X);
  cairo_set_source_rgba(cr, color.red, color.green, color.blue, is_urgent(self) ? 1 : 0.14);
  cairo_fill(cr);

  gdk_cairo_set_source_rgba(cr, &color);
  if (is_urgent(self))
    cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR);
  cairo_move_to(cr, -text_width / 2.0, -text_height / 2.0);
  pango_cairo_show_layout(cr, layout);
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
  cairo_push_group(cr);
  if (self->control.kind == FANQI_TIME_PER_GAME) {
    paint_digits(self, cr, width);
  } else {
    cairo_scale(cr, scale, scale);
    paint_ring(self, cr);
  }
  cairo_pop_group_to_source(cr);
  cairo_paint(cr);
  cairo_destroy(cr);
}

static void
fanqi_clock_dial_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  FanqiClockDial *self = FANQI_CLOCK_DIAL(widget);
  gboolean horizontal = orientation == GTK_ORIENTATION_HORIZONTAL;

  if (self->control.kind == FANQI_TIME_PER_GAME) {
    int width, height;

    /* Increments can take the time past where it began. */
    g_object_unref(
        lay_out_digits(self, MAX(2 * self->control.seconds, TEN_MINUTES), &width, &height));
    *minimum = *natural = horizontal ? width + 2 * PADDING_X : height + 2 * PADDING_Y;
    return;
  }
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
  fanqi_clock_dial_set(self, FANQI_NO_CLOCK, -1);
}

void
fanqi_clock_dial_set(FanqiClockDial *self, FanqiTimeControl control, int seconds)
{
  g_autofree char *label = NULL;

  if (!fanqi_time_control_equal(control, self->control))
    gtk_widget_queue_resize(GTK_WIDGET(self));
  else if (seconds == self->seconds)
    return;

  self->seconds = seconds;
  self->control = control;
  label = seconds < 0 ? g_strdup("") : fanqi_status_get_time_left(seconds);
  fanqi_widget_set_caption(GTK_WIDGET(self), label);
  fanqi_widget_set_css_class(GTK_WIDGET(self), "urgent", is_urgent(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
