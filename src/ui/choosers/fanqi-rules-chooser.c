/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-rules-chooser.h"

#include "fanqi-choice.h"
#include "fanqi-rule-words.h"

#include <glib/gi18n.h>

#define QUIET_STEP 10

struct _FanqiRulesChooser {
  AdwPreferencesGroup parent_instance;

  AdwComboRow *preset_row;
  GtkStringList *preset_names;
  AdwExpanderRow *options_row;
  GtkWidget *rows[FANQI_N_OPTIONS];
  GtkWidget *controls[FANQI_N_OPTIONS];

  const FanqiVariant *variant;
  GPtrArray *listed; /* The variant of each name. */
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE(FanqiRulesChooser, fanqi_rules_chooser, ADW_TYPE_PREFERENCES_GROUP)

static guint chosen_signal;

/* Players know a rule by its Chinese name, whatever language they read. */
static char *
add_chinese(const char *name, const char *chinese)
{
  gboolean is_in_chinese = g_unichar_get_script(g_utf8_get_char(name)) == G_UNICODE_SCRIPT_HAN &&
                           g_str_has_prefix(g_get_language_names()[0], "zh");

  return chinese && !is_in_chinese ? g_strdup_printf("%s · %s", name, chinese) : g_strdup(name);
}

static void
list_rules(FanqiRulesChooser *self, const FanqiVariant *variant)
{
  const char *name = fanqi_words_preset(variant);

  g_ptr_array_add(self->listed, (gpointer)variant);
  /* Translators: a combination of house rules that has no name. */
  gtk_string_list_take(self->preset_names, add_chinese(name ? name : _("Custom (not rated)"),
                                                       fanqi_words_preset_chinese(variant)));
}

static void
show_presets(FanqiRulesChooser *self)
{
  const FanqiVariant *preset;
  guint index;

  /* The list must stay as it is while one of its rows is being chosen. */
  if (!g_ptr_array_find(self->listed, self->variant, NULL)) {
    gtk_string_list_splice(self->preset_names, 0, self->listed->len, NULL);
    g_ptr_array_set_size(self->listed, 0);
    for (int i = 0; (preset = fanqi_variant_get_preset(i)); i++)
      if (fanqi_variant_get_game(preset) == fanqi_variant_get_game(self->variant))
        list_rules(self, preset);
    if (!fanqi_variant_is_preset(self->variant))
      list_rules(self, self->variant);
  }
  g_ptr_array_find(self->listed, self->variant, &index);
  adw_combo_row_set_selected(self->preset_row, index);
}

static void
choose(FanqiRulesChooser *self, const FanqiVariant *variant)
{
  fanqi_rules_chooser_show(self, variant);
  g_signal_emit(self, chosen_signal, 0, variant);
}

static void
on_preset_selected(FanqiRulesChooser *self)
{
  if (!self->is_showing)
    choose(self, self->listed->pdata[adw_combo_row_get_selected(self->preset_row)]);
}

static void
on_switched(GtkWidget *control, GParamSpec *pspec, FanqiRulesChooser *self)
{
  for (int i = 0; i < FANQI_N_OPTIONS && !self->is_showing; i++)
    if (control == self->controls[i])
      choose(self, fanqi_variant_with_option(self->variant, 1 << i,
                                             gtk_switch_get_active(GTK_SWITCH(control))));
}

static void
on_limit_changed(GtkSpinButton *control, FanqiRulesChooser *self)
{
  if (!self->is_showing)
    choose(self, fanqi_variant_with_quiet_limit(self->variant,
                                                gtk_spin_button_get_value_as_int(control)));
}

static void
add_option(FanqiRulesChooser *self, int index)
{
  FanqiOption option = 1 << index;
  g_autofree char *title =
      add_chinese(fanqi_words_option(option), fanqi_words_option_chinese(option));
  const char *summary = fanqi_words_option_summary(option);
  AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                   "subtitle", summary, NULL);
  GtkWidget *control;

  if (option == FANQI_OPTION_QUIET) {
    control =
        gtk_spin_button_new_with_range(FANQI_MIN_QUIET_LIMIT, FANQI_MAX_QUIET_LIMIT, QUIET_STEP);
    g_signal_connect(control, "value-changed", G_CALLBACK(on_limit_changed), self);
  } else {
    control = gtk_switch_new();
    g_signal_connect(control, "notify::active", G_CALLBACK(on_switched), self);
    adw_action_row_set_activatable_widget(row, control);
  }
  gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
  gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
  adw_action_row_add_suffix(row, control);
  adw_expander_row_add_row(self->options_row, GTK_WIDGET(row));
  self->rows[index] = GTK_WIDGET(row);
  self->controls[index] = control;
}

static void
fanqi_rules_chooser_finalize(GObject *object)
{
  g_ptr_array_unref(FANQI_RULES_CHOOSER(object)->listed);

  G_OBJECT_CLASS(fanqi_rules_chooser_parent_class)->finalize(object);
}

static void
fanqi_rules_chooser_class_init(FanqiRulesChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = fanqi_rules_chooser_finalize;
  chosen_signal = g_signal_new("chosen", FANQI_TYPE_RULES_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, FANQI_TYPE_VARIANT);

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PATH "/fanqi-rules-chooser.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiRulesChooser, preset_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiRulesChooser, preset_names);
  gtk_widget_class_bind_template_child(widget_class, FanqiRulesChooser, options_row);
  gtk_widget_class_bind_template_callback(widget_class, on_preset_selected);
}

static void
fanqi_rules_chooser_init(FanqiRulesChooser *self)
{
  self->listed = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  fanqi_choice_set_up(self->preset_row);
  for (int i = 0; i < FANQI_N_OPTIONS; i++)
    add_option(self, i);
}

void
fanqi_rules_chooser_show(FanqiRulesChooser *self, const FanqiVariant *variant)
{
  FanqiOption allowed = fanqi_variant_get_allowed_options(variant);

  self->variant = variant;
  self->is_showing = TRUE;
  show_presets(self);
  for (int i = 0; i < FANQI_N_OPTIONS; i++) {
    gtk_widget_set_visible(self->rows[i], (allowed & 1 << i) != 0);
    if (GTK_IS_SWITCH(self->controls[i]))
      gtk_switch_set_active(GTK_SWITCH(self->controls[i]),
                            fanqi_variant_has_option(variant, 1 << i));
    else
      gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->controls[i]),
                                fanqi_variant_get_quiet_limit(variant));
  }
  self->is_showing = FALSE;
  gtk_widget_set_visible(GTK_WIDGET(self), allowed != 0);
}
