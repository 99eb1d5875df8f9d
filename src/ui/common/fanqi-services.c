/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-services.h"

#include "fanqi-game-words.h"
#include "fanqi-paths.h"
#include "fanqi-settings.h"
#include "fanqi-words.h"

static FanqiServices services;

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

static void
follow_faces(GSettings *settings)
{
  g_autofree char *faces = g_settings_get_string(settings, "piece-faces");

  fanqi_words_use_ranks(g_str_equal(faces, "ranks"));
}

static const char *
find_opponent_name(const char *plugin)
{
  FanqiOpponent *opponent = fanqi_catalog_lookup(services.catalog, plugin);

  return opponent ? fanqi_opponent_get_name(opponent) : NULL;
}

void
fanqi_services_start(void)
{
  static const char *const sound_keys[] = { "muted", "music-volume", "effects-volume" };

  services.settings = open_settings();
  services.catalog = fanqi_catalog_new();
  services.library = fanqi_library_new();
  services.ratings = fanqi_ratings_new(services.library, services.catalog, services.settings);
  services.sound = fanqi_sound_new();
  fanqi_words_use_names(find_opponent_name);

  for (gsize i = 0; i < G_N_ELEMENTS(sound_keys); i++)
    g_settings_bind(services.settings, sound_keys[i], services.sound, sound_keys[i],
                    G_SETTINGS_BIND_GET);
  g_signal_connect(services.settings, "changed::piece-faces", G_CALLBACK(follow_faces), NULL);
  follow_faces(services.settings);
}

void
fanqi_services_stop(void)
{
  fanqi_words_use_names(NULL);
  g_clear_object(&services.sound);
  g_clear_object(&services.ratings);
  g_clear_object(&services.library);
  g_clear_object(&services.catalog);
  g_clear_object(&services.settings);
}

const FanqiServices *
fanqi_services_get(void)
{
  return &services;
}

const FanqiVariant *
fanqi_services_get_variant(void)
{
  return fanqi_settings_get_variant(services.settings);
}
