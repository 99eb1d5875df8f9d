/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-piece-tray.h"

#include "fanqi-tray.h"
#include "fanqi-widgets.h"

#define LEAST_WIDTH 180
#define LEAST_HEIGHT 28
#define NATURAL_HEIGHT 108

struct _FanqiPieceTray {
  FanqiPainting parent_instance;

  FanqiState *state;
  FanqiColor color;
  gboolean acting;
  FanqiTray tray;
};

G_DEFINE_FINAL_TYPE(FanqiPieceTray, fanqi_piece_tray, FANQI_TYPE_PAINTING)

enum {
  PROP_STATE = 1,
  PROP_COLOR,
  PROP_ACTING,
  N_PROPERTIES,
};

static void
fanqi_piece_tray_paint(FanqiPainting *painting, cairo_t *cr, const FanqiLook *look, int width,
                       int height)
{
  FanqiPieceTray *self = FANQI_PIECE_TRAY(painting);

  if (self->tray.variant)
    fanqi_tray_paint(&self->tray, cr, look, width, height,
                     gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL);
}

static char *
describe_tray(FanqiPainting *painting)
{
  return fanqi_tray_describe(&FANQI_PIECE_TRAY(painting)->tray);
}

static gboolean
fanqi_piece_tray_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                               GtkTooltip *tooltip)
{
  g_autofree char *text = describe_tray(FANQI_PAINTING(widget));

  gtk_tooltip_set_text(tooltip, text);
  return *text != '\0';
}

static void
fanqi_piece_tray_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
  *natural = MAX(*minimum, NATURAL_HEIGHT);
}

static void
fanqi_piece_tray_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiPieceTray *self = FANQI_PIECE_TRAY(object);

  if (id == PROP_STATE)
    g_value_set_boxed(value, self->state);
  else if (id == PROP_COLOR)
    g_value_set_enum(value, self->color);
  else
    g_value_set_boolean(value, self->acting);
}

static void
fanqi_piece_tray_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiPieceTray *self = FANQI_PIECE_TRAY(object);
  FanqiTray tray = { 0 };

  if (id == PROP_STATE && g_value_get_boxed(value) != self->state) {
    g_clear_pointer(&self->state, fanqi_state_unref);
    self->state = g_value_dup_boxed(value);
  } else if (id == PROP_COLOR && (FanqiColor)g_value_get_enum(value) != self->color) {
    self->color = g_value_get_enum(value);
  } else if (id == PROP_ACTING && g_value_get_boolean(value) != self->acting) {
    self->acting = g_value_get_boolean(value);
  } else {
    return;
  }

  if (self->state)
    tray = fanqi_tray_for(self->state, self->color, self->acting);
  if (memcmp(&tray, &self->tray, sizeof tray) != 0) {
    self->tray = tray;
    fanqi_painting_update(FANQI_PAINTING(self));
  }
  g_object_notify_by_pspec(object, pspec);
}

static void
fanqi_piece_tray_finalize(GObject *object)
{
  g_clear_pointer(&FANQI_PIECE_TRAY(object)->state, fanqi_state_unref);

  G_OBJECT_CLASS(fanqi_piece_tray_parent_class)->finalize(object);
}

static void
fanqi_piece_tray_class_init(FanqiPieceTrayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  static GParamSpec *properties[N_PROPERTIES];

  object_class->get_property = fanqi_piece_tray_get_property;
  object_class->set_property = fanqi_piece_tray_set_property;
  object_class->finalize = fanqi_piece_tray_finalize;
  GTK_WIDGET_CLASS(klass)->measure = fanqi_piece_tray_measure;
  GTK_WIDGET_CLASS(klass)->query_tooltip = fanqi_piece_tray_query_tooltip;
  FANQI_PAINTING_CLASS(klass)->paint = fanqi_piece_tray_paint;
  FANQI_PAINTING_CLASS(klass)->describe = describe_tray;

  properties[PROP_STATE] =
      g_param_spec_boxed("state", NULL, NULL, FANQI_TYPE_STATE, FANQI_PARAM_READWRITE);
  properties[PROP_COLOR] = g_param_spec_enum("color", NULL, NULL, FANQI_TYPE_COLOR,
                                             FANQI_COLOR_NONE, FANQI_PARAM_READWRITE);
  properties[PROP_ACTING] =
      g_param_spec_boolean("acting", NULL, NULL, FALSE, FANQI_PARAM_READWRITE);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);
}

static void
fanqi_piece_tray_init(FanqiPieceTray *self)
{
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}

char *
fanqi_piece_tray_describe(FanqiState *state, FanqiColor color)
{
  FanqiTray tray = fanqi_tray_for(state, color, TRUE);

  return fanqi_tray_describe(&tray);
}
