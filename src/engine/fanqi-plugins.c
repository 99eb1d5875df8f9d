/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-plugins.h"

#include "fanqi-engine-error.h"
#include "fanqi-opponent-private.h"
#include "fanqi-paths.h"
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

FanqiOpponent *
fanqi_plugins_lookup(GPtrArray *opponents, const char *id)
{
  g_autofree char *plugin = fanqi_opponent_split_id(id, NULL);

  for (guint i = 0; i < opponents->len; i++)
    if (g_str_equal(fanqi_opponent_get_id(opponents->pdata[i]), plugin))
      return opponents->pdata[i];
  return NULL;
}

static void
add_if_plugin(GPtrArray *opponents, const char *path)
{
  g_autoptr(FanqiOpponent) opponent = NULL;

  if (!(g_str_has_suffix(path, ".plugin") || g_str_has_suffix(path, FANQI_ENGINE_SUFFIX)) ||
      g_file_test(path, G_FILE_TEST_IS_DIR))
    return;
  opponent = fanqi_opponent_new(path);
  if (!fanqi_plugins_lookup(opponents, fanqi_opponent_get_id(opponent)))
    g_ptr_array_add(opponents, g_steal_pointer(&opponent));
}

/* Like libpeas, this looks one folder deep. */
static void
scan_folder(GPtrArray *opponents, const char *folder)
{
  g_autoptr(GPtrArray) paths = fanqi_plugins_list_folder(folder);

  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GPtrArray) inner = fanqi_plugins_list_folder(paths->pdata[i]);

    add_if_plugin(opponents, paths->pdata[i]);
    for (guint j = 0; j < inner->len; j++)
      add_if_plugin(opponents, inner->pdata[j]);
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

static GError *
check_rating(FanqiOpponent *opponent, const char *id)
{
  const char *name = fanqi_opponent_get_name(opponent);
  int rating;
  int lowest;
  int highest;

  g_free(fanqi_opponent_split_id(id, &rating));
  if (rating == 0)
    return NULL;
  if (!fanqi_opponent_get_rating_range(opponent, &lowest, &highest))
    /* Translators: %s is the name of a computer opponent. */
    return g_error_new(G_IO_ERROR, G_IO_ERROR_FAILED, _("%s cannot be given a rating"), name);
  if (rating < lowest || rating > highest)
    /* Translators: "Sparring plays at ratings from 500 to 2100". */
    return g_error_new(G_IO_ERROR, G_IO_ERROR_FAILED, _("%s plays at ratings from %d to %d"), name,
                       lowest, highest);
  return NULL;
}

FanqiOpponent *
fanqi_plugins_find_usable(GPtrArray *opponents, const char *id, const FanqiVariant *variant,
                          GError **error)
{
  FanqiOpponent *opponent = fanqi_plugins_lookup(opponents, id);
  g_autofree char *clean_id = fanqi_text_clean(id, FANQI_TEXT_NAME);
  GError *problem;

  if (!opponent)
    problem = g_error_new(G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _("The plugin “%s” is not installed"),
                          clean_id);
  else if (fanqi_opponent_get_problem(opponent))
    problem =
        g_error_new_literal(G_IO_ERROR, G_IO_ERROR_FAILED, fanqi_opponent_get_problem(opponent));
  else if (variant && !fanqi_opponent_plays(opponent, variant))
    problem = fanqi_engine_error_new_game(fanqi_opponent_get_name(opponent), variant);
  else
    problem = check_rating(opponent, id);

  if (!problem)
    return opponent;
  g_propagate_error(error, problem);
  return NULL;
}
