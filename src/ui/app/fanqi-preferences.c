/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-dialogs.h"

#include "fanqi-opponent-list.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define FANQI_TYPE_PREFERENCES (fanqi_preferences_get_type())

G_DECLARE_FINAL_TYPE(FanqiPreferences, fanqi_preferences, FANQI, PREFERENCES, AdwPreferencesWindow)

struct _FanqiPreferences {
  AdwPreferencesWindow parent_instance;

  AdwBin *opponents_bin;
  GtkWidget *folder_button;
  GObject *clock_row;
  GObject *first_row;
  GObject *faces_row;
  GObject *threats_switch;
  GObject *mute_switch;
  GObject *music_volume;
  GObject *effects_volume;
};

G_DEFINE_FINAL_TYPE(FanqiPreferences, fanqi_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static gboolean
choice_from_setting(GValue *selected, GVariant *setting, gpointer choices)
{
  for (guint i = 0; i < g_variant_n_children(choices); i++) {
    g_autoptr(GVariant) choice = g_variant_get_child_value(choices, i);

    if (g_variant_equal(choice, setting)) {
      g_value_set_uint(selected, i);
      return TRUE;
    }
  }
  return FALSE;
}

static GVariant *
choice_to_setting(const GValue *selected, const GVariantType *type, gpointer choices)
{
  guint index = g_value_get_uint(selected);

  return index < g_variant_n_children(choices) ? g_variant_get_child_value(choices, index) : NULL;
}

/* libadwaita 1.2 does not tell a screen reader what a row is set to. */
static void
describe_choice(AdwComboRow *row)
{
  GtkStringObject *choice = adw_combo_row_get_selected_item(row);

  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 choice ? gtk_string_object_get_string(choice) : "", -1);
}

/* @choices holds the setting's value for each item of @row. */
static void
bind_choice(GSettings *settings, const char *key, GObject *row, GVariant *choices)
{
  g_settings_bind_with_mapping(settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                               choice_from_setting, choice_to_setting, g_variant_ref_sink(choices),
                               (GDestroyNotify)g_variant_unref);
  g_signal_connect(row, "notify::selected", G_CALLBACK(describe_choice), NULL);
  describe_choice(ADW_COMBO_ROW(row));
}

static void
on_opponent_chosen(GSettings *settings, const char *id)
{
  g_settings_set_string(settings, "opponent", id);
}

static void
report_folder_error(FanqiPreferences *self, const GError *error)
{
  g_autofree char *message =
      g_strdup_printf(_("Could not open the plugin folder: %s"), error->message);

  adw_preferences_window_add_toast(ADW_PREFERENCES_WINDOW(self), fanqi_toast_new(message));
}

static void
on_folder_shown(GObject *window, GAsyncResult *result, gpointer data)
{
  g_autoptr(GError) error = NULL;

  if (!gtk_show_uri_full_finish(GTK_WINDOW(window), result, &error) &&
      gtk_widget_get_mapped(GTK_WIDGET(window)))
    report_folder_error(FANQI_PREFERENCES(window), error);
}

static void
on_open_folder(GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(GFile) folder = fanqi_catalog_ensure_user_folder(&error);
  g_autofree char *uri = folder ? g_file_get_uri(folder) : NULL;

  if (uri)
    gtk_show_uri_full(GTK_WINDOW(widget), uri, GDK_CURRENT_TIME, NULL, on_folder_shown, NULL);
  else
    report_folder_error(FANQI_PREFERENCES(widget), error);
}

static void
fanqi_preferences_class_init(FanqiPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-preferences.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiPreferences, opponents_bin);
  gtk_widget_class_bind_template_child(widget_class, FanqiPreferences, folder_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiPreferences, clock_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiPreferences, first_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiPreferences, faces_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiPreferences, threats_switch);
  gtk_widget_class_bind_template_child(widget_class, FanqiPreferences, mute_switch);
  gtk_widget_class_bind_template_child(widget_class, FanqiPreferences, music_volume);
  gtk_widget_class_bind_template_child(widget_class, FanqiPreferences, effects_volume);
  gtk_widget_class_install_action(widget_class, "preferences.open-folder", NULL, on_open_folder);
}

static void
fanqi_preferences_init(FanqiPreferences *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  fanqi_icon_button_update(self->folder_button, "folder-open-symbolic",
                           _("Open the Plugin Folder"));
}

GtkWindow *
fanqi_preferences_new(const FanqiServices *services)
{
  FanqiPreferences *self = g_object_new(FANQI_TYPE_PREFERENCES, NULL);
  FanqiOpponentList *opponents = fanqi_opponent_list_new(services->catalog);
  GSettings *settings = services->settings;
  g_autofree char *opponent = g_settings_get_string(settings, "opponent");

  fanqi_opponent_list_set_current(opponents, opponent);
  g_signal_connect_object(opponents, "chosen", G_CALLBACK(on_opponent_chosen), settings,
                          G_CONNECT_SWAPPED);
  adw_bin_set_child(self->opponents_bin, GTK_WIDGET(opponents));

  bind_choice(settings, "turn-seconds", self->clock_row, g_variant_new_parsed("[0, 10, 30, 60]"));
  bind_choice(settings, "first-player", self->first_row,
              g_variant_new_parsed("['person', 'computer', 'alternate']"));
  bind_choice(settings, "piece-faces", self->faces_row,
              g_variant_new_parsed("['numbers', 'ranks']"));
  g_settings_bind(settings, "show-threats", self->threats_switch, "active",
                  G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "muted", self->mute_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "music-volume", self->music_volume, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "effects-volume", self->effects_volume, "value",
                  G_SETTINGS_BIND_DEFAULT);
  return GTK_WINDOW(self);
}
