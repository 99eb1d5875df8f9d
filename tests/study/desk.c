/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "desk.h"

#include "fanqi-paths.h"
#include "helpers.h"

static GSettings *
open_settings(void)
{
  g_autofree char *folder = fanqi_paths_get(FANQI_PATH_SCHEMAS);
  g_autoptr(GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL);
  g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, APP_ID, FALSE);

  return g_settings_new_full(schema, NULL, NULL);
}

void
desk_init(Desk *desk, int width, int height)
{
  g_autoptr(GtkCssProvider) style = gtk_css_provider_new();

  desk->services = (FanqiServices){
    .settings = open_settings(),
    .sound = fanqi_sound_new(),
    .catalog = fanqi_catalog_new(),
    .library = fanqi_library_new(),
  };
  g_object_set(desk->services.sound, "muted", TRUE, NULL);

  gtk_css_provider_load_from_resource(style, RESOURCE_PATH "/style.css");
  gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  desk->overlay = ADW_TOAST_OVERLAY(adw_toast_overlay_new());
  desk->window = g_object_new(ADW_TYPE_WINDOW, "content", desk->overlay, "default-width", width,
                              "default-height", height, NULL);
  gtk_window_present(desk->window);
  wait_for_frame(desk->window);
}

void
desk_clear(Desk *desk)
{
  gtk_window_destroy(desk->window);
  g_object_unref(desk->services.settings);
  g_object_unref(desk->services.sound);
  g_object_unref(desk->services.catalog);
  g_object_unref(desk->services.library);
}

void
desk_show(Desk *desk, FanqiPage *page)
{
  gtk_window_set_focus(desk->window, NULL);
  adw_toast_overlay_set_child(desk->overlay, GTK_WIDGET(page));
  if (page)
    gtk_widget_grab_focus(GTK_WIDGET(page));
}

FanqiGame *
desk_play_game(guint32 seed, int n_turns)
{
  FanqiGame *game = make_game(seed, n_turns);

  fanqi_game_set_player(game, 1, "floyd", "Classic");
  return game;
}
