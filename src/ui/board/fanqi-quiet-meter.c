/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-quiet-meter.h"

#include "fanqi-brush.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

/* Every limit is shown as this many pips, so a pip may stand for several turns. */
#define N_PIPS 20
#define PIP_HEIGHT 9
#define WIDEST_PITCH 13.0
/* The warning comes at half the limit, but no more than this many turns before it. */
#define LONGEST_NOTICE 20

struct _FanqiQuietMeter {
  GtkWidget parent_instance;

  GtkWidget *pips;
  GtkWidget *caption;
  FanqiState *state;
  gboolean shows_warning;
  char *warning;
  int n_lit;
};

G_DEFINE_FINAL_TYPE(FanqiQuietMeter, fanqi_quiet_meter, GTK_TYPE_WIDGET)

enum {
  PROP_STATE = 1,
  PROP_SHOWS_WARNING,
  PROP_WARNING,
  N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];

static int
get_limit(FanqiState *state)
{
  return fanqi_variant_get_quiet_limit(fanqi_state_get_variant(state));
}

char *
fanqi_quiet_describe_count(FanqiState *state)
{
  /* Translators: quiet turns are those since the last flip or attack. Keep it short. */
  return g_strdup_printf(_("Quiet turns: %d of %d"), fanqi_state_get_quiet(state),
                         get_limit(state));
}

static gboolean
may_repeat_to_a_draw(FanqiState *state)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int count = fanqi_state_fill_actions(state, actions);

  for (int i = 0; i < count; i++) {
    g_autoptr(FanqiState) next = actions[i].kind == FANQI_ACTION_STEP
                                     ? fanqi_state_play(state, &actions[i], FANQI_EMPTY)
                                     : NULL;

    if (next && fanqi_state_get_cause(next) == FANQI_CAUSE_REPETITION)
      return TRUE;
  }
  return FALSE;
}

/* Once a position has come twice, the next time draws. */
static gboolean
repetition_is_near(FanqiState *state)
{
  return fanqi_variant_has_rule(fanqi_state_get_variant(state), FANQI_RULE_REPETITION) &&
         fanqi_state_get_previous(state) &&
         (fanqi_state_count_occurrences(state) > 1 || may_repeat_to_a_draw(state));
}

char *
fanqi_quiet_describe_warning(FanqiState *state)
{
  int limit = get_limit(state);
  int lead = fanqi_state_count_pieces(state, FANQI_COLOR_RED) -
             fanqi_state_count_pieces(state, FANQI_COLOR_BLACK);
  gboolean counts =
      fanqi_variant_has_rule(fanqi_state_get_variant(state), FANQI_RULE_COUNT_DECIDES);

  if (fanqi_state_get_result(state) != FANQI_RESULT_PLAYING)
    return NULL;
  if (repetition_is_near(state))
    return g_strdup(_("The same position a third time is a draw"));
  if (limit - fanqi_state_get_quiet(state) > MIN(limit / 2, LONGEST_NOTICE))
    return NULL;

  if (counts && fanqi_state_get_pool_size(state) > 0)
    /* Translators: in this sentence and the three like it, %d is 20 or 60. */
    return g_strdup_printf(_("At %d quiet turns, a flip is forced"), limit);
  if (!counts || lead == 0)
    return g_strdup_printf(_("At %d quiet turns, it is a draw"), limit);
  return g_strdup_printf(
      lead > 0 ? _("At %d quiet turns, Red wins") : _("At %d quiet turns, Black wins"), limit);
}

static void
draw_pips(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  FanqiQuietMeter *self = data;
  GdkRGBA color = fanqi_widget_get_color(GTK_WIDGET(area));
  double pitch = MIN((double)width / N_PIPS, WIDEST_PITCH * height / PIP_HEIGHT);
  gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(area)) == GTK_TEXT_DIR_RTL;

  for (int pip = 0; pip < N_PIPS; pip++) {
    int slot = mirrored ? N_PIPS - 1 - pip : pip;
    double x = width / 2.0 + (slot - N_PIPS / 2.0 + 0.14) * pitch;
    double inset = pip < self->n_lit ? 0 : 2;

    cairo_set_source_rgba(cr, color.red, color.green, color.blue, pip < self->n_lit ? 1 : 0.22);
    fanqi_brush_rounded_box(cr, x, inset, pitch * 0.72, height - 2 * inset, 2);
    cairo_fill(cr);
  }
}

static void
update(FanqiQuietMeter *self)
{
  g_autofree char *count = self->state ? fanqi_quiet_describe_count(self->state) : g_strdup("");
  g_autofree char *warning = self->state ? fanqi_quiet_describe_warning(self->state) : NULL;
  g_autofree char *caption = g_strjoin("\n", count, self->shows_warning ? warning : NULL, NULL);
  int n_lit =
      self->state ? fanqi_state_get_quiet(self->state) * N_PIPS / get_limit(self->state) : 0;

  gtk_label_set_label(GTK_LABEL(self->caption), caption);
  fanqi_widget_set_css_class(GTK_WIDGET(self), "near", warning != NULL);
  if (n_lit != self->n_lit)
    gtk_widget_queue_draw(self->pips);
  self->n_lit = n_lit;

  if (g_strcmp0(warning, self->warning) != 0) {
    g_free(self->warning);
    self->warning = g_steal_pointer(&warning);
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_WARNING]);
  }
}

static void
fanqi_quiet_meter_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FanqiQuietMeter *self = FANQI_QUIET_METER(object);

  if (id == PROP_STATE)
    g_value_set_boxed(value, self->state);
  else if (id == PROP_SHOWS_WARNING)
    g_value_set_boolean(value, self->shows_warning);
  else
    g_value_set_string(value, self->warning);
}

static void
fanqi_quiet_meter_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiQuietMeter *self = FANQI_QUIET_METER(object);

  if (id == PROP_SHOWS_WARNING) {
    fanqi_property_set_boolean(self, pspec, &self->shows_warning, g_value_get_boolean(value));
  } else if (g_value_get_boxed(value) != self->state) {
    g_clear_pointer(&self->state, fanqi_state_unref);
    self->state = g_value_dup_boxed(value);
    g_object_notify_by_pspec(object, pspec);
  }
  if (self->caption)
    update(self);
}

static void
fanqi_quiet_meter_dispose(GObject *object)
{
  FanqiQuietMeter *self = FANQI_QUIET_METER(object);

  g_clear_pointer(&self->pips, gtk_widget_unparent);
  g_clear_pointer(&self->caption, gtk_widget_unparent);
  g_clear_pointer(&self->state, fanqi_state_unref);
  g_clear_pointer(&self->warning, g_free);

  G_OBJECT_CLASS(fanqi_quiet_meter_parent_class)->dispose(object);
}

static void
fanqi_quiet_meter_class_init(FanqiQuietMeterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);

  object_class->get_property = fanqi_quiet_meter_get_property;
  object_class->set_property = fanqi_quiet_meter_set_property;
  object_class->dispose = fanqi_quiet_meter_dispose;

  properties[PROP_STATE] =
      g_param_spec_boxed("state", NULL, NULL, FANQI_TYPE_STATE, FANQI_PARAM_READWRITE);
  properties[PROP_SHOWS_WARNING] =
      g_param_spec_boolean("shows-warning", NULL, NULL, TRUE, FANQI_PARAM_READWRITE);
  properties[PROP_WARNING] = g_param_spec_string("warning", NULL, NULL, NULL, FANQI_PARAM_READABLE);
  g_object_class_install_properties(object_class, N_PROPERTIES, properties);

  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "quietmeter");
  gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
fanqi_quiet_meter_init(FanqiQuietMeter *self)
{
  self->shows_warning = TRUE;
  self->pips = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", PIP_HEIGHT, "accessible-role",
                            GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->pips), draw_pips, self, NULL);
  self->caption = fanqi_paragraph_new("", "caption");

  g_object_set(gtk_widget_get_layout_manager(GTK_WIDGET(self)), "orientation",
               GTK_ORIENTATION_VERTICAL, "spacing", 3, NULL);
  g_object_set(self, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_parent(self->pips, GTK_WIDGET(self));
  gtk_widget_set_parent(self->caption, GTK_WIDGET(self));
}
