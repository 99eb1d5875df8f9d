/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-tally.h"

#include "fanqi-art.h"
#include "fanqi-picture.h"
#include "fanqi-quiet-meter.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define ICON_SIZE 24

static const FanqiColor colors[] = { FANQI_COLOR_RED, FANQI_COLOR_BLACK };

struct _FanqiTally {
  GtkBox parent_instance;

  FanqiBoard *board;
  GtkWidget *counts[G_N_ELEMENTS(colors)];
  FanqiQuietMeter *meter;
};

G_DEFINE_FINAL_TYPE(FanqiTally, fanqi_tally, GTK_TYPE_BOX)

static char *
describe_count(const FanqiPosition *position, FanqiColor color)
{
  int count = fanqi_position_count_pieces(position, color);

  if (color == FANQI_COLOR_RED)
    return g_strdup_printf(ngettext("%d red piece", "%d red pieces", count), count);
  return g_strdup_printf(ngettext("%d black piece", "%d black pieces", count), count);
}

char *
fanqi_tally_describe(const FanqiPosition *position)
{
  g_autofree char *red = describe_count(position, FANQI_COLOR_RED);
  g_autofree char *black = describe_count(position, FANQI_COLOR_BLACK);
  g_autofree char *quiet = fanqi_quiet_describe_count(position);

  return g_strjoin("\n", red, black, quiet, NULL);
}

static void
update(FanqiTally *self)
{
  const FanqiPosition *position = fanqi_board_get_position(self->board);

  for (gsize i = 0; i < G_N_ELEMENTS(colors); i++) {
    g_autofree char *count =
        g_strdup_printf("%d", fanqi_position_count_pieces(position, colors[i]));
    g_autofree char *words = describe_count(position, colors[i]);

    gtk_label_set_label(GTK_LABEL(self->counts[i]), count);
    gtk_widget_set_tooltip_text(self->counts[i], words);
    fanqi_widget_set_label(self->counts[i], words);
  }
  fanqi_quiet_meter_set_position(self->meter, position);
}

static void
paint_icon(cairo_t *cr, const FanqiLook *look, int scale, gconstpointer color)
{
  double size = ICON_SIZE / (2.3 * FANQI_ART_PIECE_RADIUS);

  cairo_translate(cr, ICON_SIZE / 2.0, ICON_SIZE / 2.0);
  cairo_scale(cr, size, size);
  fanqi_art_paint_blank(cr, *(const FanqiColor *)color, look);
}

static void
fanqi_tally_dispose(GObject *object)
{
  g_clear_object(&FANQI_TALLY(object)->board);

  G_OBJECT_CLASS(fanqi_tally_parent_class)->dispose(object);
}

static void
fanqi_tally_class_init(FanqiTallyClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_tally_dispose;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "tally");
}

static void
fanqi_tally_init(FanqiTally *self)
{
  self->meter = fanqi_quiet_meter_new();
  for (gsize i = 0; i < G_N_ELEMENTS(colors); i++) {
    self->counts[i] = gtk_label_new(NULL);
    gtk_widget_add_css_class(self->counts[i], "title-3");
    gtk_widget_add_css_class(self->counts[i], "numeric");
  }
  gtk_box_set_spacing(GTK_BOX(self), 6);
}

static GtkWidget *
make_icon(GSettings *settings, const FanqiColor *color)
{
  return fanqi_picture_new(settings, ICON_SIZE, ICON_SIZE, paint_icon, color, NULL);
}

GtkWidget *
fanqi_tally_new(FanqiBoard *board, GSettings *settings)
{
  FanqiTally *self = g_object_new(FANQI_TYPE_TALLY, NULL);

  self->board = g_object_ref(board);
  gtk_box_append(GTK_BOX(self), make_icon(settings, &colors[0]));
  gtk_box_append(GTK_BOX(self), self->counts[0]);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->meter));
  gtk_box_append(GTK_BOX(self), self->counts[1]);
  gtk_box_append(GTK_BOX(self), make_icon(settings, &colors[1]));

  g_signal_connect_object(board, "played", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(board, "reset", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);
  return GTK_WIDGET(self);
}
