/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-peas.h"

#include "fanqi-paths.h"
#include "peas-config.h"

#define PEAS_LOG_DOMAIN "libpeas"
#define PYTHON_LOADER_FILE "lib" FANQI_PYTHON_LOADER "loader.so"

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

PeasEngine *
fanqi_peas_new_engine(const char *folder)
{
  PeasEngine *engine = peas_engine_new();
  Trap trap;

  trap_begin(&trap);
  peas_engine_add_search_path(engine, folder, NULL);
  g_free(trap_end(&trap));
  return engine;
}

gboolean
fanqi_peas_has_python(void)
{
  const char *loaders = g_getenv("PEAS_PLUGIN_LOADERS_DIR");
  g_autofree char *loader =
      loaders ? g_build_filename(loaders, FANQI_PYTHON_LOADER, PYTHON_LOADER_FILE, NULL)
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
fanqi_peas_prepare_python(void)
{
  g_autofree char *typelibs = fanqi_paths_get(FANQI_PATH_TYPELIBS);

  prepend_to_variable("GI_TYPELIB_PATH", typelibs);

  /* Python takes its modules from beside the first python3 on PATH, and a venv has no gi. */
  prepend_to_variable("PATH", PEAS_BINDIR ":/usr/bin");
  g_unsetenv("PYTHONHOME");

  g_setenv("PYTHONUNBUFFERED", "1", TRUE);
  g_setenv("PYTHONDONTWRITEBYTECODE", "1", TRUE);
}

gboolean
fanqi_peas_load(PeasEngine *engine, PeasPluginInfo *info, GError **error)
{
  g_autofree char *cause = NULL;
  gboolean loaded;
  guint python_handler;
  Trap trap;

  trap_begin(&trap);
  /* The Python loader warns in no domain. */
  python_handler = g_log_set_handler(NULL, G_LOG_LEVEL_WARNING, keep_cause, &trap);
  peas_engine_enable_loader(engine, FANQI_PYTHON_LOADER);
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
