/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fixture.h"

#include "fanqi-paths.h"

GSettings *
open_settings(GSettingsBackend *backend)
{
  g_autofree char *folder = fanqi_paths_get(FANQI_PATH_SCHEMAS);
  g_autoptr(GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL);
  g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, APP_ID, FALSE);

  return g_settings_new_full(schema, backend, NULL);
}

static void
count_replacement(Fixture *f)
{
  f->n_replacements++;
}

static void
quit(Fixture *f)
{
  g_clear_object(&f->setup);
  g_clear_object(&f->referee);
  g_clear_object(&f->ratings);
  g_clear_object(&f->library);
}

void
fixture_relaunch(Fixture *f)
{
  g_autoptr(GAsyncResult) result = NULL;

  quit(f);
  f->library = fanqi_library_new();
  f->ratings = fanqi_ratings_new(f->library, f->catalog, f->settings);
  f->referee = fanqi_referee_new(f->catalog, NULL);
  f->setup = fanqi_game_setup_new(f->referee, f->settings, f->catalog, f->ratings);
  g_signal_connect_swapped(f->setup, "opponent-replaced", G_CALLBACK(count_replacement), f);
  fanqi_library_load_async(f->library, NULL, store_result, &result);
  wait_for_result(&result);
}

static void
set_up(Fixture *f, gconstpointer data)
{
  g_autoptr(GSettingsBackend) backend = g_memory_settings_backend_new();

  f->settings = open_settings(backend);
  f->catalog = fanqi_catalog_new();
  fixture_relaunch(f);
}

static void
tear_down(Fixture *f, gconstpointer data)
{
  quit(f);
  g_object_unref(f->catalog);
  g_object_unref(f->settings);
}

void
fixture_add(const char *path, void (*test)(Fixture *f, gconstpointer data))
{
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}
