/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-module.h"

#include "fanqi-paths.h"

G_LOCK_DEFINE_STATIC(modules);

static GModule *
load(const char *name)
{
  g_autofree char *folder = fanqi_paths_get(FANQI_PATH_MODULES);
  g_autofree char *path = g_strdup_printf("%s/%s.so", folder, name);

  return g_module_open(path, G_MODULE_BIND_LOCAL);
}

gpointer
fanqi_module_lookup(const char *module, const char *function)
{
  static GData *modules;
  GModule *loaded;
  gpointer address = NULL;

  G_LOCK(modules);
  loaded = g_datalist_get_data(&modules, module);
  if (!loaded) {
    loaded = load(module);
    g_datalist_set_data(&modules, module, loaded);
  }
  G_UNLOCK(modules);

  if (!loaded || !g_module_symbol(loaded, function, &address))
    g_error("Fanqi is not installed whole: %s", g_module_error());
  return address;
}
