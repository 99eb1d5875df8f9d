/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"
#include "fanqi-paths.h"
#include "suites.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

GSettings *
make_settings(void)
{
  g_autofree char *folder = fanqi_paths_get(FANQI_PATH_SCHEMAS);
  g_autoptr(GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL);
  g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, APP_ID, FALSE);
  g_autoptr(GSettingsBackend) backend = g_memory_settings_backend_new();

  return g_settings_new_full(schema, backend, NULL);
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add_reason_tests();
  add_review_tests();
  add_solver_tests();
  add_puzzle_tests();
  add_attempt_tests();
  add_analysis_tests();
  add_review_run_tests();
  return g_test_run();
}
