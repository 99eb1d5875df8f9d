/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-paths.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

/* No program lies deeper than this in the build tree. */
#define BUILD_TREE_DEPTH 4

/* Where the programs are that only Fanqi starts. */
#define HELPERS RELATIVE_LIBDIR "/fanqi"

static const struct {
  const char *in_build_tree;
  const char *in_prefix;
} places[] = {
  [FANQI_PATH_CLI] = { "src/cli/fanqi-cli", RELATIVE_BINDIR "/fanqi-cli" },
  [FANQI_PATH_ENGINE] = { "src/host/fanqi-engine", HELPERS "/fanqi-engine" },
  [FANQI_PATH_PICTURE] = { "src/art/fanqi-picture", HELPERS "/fanqi-picture" },
  [FANQI_PATH_MODULES] = { "src", HELPERS "/modules" },
  [FANQI_PATH_LIBRARIES] = { "src/core", RELATIVE_LIBDIR },
  [FANQI_PATH_TYPELIBS] = { "src/core", RELATIVE_LIBDIR "/girepository-1.0" },
  [FANQI_PATH_PLUGINS] = { "plugins", RELATIVE_PLUGINDIR },
  [FANQI_PATH_LOCALES] = { "po", RELATIVE_LOCALEDIR },
  [FANQI_PATH_SCHEMAS] = { "data", RELATIVE_DATADIR "/glib-2.0/schemas" },
};

static char *
find_build_tree(const char *program_folder)
{
  g_autofree char *folder = g_strdup(program_folder);

  for (int depth = 0; depth < BUILD_TREE_DEPTH; depth++) {
    g_autofree char *marker = g_build_filename(folder, "fanqi-uninstalled", NULL);
    char *parent;

    if (g_file_test(marker, G_FILE_TEST_EXISTS))
      return g_steal_pointer(&folder);
    parent = g_path_get_dirname(folder);
    g_free(folder);
    folder = parent;
  }
  return NULL;
}

char *
fanqi_paths_get(FanqiPath path)
{
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program ? program : "/usr/bin/fanqi");
  g_autofree char *build_tree = find_build_tree(folder);
  g_autofree char *prefix = NULL;

  if (build_tree)
    return g_build_filename(build_tree, places[path].in_build_tree, NULL);

  if (g_str_has_suffix(folder, "/" HELPERS))
    prefix = g_strndup(folder, strlen(folder) - strlen(HELPERS));
  else
    prefix = g_canonicalize_filename(BIN_TO_PREFIX, folder);
  return g_canonicalize_filename(places[path].in_prefix, prefix);
}

void
fanqi_paths_init_locale(void)
{
  g_autofree char *locales = fanqi_paths_get(FANQI_PATH_LOCALES);

  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, locales);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
