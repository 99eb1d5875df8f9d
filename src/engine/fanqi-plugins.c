/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-plugins.h"

#include "fanqi-opponent-private.h"
#include "fanqi-paths.h"
#include "fanqi-protocol.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>

char *
fanqi_plugins_get_user_folder(void)
{
  return g_build_filename(g_get_user_data_dir(), "fanqi", "plugins", NULL);
}

GStrv
fanqi_plugins_get_search_path(void)
{
  const char *variable = g_getenv("FANQI_PLUGIN_PATH");
  g_auto(GStrv) extras = g_strsplit(variable ? variable : "", G_SEARCHPATH_SEPARATOR_S, -1);
  GPtrArray *folders = g_ptr_array_new();

  for (char **extra = extras; *extra; extra++)
    if (**extra)
      g_ptr_array_add(folders, g_canonicalize_filename(*extra, NULL));
  g_ptr_array_add(folders, fanqi_paths_get(FANQI_PATH_PLUGINS));
  g_ptr_array_add(folders, fanqi_plugins_get_user_folder());
  g_ptr_array_add(folders, NULL);
  return (GStrv)g_ptr_array_free(folders, FALSE);
}

static int
compare_paths(gconstpointer a, gconstpointer b)
{
  return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *
fanqi_plugins_list_folder(const char *folder)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  const char *name;

  while (dir && (name = g_dir_read_name(dir)))
    if (name[0] != '.')
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  g_ptr_array_sort(paths, compare_paths);
  return paths;
}

static gboolean
has_id(gconstpointer opponent, gconstpointer id)
{
  return g_str_equal(fanqi_opponent_get_id((FanqiOpponent *)opponent), id);
}

static void
add_if_plugin(GPtrArray *opponents, const char *path, PeasEngine *listing)
{
  g_autoptr(FanqiOpponent) opponent = NULL;

  if (!g_str_has_suffix(path, ".plugin") || g_file_test(path, G_FILE_TEST_IS_DIR))
    return;
  opponent = fanqi_opponent_new(path, listing);
  if (!g_ptr_array_find_with_equal_func(opponents, fanqi_opponent_get_id(opponent), has_id, NULL))
    g_ptr_array_add(opponents, g_steal_pointer(&opponent));
}

/* Like libpeas, this looks one folder deep. */
static void
scan_folder(GPtrArray *opponents, const char *folder)
{
  g_autoptr(PeasEngine) listing = fanqi_peas_new_engine(folder);
  g_autoptr(GPtrArray) paths = fanqi_plugins_list_folder(folder);

  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GPtrArray) inner = fanqi_plugins_list_folder(paths->pdata[i]);

    add_if_plugin(opponents, paths->pdata[i], listing);
    for (guint j = 0; j < inner->len; j++)
      add_if_plugin(opponents, inner->pdata[j], listing);
  }
}

static int
compare_opponents(gconstpointer a, gconstpointer b)
{
  FanqiOpponent *first = *(FanqiOpponent *const *)a;
  FanqiOpponent *second = *(FanqiOpponent *const *)b;
  int first_strength = fanqi_opponent_get_strength(first);
  int second_strength = fanqi_opponent_get_strength(second);

  if (first_strength == second_strength)
    return g_utf8_collate(fanqi_opponent_get_name(first), fanqi_opponent_get_name(second));
  if (first_strength == 0 || second_strength == 0)
    return first_strength == 0 ? 1 : -1;
  return first_strength - second_strength;
}

GPtrArray *
fanqi_plugins_scan(void)
{
  GPtrArray *opponents = g_ptr_array_new_with_free_func(g_object_unref);
  g_auto(GStrv) folders = fanqi_plugins_get_search_path();

  for (char **folder = folders; *folder; folder++)
    scan_folder(opponents, *folder);
  g_ptr_array_sort(opponents, compare_opponents);
  return opponents;
}

FanqiOpponent *
fanqi_plugins_find_usable(const char *id, GError **error)
{
  g_autoptr(GPtrArray) opponents = fanqi_plugins_scan();
  const char *problem;
  guint index;

  if (!g_ptr_array_find_with_equal_func(opponents, id, has_id, &index)) {
    g_autofree char *name = fanqi_text_clean(id, FANQI_TEXT_REMARK);

    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("The plugin “%s” is not installed"),
                name);
    return NULL;
  }
  problem = fanqi_opponent_get_problem(opponents->pdata[index]);
  if (problem) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, problem);
    return NULL;
  }
  return g_object_ref(opponents->pdata[index]);
}
