/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-clock-row.h"

#include "fanqi-choice.h"

#include <glib/gi18n.h>

struct _FanqiClockRow {
  AdwComboRow parent_instance;

  GArray *clocks; /* The FanqiTimeControl of each name. */
  const FanqiVariant *variant;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE(FanqiClockRow, fanqi_clock_row, ADW_TYPE_COMBO_ROW)

static guint chosen_signal;

/* Lists @clock if it is new, and returns its place. */
static guint
list_clock(FanqiClockRow *self, FanqiTimeControl clock)
{
  for (guint i = 0; i < self->clocks->len; i++)
    if (fanqi_time_control_equal(clock, g_array_index(self->clocks, FanqiTimeControl, i)))
      return i;

  g_array_append_val(self->clocks, clock);
  gtk_string_list_take(GTK_STRING_LIST(adw_combo_row_get_model(ADW_COMBO_ROW(self))),
                       fanqi_time_control_describe(clock));
  return self->clocks->len - 1;
}

static void
update_subtitle(FanqiClockRow *self)
{
  FanqiTimeControl clock = fanqi_clock_row_get_clock(self);
  g_autofree char *name = fanqi_time_control_describe(clock);
  gboolean loses_turn = clock.kind == FANQI_TIME_PER_TURN &&
                        fanqi_variant_has_rule(self->variant, FANQI_RULE_PASSING);
  g_autofree char *subtitle = g_strdup_printf("%s · %s", name,
                                              loses_turn ? _("Running out loses the turn")
                                                         : _("Running out loses the game"));

  adw_action_row_set_subtitle(ADW_ACTION_ROW(self),
                              clock.kind == FANQI_TIME_NONE ? name : subtitle);
}

static void
on_selected(FanqiClockRow *self)
{
  if (self->is_showing)
    return;
  update_subtitle(self);
  g_signal_emit(self, chosen_signal, 0);
}

static void
fanqi_clock_row_finalize(GObject *object)
{
  g_array_unref(FANQI_CLOCK_ROW(object)->clocks);

  G_OBJECT_CLASS(fanqi_clock_row_parent_class)->finalize(object);
}

static void
fanqi_clock_row_class_init(FanqiClockRowClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_clock_row_finalize;
  chosen_signal = g_signal_new("chosen", FANQI_TYPE_CLOCK_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
fanqi_clock_row_init(FanqiClockRow *self)
{
  g_autoptr(GtkStringList) names = gtk_string_list_new(NULL);
  int n_presets;
  const FanqiTimeControl *presets = fanqi_time_control_list_presets(&n_presets);

  self->clocks = g_array_new(FALSE, FALSE, sizeof(FanqiTimeControl));
  self->variant = fanqi_variant_get_default();
  g_object_set(self, "title", _("Clock"), "model", names, "use-subtitle", TRUE, NULL);
  for (int i = 0; i < n_presets; i++)
    list_clock(self, presets[i]);
  fanqi_choice_set_up(ADW_COMBO_ROW(self));
  g_signal_connect_after(self, "notify::selected-item", G_CALLBACK(on_selected), NULL);
}

void
fanqi_clock_row_show(FanqiClockRow *self, const FanqiVariant *variant, FanqiTimeControl clock)
{
  self->variant = variant;
  self->is_showing = TRUE;
  adw_combo_row_set_selected(ADW_COMBO_ROW(self), list_clock(self, clock));
  self->is_showing = FALSE;
  update_subtitle(self);
}

FanqiTimeControl
fanqi_clock_row_get_clock(FanqiClockRow *self)
{
  return g_array_index(self->clocks, FanqiTimeControl,
                       adw_combo_row_get_selected(ADW_COMBO_ROW(self)));
}
