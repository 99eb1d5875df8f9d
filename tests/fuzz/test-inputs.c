/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives each file in inputs/ to the target that its name starts with. */

#include "fuzz.h"

#include <string.h>

static void
test_input(gconstpointer path)
{
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *data = NULL;
  FuzzTarget target;
  gsize length;

  name[strcspn(name, "-")] = '\0';
  target = fuzz_find_target(name);
  g_assert_true(target != NULL);
  g_assert_true(g_file_get_contents(path, &data, &length, NULL));
  target(data, length);
}

int
main(int argc, char **argv)
{
  g_autofree char *folder = NULL;
  g_autoptr(GDir) dir = NULL;

  g_test_init(&argc, &argv, NULL);
  folder = g_test_build_filename(G_TEST_DIST, "fuzz", "inputs", NULL);
  dir = g_dir_open(folder, 0, NULL);
  g_assert_nonnull(dir);
  for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir)) {
    g_autofree char *test_path = g_strconcat("/fuzz/", name, NULL);

    g_test_add_data_func_full(test_path, g_build_filename(folder, name, NULL), test_input, g_free);
  }
  return g_test_run();
}
