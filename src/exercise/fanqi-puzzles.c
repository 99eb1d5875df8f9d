/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-puzzles.h"

#include "fanqi-puzzle-resources.h"

/* A prime, so that the days go through the whole set; a large one, so that they jump about in it.
 */
#define DAILY_STRIDE 7919

static int
compare_ratings(gconstpointer first, gconstpointer second)
{
  return (*(FanqiPuzzle *const *)first)->rating - (*(FanqiPuzzle *const *)second)->rating;
}

/* Naming the resource, where a look-up by path would do, makes the linker keep it. */
static GStrv
read_rows(const char *name)
{
  g_autofree char *path = g_strdup_printf("/puzzles/%s.tsv", name);
  g_autoptr(GBytes) bytes = g_resource_lookup_data(fanqi_puzzle_get_resource(), path, 0, NULL);

  return g_strsplit(g_bytes_get_data(bytes, NULL), "\n", -1);
}

static GPtrArray *
load(const FanqiVariant *variant)
{
  g_auto(GStrv) rows = read_rows(fanqi_variant_get_id(variant));
  GPtrArray *puzzles = g_ptr_array_new();

  for (char **row = rows; *row; row++) {
    FanqiPuzzle *puzzle;

    if (**row == '#' || **row == '\0')
      continue;
    puzzle = fanqi_puzzle_parse(*row);
    if (puzzle)
      g_ptr_array_add(puzzles, puzzle);
    else
      g_critical("Bad puzzle: %s", *row);
  }
  g_ptr_array_sort(puzzles, compare_ratings);
  return puzzles;
}

const FanqiVariant *
fanqi_puzzles_get_rules(const FanqiVariant *variant)
{
  if (fanqi_variant_has_option(variant, FANQI_OPTION_CHAIN))
    return fanqi_variant_find("banqi+chain+blind+nochase");
  return fanqi_variant_get_standard(variant);
}

GPtrArray *
fanqi_puzzles_get(const FanqiVariant *variant)
{
  static GHashTable *sets;

  variant = fanqi_puzzles_get_rules(variant);
  if (!sets)
    sets = g_hash_table_new(NULL, NULL);
  if (!g_hash_table_contains(sets, variant))
    g_hash_table_insert(sets, (gpointer)variant, load(variant));
  return g_hash_table_lookup(sets, variant);
}

int
fanqi_puzzles_count_retired(const FanqiVariant *variant, const char *const *ids)
{
  g_auto(GStrv) rows = read_rows("retired");
  int count = 0;

  for (char **row = rows; *row; row++) {
    g_auto(GStrv) fields = g_strsplit(*row, "\t", 2);

    count += g_strv_length(fields) == 2 && g_strv_contains(ids, fields[0]) &&
             g_str_equal(fields[1], fanqi_variant_get_id(fanqi_puzzles_get_rules(variant)));
  }
  return count;
}

guint32
fanqi_puzzles_get_day(GDateTime *date)
{
  GDate day;

  g_date_clear(&day, 1);
  g_date_set_dmy(&day, g_date_time_get_day_of_month(date), g_date_time_get_month(date),
                 g_date_time_get_year(date));
  return g_date_get_julian(&day);
}

FanqiPuzzle *
fanqi_puzzles_get_daily(const FanqiVariant *variant, GDateTime *date)
{
  GPtrArray *puzzles = fanqi_puzzles_get(variant);

  return puzzles->pdata[(guint64)fanqi_puzzles_get_day(date) * DAILY_STRIDE % puzzles->len];
}
