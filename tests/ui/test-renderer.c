/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-renderer.h"

#include <gtk/gtk.h>

/* @device is the one entry of a made-up /dev, and @chosen the user's renderer or NULL. */
static const char *
choose(const char *device, const char *chosen)
{
  static int n_folders;
  g_autofree char *devices = g_strdup_printf("%s/%d", g_get_user_data_dir(), n_folders++);
  g_autofree char *path = g_build_filename(devices, device, NULL);

  g_assert_no_errno(g_mkdir_with_parents(path, 0700));
  g_unsetenv("GDK_DEBUG");
  g_unsetenv("GSK_RENDERER");
  if (chosen)
    g_setenv("GSK_RENDERER", chosen, TRUE);

  fanqi_renderer_choose(devices);
  return g_getenv("GSK_RENDERER");
}

static void
test_without_a_gpu(void)
{
  g_assert_cmpstr(choose("null", NULL), ==, "cairo");
  g_assert_cmpstr(choose("dri/card0", NULL), ==, "cairo");

  g_assert_cmpstr(choose("null", "gl"), ==, "gl");
  g_assert_null(g_getenv("GDK_DEBUG"));
}

static void
test_with_a_gpu(void)
{
  g_assert_null(choose("dri/renderD128", NULL));
  g_assert_null(choose("nvidia0", NULL));
  g_assert_null(g_getenv("GDK_DEBUG"));
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/renderer/without-a-gpu", test_without_a_gpu);
  g_test_add_func("/renderer/with-a-gpu", test_with_a_gpu);
  return g_test_run();
}
