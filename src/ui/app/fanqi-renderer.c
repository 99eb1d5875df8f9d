/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GL without a GPU repaints the whole window for each tick of the clock. Cairo repaints the clock.
 */

#include "fanqi-renderer.h"

#include <gtk/gtk.h>

static gboolean
has_entry(const char *folder, const char *prefix)
{
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name(dir)))
    if (g_str_has_prefix(name, prefix))
      return TRUE;
  return FALSE;
}

static gboolean
has_gpu(const char *devices)
{
  g_autofree char *dri = g_build_filename(devices, "dri", NULL);

  /* NVIDIA's, Arm's and Windows' own drivers may offer no render node. */
  return has_entry(dri, "renderD") || has_entry(devices, "nvidia") || has_entry(devices, "mali") ||
         has_entry(devices, "dxg");
}

void
fanqi_renderer_choose(const char *devices)
{
  if (!has_gpu(devices))
    g_setenv("GSK_RENDERER", "cairo", FALSE);

  /* Older versions load the GL driver even so, and later ones do not know this word. */
  if (g_strcmp0(g_getenv("GSK_RENDERER"), "cairo") == 0 && gtk_get_minor_version() < 16)
    g_setenv("GDK_DEBUG", "gl-disable", FALSE);
}
