/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-application.h"

#include "fanqi-autosave.h"
#include "fanqi-dialogs.h"
#include "fanqi-paths.h"
#include "fanqi-sleep-watcher.h"
#include "fanqi-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _FanqiApplication {
  AdwApplication parent_instance;

  FanqiServices services;
  FanqiSession *session;
  FanqiAutosave *autosave;
  FanqiSleepWatcher *sleep_watcher;
  FanqiWindow *window;
  guint signal_sources[G_N_ELEMENTS(quit_signals)];
};

G_DEFINE_FINAL_TYPE(FanqiApplication, fanqi_application, ADW_TYPE_APPLICATION)

/* Our own folder comes first, so that the build tree and any prefix need no set-up. */
static GSettings *
open_settings(void)
{
  g_autofree char *folder = fanqi_paths_get(FANQI_PATH_SCHEMAS);
  g_autoptr(GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory(
      folder, g_settings_schema_source_get_default(), TRUE, NULL);
  g_autoptr(GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup(source, APP_ID, TRUE) : NULL;

  return schema ? g_settings_new_full(schema, NULL, NULL) : g_settings_new(APP_ID);
}

static FanqiWindow *
present_window(FanqiApplication *self)
{
  if (!self->window) {
    g_set_weak_pointer(&self->window,
                       fanqi_window_new(GTK_APPLICATION(self), &self->services, self->session));
    g_signal_connect_object(self->autosave, "problem", G_CALLBACK(fanqi_window_report),
                            self->window, G_CONNECT_SWAPPED);
    if (!fanqi_autosave_restore(self->autosave))
      fanqi_setup_start_game(self->session, self->services.settings, FANQI_MODE_COMPUTER);
    else if (fanqi_game_get_n_turns(fanqi_session_get_game(self->session)) == 0)
      fanqi_session_resume(self->session);
  }
  gtk_window_present(GTK_WINDOW(self->window));
  return self->window;
}

static void
on_new_game(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const char *const modes[] = {
    [FANQI_MODE_COMPUTER] = "computer",
    [FANQI_MODE_TWO_PLAYERS] = "two-players",
    [FANQI_MODE_WATCH] = "watch",
  };
  const char *name = g_variant_get_string(parameter, NULL);

  for (gsize mode = 0; mode < G_N_ELEMENTS(modes); mode++) {
    if (g_str_equal(name, modes[mode])) {
      fanqi_window_start_game(present_window(data), mode);
      return;
    }
  }
  g_message("A new game is “computer”, “two-players” or “watch”, not “%s”", name);
}

static void
on_preferences(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  FanqiApplication *self = data;

  fanqi_window_show_dialog(present_window(self), fanqi_preferences_new(&self->services));
}

static void
on_about(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  fanqi_window_show_dialog(present_window(data), fanqi_about_new());
}

static gboolean
quit(gpointer data)
{
  g_application_quit(data);
  return G_SOURCE_CONTINUE;
}

static void
on_quit(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  quit(data);
}

static void
add_actions(FanqiApplication *self)
{
  static const GActionEntry entries[] = {
    { "new-game", on_new_game, "s" },
    { "preferences", on_preferences },
    { "about", on_about },
    { "quit", on_quit },
  };
  static const char *const accelerators[][3] = {
    { "app.preferences", "<Control>comma" },
    { "app.muted", "<Control>m" },
    { "app.quit", "<Control>q" },
    { "window.close", "<Control>w" },
    { "win.open", "<Control>o" },
    { "win.paste", "<Control>v" },
    { "win.show-page::games", "<Control>g" },
    { "win.show-page::rules", "F1" },
    { "win.show-page::shortcuts", "<Control>question" },
  };
  g_autoptr(GAction) muted = g_settings_create_action(self->services.settings, "muted");

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  g_action_map_add_action(G_ACTION_MAP(self), muted);
  for (gsize i = 0; i < G_N_ELEMENTS(accelerators); i++)
    gtk_application_set_accels_for_action(GTK_APPLICATION(self), accelerators[i][0],
                                          &accelerators[i][1]);
}

static void
fanqi_application_startup(GApplication *application)
{
  static const char *const sound_keys[] = { "muted", "music-volume", "effects-volume" };
  FanqiApplication *self = FANQI_APPLICATION(application);
  FanqiServices *services = &self->services;

  G_APPLICATION_CLASS(fanqi_application_parent_class)->startup(application);
  g_set_application_name(_("Fanqi"));
  gtk_window_set_default_icon_name(APP_ID);

  services->settings = open_settings();
  services->catalog = fanqi_catalog_new();
  services->library = fanqi_library_new();
  services->sound = fanqi_sound_new();
  for (gsize i = 0; i < G_N_ELEMENTS(sound_keys); i++)
    g_settings_bind(services->settings, sound_keys[i], services->sound, sound_keys[i],
                    G_SETTINGS_BIND_GET);

  self->session = fanqi_session_new(services->catalog, g_get_monotonic_time);
  self->autosave = fanqi_autosave_new(self->session, services->library);
  self->sleep_watcher = fanqi_sleep_watcher_new(self->session);
  fanqi_setup_follow_settings(self->session, services->settings);

  add_actions(self);
  for (gsize i = 0; i < G_N_ELEMENTS(quit_signals); i++)
    self->signal_sources[i] = g_unix_signal_add(quit_signals[i], quit, self);
}

static void
fanqi_application_activate(GApplication *application)
{
  present_window(FANQI_APPLICATION(application));
}

static void
fanqi_application_open(GApplication *application, GFile **files, int n_files, const char *hint)
{
  FanqiWindow *window = present_window(FANQI_APPLICATION(application));

  for (int i = 0; i < n_files; i++)
    fanqi_window_open_file(window, files[i]);
}

static void
fanqi_application_shutdown(GApplication *application)
{
  FanqiApplication *self = FANQI_APPLICATION(application);

  if (self->window)
    gtk_window_destroy(GTK_WINDOW(self->window));
  g_clear_weak_pointer(&self->window);
  fanqi_autosave_flush(self->autosave);

  for (gsize i = 0; i < G_N_ELEMENTS(quit_signals); i++)
    g_clear_handle_id(&self->signal_sources[i], g_source_remove);
  g_clear_object(&self->sleep_watcher);
  g_clear_object(&self->autosave);
  g_clear_object(&self->session);
  g_clear_object(&self->services.sound);
  g_clear_object(&self->services.library);
  g_clear_object(&self->services.catalog);
  g_clear_object(&self->services.settings);

  G_APPLICATION_CLASS(fanqi_application_parent_class)->shutdown(application);
}

static int
fanqi_application_handle_local_options(GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains(options, "version"))
    return -1;

  g_print("fanqi %s\n", PACKAGE_VERSION);
  return 0;
}

static void
fanqi_application_class_init(FanqiApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

  application_class->startup = fanqi_application_startup;
  application_class->activate = fanqi_application_activate;
  application_class->open = fanqi_application_open;
  application_class->shutdown = fanqi_application_shutdown;
  application_class->handle_local_options = fanqi_application_handle_local_options;
}

static void
fanqi_application_init(FanqiApplication *self)
{
  g_application_set_option_context_parameter_string(G_APPLICATION(self), _("[FILE…]"));
  g_application_add_main_option(G_APPLICATION(self), "version", 0, G_OPTION_FLAG_NONE,
                                G_OPTION_ARG_NONE, _("Print the version"), NULL);
}

FanqiApplication *
fanqi_application_new(void)
{
  return g_object_new(FANQI_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                      G_APPLICATION_HANDLES_OPEN, NULL);
}

FanqiSession *
fanqi_application_get_session(FanqiApplication *self)
{
  return self->session;
}
