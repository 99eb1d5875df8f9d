/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-application.h"

#include "fanqi-accessible-names.h"
#include "fanqi-autosave.h"
#include "fanqi-dialogs.h"
#include "fanqi-latin-keys.h"
#include "fanqi-services.h"
#include "fanqi-shortcuts.h"
#include "fanqi-window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _FanqiApplication {
  AdwApplication parent_instance;

  FanqiGameSetup *setup;
  FanqiAutosave *autosave;
  FanqiWindow *window;
  guint signal_sources[G_N_ELEMENTS(quit_signals)];
};

G_DEFINE_FINAL_TYPE(FanqiApplication, fanqi_application, ADW_TYPE_APPLICATION)

static FanqiWindow *
present_window(FanqiApplication *self)
{
  if (!self->window) {
    FanqiReferee *referee = fanqi_application_get_referee(self);

    g_set_weak_pointer(&self->window, fanqi_window_new(GTK_APPLICATION(self), self->setup));
    g_signal_connect_object(self->autosave, "problem", G_CALLBACK(fanqi_window_report),
                            self->window, G_CONNECT_SWAPPED);
    if (!fanqi_autosave_restore(self->autosave))
      fanqi_game_setup_start(self->setup, fanqi_services_get()->settings, FANQI_MODE_COMPUTER,
                             NULL);
    else if (fanqi_game_get_n_turns(fanqi_referee_get_game(referee)) == 0)
      fanqi_referee_resume(referee, FANQI_PAUSE_RESTORED);
    fanqi_window_show_first_page(self->window);
  }
  gtk_window_present(GTK_WINDOW(self->window));
  return self->window;
}

static void
on_new_game(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const char *name = g_variant_get_string(parameter, NULL);
  FanqiMode mode;

  if (fanqi_mode_parse(name, &mode))
    fanqi_window_start_game(present_window(data), mode);
  else
    g_message("A new game is “computer”, “two-players” or “watch”, not “%s”", name);
}

static void
on_preferences(GSimpleAction *action, GVariant *parameter, gpointer data)
{
  fanqi_window_show_dialog(present_window(data), fanqi_preferences_new());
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
  const FanqiShortcutGroup *keys = fanqi_shortcuts_get_group(FANQI_TYPE_WINDOW);
  g_autoptr(GAction) muted = g_settings_create_action(fanqi_services_get()->settings, "muted");

  g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
  g_action_map_add_action(G_ACTION_MAP(self), muted);

  /* The keys of these actions work in the dialogs too. */
  for (const FanqiShortcut *key = keys->shortcuts; key < keys->shortcuts + keys->n_shortcuts; key++)
    if (key->action && !g_str_has_prefix(key->action, "win."))
      gtk_application_set_accels_for_action(GTK_APPLICATION(self), key->action,
                                            (const char *[]){ key->keys, NULL });
}

static void
fanqi_application_startup(GApplication *application)
{
  FanqiApplication *self = FANQI_APPLICATION(application);
  const FanqiServices *services = fanqi_services_get();
  g_autoptr(FanqiReferee) referee = NULL;

  G_APPLICATION_CLASS(fanqi_application_parent_class)->startup(application);
  g_set_application_name(_("Fanqi"));
  gtk_window_set_default_icon_name(APP_ID);
  fanqi_hide_type_names();
  fanqi_accept_latin_keys();

  fanqi_services_start();
  referee = fanqi_referee_new(services->catalog, NULL);
  self->setup =
      fanqi_game_setup_new(referee, services->settings, services->catalog, services->ratings);
  self->autosave = fanqi_autosave_new(referee, services->library);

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
  fanqi_window_open_files(present_window(FANQI_APPLICATION(application)), files, n_files);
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
  g_clear_object(&self->autosave);
  g_clear_object(&self->setup);
  fanqi_services_stop();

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

FanqiReferee *
fanqi_application_get_referee(FanqiApplication *self)
{
  return fanqi_game_setup_get_referee(self->setup);
}
