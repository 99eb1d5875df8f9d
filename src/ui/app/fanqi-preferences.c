/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-dialogs.h"

#include "fanqi-announce.h"
#include "fanqi-board-view.h"
#include "fanqi-choice.h"
#include "fanqi-icon-button.h"
#include "fanqi-services.h"
#include "fanqi-theme-chooser.h"

#include <glib/gi18n.h>

#define FANQI_TYPE_PREFERENCES (fanqi_preferences_get_type())

G_DECLARE_FINAL_TYPE(FanqiPreferences, fanqi_preferences, FANQI, PREFERENCES, AdwPreferencesWindow)

struct _FanqiPreferences {
  AdwPreferencesWindow parent_instance;

  FanqiThemeChooser *themes;
  AdwActionRow *folder_row;
  AdwComboRow *pace_row;
  AdwComboRow *faces_row;
  GObject *threats_switch;
  GObject *mute_switch;
  GObject *music_volume;
  GObject *effects_volume;
};

G_DEFINE_FINAL_TYPE(FanqiPreferences, fanqi_preferences, ADW_TYPE_PREFERENCES_WINDOW)

static void
report_folder_error(FanqiPreferences *self, const GError *error)
{
  g_autofree char *message =
      g_strdup_printf(_("Could not open the plugin folder: %s"), error->message);

  adw_action_row_set_subtitle(self->folder_row, message);
  fanqi_announce(GTK_WIDGET(self), message);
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

static GtkWidget *
find_board(GtkWidget *widget)
{
  GtkWidget *found = FANQI_IS_BOARD_VIEW(widget) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = gtk_widget_get_mapped(child) ? find_board(child) : NULL;
  return found;
}

/* That of the board that shows, or else the one last chosen. */
static FanqiGameKind
get_game_in_view(void)
{
  GList *windows = gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()));
  GtkWidget *board = NULL;

  for (; windows && !board; windows = windows->next)
    board = find_board(windows->data);
  return fanqi_variant_get_game(board ? fanqi_board_view_get_variant(FANQI_BOARD_VIEW(board))
                                      : fanqi_services_get_variant());
}

static void
fanqi_preferences_class_init(FanqiPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(FANQI_TYPE_ICON_BUTTON);
  g_type_ensure(FANQI_TYPE_THEME_CHOOSER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-preferences.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiPreferences, folder_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiPreferences, themes);
  gtk_widget_class_bind_template_child(widget_class, FanqiPreferences, pace_row);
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
  GSettings *settings = fanqi_services_get()->settings;
  FanqiGameKind game = get_game_in_view();
  const char *faces[] = { game == FANQI_GAME_POCKET ? _("Numbers") : _("Numbers and Pictures"),
                          game == FANQI_GAME_BANQI ? _("Chinese Chess Characters")
                                                   : _("Army Ranks in Chinese"),
                          NULL };
  g_autoptr(GtkStringList) face_names = gtk_string_list_new(faces);

  gtk_widget_init_template(GTK_WIDGET(self));
  fanqi_theme_chooser_fill(self->themes, game);
  adw_combo_row_set_model(self->faces_row, G_LIST_MODEL(face_names));
  fanqi_choice_bind(self->pace_row, settings, "pace",
                    g_variant_new_parsed("['relaxed', 'normal', 'quick']"));
  fanqi_choice_bind(self->faces_row, settings, "piece-faces",
                    g_variant_new_parsed("['numbers', 'ranks']"));
  g_settings_bind(settings, "show-threats", self->threats_switch, "active",
                  G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "muted", self->mute_switch, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "music-volume", self->music_volume, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "effects-volume", self->effects_volume, "value",
                  G_SETTINGS_BIND_DEFAULT);
}

GtkWindow *
fanqi_preferences_new(void)
{
  return g_object_new(FANQI_TYPE_PREFERENCES, NULL);
}
