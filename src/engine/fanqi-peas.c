/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-peas.h"

#include "fanqi-paths.h"
#include "peas-config.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#if HAVE_PEAS_2
#include <libpeas.h>
#define PYTHON_LOADER "python"
#define OTHER_PYTHON_LOADER "python3"
#else
#include <libpeas/peas.h>
#define PYTHON_LOADER "python3"
#define OTHER_PYTHON_LOADER "python"
#endif

#define PEAS_LOG_DOMAIN "libpeas"
#define PYTHON_LOADER_FILE "lib" PYTHON_LOADER "loader.so"

/* libpeas tells of a bad plugin only by warnings, and the first of them has the cause. */
typedef struct {
  char *cause;
  guint handler;
  GLogLevelFlags fatal_levels;
} Trap;

static void
keep_cause(const char *domain, GLogLevelFlags level, const char *message, gpointer user_data)
{
  Trap *trap = user_data;

  if (!trap->cause)
    trap->cause = g_strstrip(g_strdup(message));
}

static void
trap_begin(Trap *trap)
{
  trap->cause = NULL;
  trap->fatal_levels = g_log_set_always_fatal(G_LOG_FATAL_MASK);
  trap->handler = g_log_set_handler(PEAS_LOG_DOMAIN, G_LOG_LEVEL_WARNING, keep_cause, trap);
}

static char *
trap_end(Trap *trap)
{
  g_log_remove_handler(PEAS_LOG_DOMAIN, trap->handler);
  g_log_set_always_fatal(trap->fatal_levels);
  return trap->cause;
}

/* Leaves out broken files without a warning. */
static void
add_folder(PeasEngine *engine, const char *folder)
{
  Trap trap;

  trap_begin(&trap);
  peas_engine_add_search_path(engine, folder, NULL);
  g_free(trap_end(&trap));
}

/* Each libpeas rejects the other's name for the Python loader. For a file that gives that name,
 * this returns its keys with the right one. */
static GKeyFile *
correct_loader(const char *path)
{
  g_autoptr(GKeyFile) file = g_key_file_new();
  g_autofree char *loader = NULL;

  if (g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL))
    loader = g_key_file_get_string(file, "Plugin", "Loader", NULL);
  if (!loader || g_ascii_strcasecmp(loader, OTHER_PYTHON_LOADER) != 0)
    return NULL;
  g_key_file_set_string(file, "Plugin", "Loader", PYTHON_LOADER);
  return g_steal_pointer(&file);
}

/* libpeas reads keys only from a file, which can go once it is read. */
static gboolean
add_keys(PeasEngine *engine, GKeyFile *keys, GError **error)
{
  g_autofree char *folder = g_dir_make_tmp("fanqi-plugin-XXXXXX", error);
  g_autofree char *path = folder ? g_build_filename(folder, "copy.plugin", NULL) : NULL;
  g_autofree char *text = g_key_file_to_data(keys, NULL, NULL);
  gboolean saved;

  if (!folder)
    return FALSE;
  saved = g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error);
  add_folder(engine, folder);
  (void)g_remove(path);
  (void)g_rmdir(folder);
  return saved;
}

gboolean
fanqi_peas_has_python(void)
{
  const char *loaders = g_getenv("PEAS_PLUGIN_LOADERS_DIR");
  g_autofree char *loader = loaders
                                ? g_build_filename(loaders, PYTHON_LOADER, PYTHON_LOADER_FILE, NULL)
                                : g_build_filename(PEAS_LOADERS_DIR, PYTHON_LOADER_FILE, NULL);
  g_autofree char *typelibs = fanqi_paths_get(FANQI_PATH_TYPELIBS);
  g_autofree char *typelib = g_build_filename(typelibs, TYPELIB_FILE, NULL);

  return g_file_test(loader, G_FILE_TEST_EXISTS) && g_file_test(typelib, G_FILE_TEST_EXISTS);
}

static void
prepend_to_variable(const char *name, const char *folders)
{
  const char *rest = g_getenv(name);
  g_autofree char *value = g_strjoin(":", folders, rest && *rest ? rest : NULL, NULL);

  g_setenv(name, value, TRUE);
}

void
fanqi_peas_prepare_python(const char *path)
{
  g_autoptr(GKeyFile) corrected = correct_loader(path);
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *typelibs = fanqi_paths_get(FANQI_PATH_TYPELIBS);

  prepend_to_variable("GI_TYPELIB_PATH", typelibs);

  /* libpeas will look for the code beside the corrected copy of the file, and not find it. */
  if (corrected)
    prepend_to_variable("PYTHONPATH", folder);

  /* Python takes its modules from beside the first python3 on PATH, and a venv has no gi. */
  prepend_to_variable("PATH", PEAS_BINDIR ":/usr/bin");
  g_unsetenv("PYTHONHOME");

  g_setenv("PYTHONUNBUFFERED", "1", TRUE);
  g_setenv("PYTHONDONTWRITEBYTECODE", "1", TRUE);
}

static gboolean
load(PeasEngine *engine, PeasPluginInfo *info, GError **error)
{
  g_autofree char *cause = NULL;
  gboolean loaded;
  guint python_handler;
  Trap trap;

  trap_begin(&trap);
  /* The Python loader warns in no domain. */
  python_handler = g_log_set_handler(NULL, G_LOG_LEVEL_WARNING, keep_cause, &trap);
  peas_engine_enable_loader(engine, PYTHON_LOADER);
  loaded = peas_engine_load_plugin(engine, info);
  g_log_remove_handler(NULL, python_handler);
  cause = trap_end(&trap);

  if (loaded)
    return TRUE;
  if (cause)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, cause);
  else
    peas_plugin_info_is_available(info, error);
  return FALSE;
}

FanqiStrategy *
fanqi_peas_load(const char *path, const char *id, GError **error)
{
  /* The engine lasts as long as the process, since the plugin's code goes with it. */
  PeasEngine *engine = peas_engine_get_default();
  g_autoptr(GKeyFile) corrected = correct_loader(path);
  g_autofree char *folder = g_path_get_dirname(path);
  GObject *extension = NULL;
  PeasPluginInfo *info;

  if (corrected && !add_keys(engine, corrected, error))
    return NULL;
  add_folder(engine, folder);
  info = peas_engine_get_plugin_info(engine, id);
  if (info && !load(engine, info, error))
    return NULL;
  if (info && peas_engine_provides_extension(engine, info, FANQI_TYPE_STRATEGY))
    extension = peas_engine_create_extension(engine, info, FANQI_TYPE_STRATEGY, NULL);
  if (!extension)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                        /* Translators: keep FanqiStrategy as it is. */
                        _("The plugin does not provide a FanqiStrategy"));
  return (FanqiStrategy *)extension;
}
