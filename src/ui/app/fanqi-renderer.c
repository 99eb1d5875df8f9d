/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-renderer.h"

static const char *const variables[] = { "GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE" };

static char **original_environment;

/* These offer a render node whether or not a GPU stands behind it. Cairo is quick enough for Fanqi
 * either way. */
static const char *const virtual_drivers[] = {
  "virtio_gpu", "virtio-pci", "virtio-mmio", "vmwgfx", "vboxvideo",
  "qxl",        "vgem",       "faux_driver", NULL,
};

static gboolean
is_virtual(const char *root, const char *node)
{
  g_autofree char *link = g_build_filename(root, "sys/class/drm", node, "device/driver", NULL);
  g_autofree char *target = g_file_read_link(link, NULL);
  g_autofree char *driver = target ? g_path_get_basename(target) : NULL;

  return driver && g_strv_contains(virtual_drivers, driver);
}

static gboolean
has_device(const char *root, const char *folder, const char *prefix)
{
  g_autofree char *path = g_build_filename(root, folder, NULL);
  g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name(dir)))
    if (g_str_has_prefix(name, prefix) && !is_virtual(root, name))
      return TRUE;
  return FALSE;
}

static gboolean
has_gpu(const char *root)
{
  /* NVIDIA's, Arm's and Windows' own drivers may offer no render node. */
  return has_device(root, "dev/dri", "renderD") || has_device(root, "dev", "nvidia") ||
         has_device(root, "dev", "mali") || has_device(root, "dev", "dxg");
}

void
fanqi_renderer_choose(const char *root)
{
  original_environment = g_get_environ();
  if (!has_gpu(root))
    g_setenv("GSK_RENDERER", "cairo", FALSE);
  if (g_strcmp0(g_getenv("GSK_RENDERER"), "cairo") != 0)
    return;

  /* GTK would load the GL driver even so. The switch against that moved in 4.16. */
  if (gtk_get_minor_version() < 16)
    g_setenv("GDK_DEBUG", "gl-disable", FALSE);
  else
    g_setenv("GDK_DISABLE", "gl,vulkan", FALSE);
}

void
fanqi_renderer_restore_environment(void)
{
  g_auto(GStrv) original = g_steal_pointer(&original_environment);

  for (gsize i = 0; original && i < G_N_ELEMENTS(variables); i++)
    if (!g_environ_getenv(original, variables[i]))
      g_unsetenv(variables[i]);
}

static void
on_window_added(GtkApplication *application, GtkWindow *window)
{
  g_signal_connect_after(window, "realize", fanqi_renderer_restore_environment, NULL);
}

void
fanqi_renderer_restore_after_start(GtkApplication *application)
{
  g_signal_connect(application, "window-added", G_CALLBACK(on_window_added), NULL);
}
