/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-renderer.h"

#include <unistd.h>

typedef struct {
  const char *device; /* The one entry of a made-up /dev. */
  const char *driver;
  const char *chosen; /* By the user. */
  const char *expected;
} Machine;

static char *
make_root(const Machine *machine, gsize number)
{
  char *root = g_strdup_printf("%s/%zu", g_get_user_data_dir(), number);
  g_autofree char *device = g_build_filename(root, "dev", machine->device, NULL);
  g_autofree char *folder = g_build_filename(root, "sys/class/drm/renderD128/device", NULL);
  g_autofree char *link = g_build_filename(folder, "driver", NULL);

  g_assert_no_errno(g_mkdir_with_parents(device, 0700));
  g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
  if (machine->driver)
    g_assert_no_errno(symlink(machine->driver, link));
  return root;
}

static void
test_choice(void)
{
  static const Machine machines[] = {
    { "null", NULL, NULL, "cairo" },
    { "dri/card0", NULL, NULL, "cairo" },
    { "dri/renderD128", "../../bus/pci/drivers/virtio-pci", NULL, "cairo" },
    { "dri/renderD128", "../../bus/pci/drivers/vmwgfx", NULL, "cairo" },
    { "dri/renderD128", "../../bus/pci/drivers/amdgpu", NULL, NULL },
    { "nvidia0", NULL, NULL, NULL },
    { "null", NULL, "gl", "gl" },
    { "nvidia0", NULL, "cairo", "cairo" },
  };
  const char *gl_switch = gtk_get_minor_version() < 16 ? "GDK_DEBUG" : "GDK_DISABLE";

  for (gsize i = 0; i < G_N_ELEMENTS(machines); i++) {
    g_autofree char *root = make_root(&machines[i], i);

    g_unsetenv(gl_switch);
    g_unsetenv("GSK_RENDERER");
    if (machines[i].chosen)
      g_setenv("GSK_RENDERER", machines[i].chosen, TRUE);

    fanqi_renderer_choose(root);
    g_assert_cmpstr(g_getenv("GSK_RENDERER"), ==, machines[i].expected);
    g_assert_cmpint(g_getenv(gl_switch) != NULL, ==, g_strcmp0(machines[i].expected, "cairo") == 0);

    fanqi_renderer_restore_environment();
    g_assert_cmpstr(g_getenv("GSK_RENDERER"), ==, machines[i].chosen);
    g_assert_null(g_getenv(gl_switch));
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func("/renderer/choice", test_choice);
  return g_test_run();
}
