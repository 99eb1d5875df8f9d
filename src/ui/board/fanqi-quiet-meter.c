/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-quiet-meter.h"

#include "fanqi-brush.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define NEAR_LIMIT 10
#define PIP_HEIGHT 9
#define WIDEST_PITCH 13.0

struct _FanqiQuietMeter {
  GtkBox parent_instance;

  GtkWidget *pips;
  GtkWidget *caption;
  int count;
};

G_DEFINE_FINAL_TYPE(FanqiQuietMeter, fanqi_quiet_meter, GTK_TYPE_BOX)

char *
fanqi_quiet_describe_count(const FanqiPosition *position)
{
  /* Translators: quiet turns are those since the last flip or attack. Keep it short. */
  return g_strdup_printf(_("Quiet turns: %d of 20"), fanqi_position_get_quiet(position));
}

const char *
fanqi_quiet_describe_outlook(const FanqiPosition *position)
{
  int lead = fanqi_position_count_pieces(position, FANQI_COLOR_RED) -
             fanqi_position_count_pieces(position, FANQI_COLOR_BLACK);

  if (fanqi_position_get_quiet(position) < NEAR_LIMIT)
    return NULL;
  if (fanqi_position_get_pool_size(position) > 0)
    return _("At 20 quiet turns, a flip is forced");
  if (lead == 0)
    return _("At 20 quiet turns, it is a draw");
  return lead > 0 ? _("At 20 quiet turns, Red wins") : _("At 20 quiet turns, Black wins");
}

static void
draw_pips(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  FanqiQuietMeter *self = data;
  GdkRGBA color = fanqi_widget_get_color(GTK_WIDGET(area));
  double pitch = MIN((double)width / FANQI_QUIET_LIMIT, WIDEST_PITCH);
  gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(area)) == GTK_TEXT_DIR_RTL;

  for (int pip = 0; pip < FANQI_QUIET_LIMIT; pip++) {
    int slot = mirrored ? FANQI_QUIET_LIMIT - 1 - pip : pip;
    double x = width / 2.0 + (slot - FANQI_QUIET_LIMIT / 2.0 + 0.14) * pitch;
    double inset = pip < self->count ? 0 : 2;

    cairo_set_source_rgba(cr, color.red, color.green, color.blue, pip < self->count ? 1 : 0.22);
    fanqi_brush_rounded_box(cr, x, inset, pitch * 0.72, height - 2 * inset, 2);
    cairo_fill(cr);
  }
}

static void
fanqi_quiet_meter_class_init(FanqiQuietMeterClass *klass)
{
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "quietmeter");
}

static void
fanqi_quiet_meter_init(FanqiQuietMeter *self)
{
  self->pips = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", PIP_HEIGHT, "accessible-role",
                            GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->pips), draw_pips, self, NULL);
  self->caption = fanqi_paragraph_new("", "caption");

  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "hexpand", TRUE,
               "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append(GTK_BOX(self), self->pips);
  gtk_box_append(GTK_BOX(self), self->caption);
}

FanqiQuietMeter *
fanqi_quiet_meter_new(void)
{
  return g_object_new(FANQI_TYPE_QUIET_METER, NULL);
}

void
fanqi_quiet_meter_set_position(FanqiQuietMeter *self, const FanqiPosition *position)
{
  g_autofree char *caption = fanqi_quiet_describe_count(position);

  self->count = fanqi_position_get_quiet(position);
  gtk_label_set_label(GTK_LABEL(self->caption), caption);
  fanqi_widget_set_css_class(GTK_WIDGET(self), "near", self->count >= NEAR_LIMIT);
  gtk_widget_queue_draw(self->pips);
}
