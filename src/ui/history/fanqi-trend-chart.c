/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-trend-chart.h"

#include "fanqi-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define HEIGHT 150
#define GAP 6
#define DOT_RADIUS 4
#define LINE_WIDTH 2
#define MOST_GRID_STEPS 4

#define BAND_ALPHA 0.16
#define GRID_ALPHA 0.12
#define TEXT_ALPHA 0.75

struct _FanqiTrendChart {
  GtkDrawingArea parent_instance;

  GArray *points;
};

/* The values that the grid spans, and where they lie in the widget. */
typedef struct {
  int lowest;
  int highest;
  int step;
  double left;
  double right;
  double top;
  double bottom;
} Frame;

G_DEFINE_FINAL_TYPE(FanqiTrendChart, fanqi_trend_chart, GTK_TYPE_DRAWING_AREA)

static const FanqiTrendPoint *
get_point(FanqiTrendChart *self, guint index)
{
  return &g_array_index(self->points, FanqiTrendPoint, index);
}

/* It holds the line and the latest margin. The wide margins of the first games are cut off. */
static Frame
choose_range(FanqiTrendChart *self)
{
  static const int steps[] = { 5, 10, 25, 50, 100, 200, 500, 1000 };
  const FanqiTrendPoint *last = get_point(self, self->points->len - 1);
  double lowest = last->value - last->margin, highest = last->value + last->margin;
  Frame frame = { 0 };

  for (guint i = 0; i < self->points->len; i++) {
    lowest = MIN(lowest, get_point(self, i)->value);
    highest = MAX(highest, get_point(self, i)->value);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(steps) && frame.step * MOST_GRID_STEPS <= highest - lowest;
       i++)
    frame.step = steps[i];
  frame.step = MAX(frame.step, (int)ceil((highest - lowest) / MOST_GRID_STEPS));
  frame.highest = frame.step * (int)ceil(highest / frame.step);
  frame.lowest = MIN(frame.step * (int)floor(lowest / frame.step), frame.highest - frame.step);
  return frame;
}

static double
get_y(const Frame *frame, double value)
{
  double share = (value - frame->lowest) / (frame->highest - frame->lowest);

  return frame->bottom + CLAMP(share, 0, 1) * (frame->top - frame->bottom);
}

static double
get_x(FanqiTrendChart *self, const Frame *frame, guint index)
{
  return frame->left + (frame->right - frame->left) * index / (self->points->len - 1);
}

static void
set_source(cairo_t *cr, GdkRGBA color, double alpha)
{
  cairo_set_source_rgba(cr, color.red, color.green, color.blue, color.alpha * alpha);
}

/* @x_align is 0 to start at @x and 1 to end there. */
static void
show_text(cairo_t *cr, PangoLayout *layout, const char *text, double x, double x_align,
          double middle)
{
  int width, height;

  pango_layout_set_text(layout, text, -1);
  pango_layout_get_pixel_size(layout, &width, &height);
  cairo_move_to(cr, x - x_align * width, middle - height / 2.0);
  pango_cairo_show_layout(cr, layout);
}

static char *
format_day(gint64 seconds)
{
  g_autoptr(GDateTime) time = seconds ? g_date_time_new_from_unix_local(seconds) : NULL;

  /* Translators: a day under a chart, as in "3 Mar 2025". See g_date_time_format(). */
  /* xgettext:no-c-format */
  return time ? g_date_time_format(time, _("%-d %b %Y")) : g_strdup("");
}

static void
draw_axes(FanqiTrendChart *self, cairo_t *cr, const Frame *frame, PangoLayout *layout, int height)
{
  GdkRGBA ink = fanqi_widget_get_color(gtk_widget_get_parent(GTK_WIDGET(self)));
  g_autofree char *first = format_day(get_point(self, 0)->date);
  g_autofree char *last = format_day(get_point(self, self->points->len - 1)->date);
  double middle = height - frame->top;
  int width;

  for (int value = frame->lowest; value <= frame->highest; value += frame->step) {
    g_autofree char *text = g_strdup_printf("%d", value);

    set_source(cr, ink, GRID_ALPHA);
    cairo_rectangle(cr, frame->left, floor(get_y(frame, value)), frame->right - frame->left, 1);
    cairo_fill(cr);
    set_source(cr, ink, TEXT_ALPHA);
    show_text(cr, layout, text, frame->left - GAP, 1, get_y(frame, value));
  }
  show_text(cr, layout, last, frame->right, 1, middle);
  pango_layout_get_pixel_size(layout, &width, NULL);
  if (!g_str_equal(first, last) && 2 * (width + 2 * GAP) < frame->right - frame->left)
    show_text(cr, layout, first, frame->left, 0, middle);
  cairo_new_path(cr);
}

/* Follows the line, or an edge of the band: @side is 0, 1 for the upper or -1 for the lower, which
 * is followed backwards. Where there are more games than pixels, it skips some. */
static void
trace(FanqiTrendChart *self, cairo_t *cr, const Frame *frame, int side)
{
  guint last = self->points->len - 1;
  guint n_steps = MIN(last, (guint)MAX(frame->right - frame->left, 1));

  for (guint step = 0; step <= n_steps; step++) {
    guint index = (guint)((guint64)(side < 0 ? n_steps - step : step) * last / n_steps);
    const FanqiTrendPoint *point = get_point(self, index);

    cairo_line_to(cr, get_x(self, frame, index), get_y(frame, point->value + side * point->margin));
  }
}

static void
draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  FanqiTrendChart *self = FANQI_TREND_CHART(area);
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(area), "0000");
  GdkRGBA color = fanqi_widget_get_color(GTK_WIDGET(area));
  Frame frame = choose_range(self);
  int text_width, text_height;

  pango_layout_get_pixel_size(layout, &text_width, &text_height);
  frame.left = text_width + GAP;
  frame.right = width - DOT_RADIUS;
  frame.top = text_height / 2.0;
  frame.bottom = height - text_height - frame.top;
  draw_axes(self, cr, &frame, layout, height);

  set_source(cr, color, BAND_ALPHA);
  trace(self, cr, &frame, 1);
  trace(self, cr, &frame, -1);
  cairo_fill(cr);

  set_source(cr, color, 1);
  cairo_set_line_width(cr, LINE_WIDTH);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  trace(self, cr, &frame, 0);
  cairo_stroke(cr);
  cairo_arc(cr, frame.right, get_y(&frame, get_point(self, self->points->len - 1)->value),
            DOT_RADIUS, 0, 2 * G_PI);
  cairo_fill(cr);
}

static void
fanqi_trend_chart_finalize(GObject *object)
{
  g_clear_pointer(&FANQI_TREND_CHART(object)->points, g_array_unref);

  G_OBJECT_CLASS(fanqi_trend_chart_parent_class)->finalize(object);
}

static void
fanqi_trend_chart_class_init(FanqiTrendChartClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_trend_chart_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "trend");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
fanqi_trend_chart_init(FanqiTrendChart *self)
{
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self),
                                      fanqi_widget_scale_with_text(GTK_WIDGET(self), HEIGHT));
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

void
fanqi_trend_chart_set_points(FanqiTrendChart *self, GArray *points)
{
  g_clear_pointer(&self->points, g_array_unref);
  self->points = g_array_ref(points);
  gtk_widget_set_visible(GTK_WIDGET(self), points->len > 1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
