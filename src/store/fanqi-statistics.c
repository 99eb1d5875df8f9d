/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-statistics.h"

#define WINS_BEFORE_SUGGESTING 3

static void
statistics_free(gpointer data)
{
  FanqiStatistics *statistics = data;

  g_free(statistics->plugin);
  g_free(statistics->name);
  g_free(statistics);
}

static gboolean
is_for_plugin(gconstpointer statistics, gconstpointer plugin)
{
  return g_str_equal(((const FanqiStatistics *)statistics)->plugin, plugin);
}

/* Takes the entry of @plugin out of @all, or makes one. */
static FanqiStatistics *
take_entry(GPtrArray *all, const char *plugin)
{
  FanqiStatistics *statistics;
  guint position;

  if (g_ptr_array_find_with_equal_func(all, plugin, is_for_plugin, &position))
    return g_ptr_array_steal_index(all, position);
  statistics = g_new0(FanqiStatistics, 1);
  statistics->plugin = g_strdup(plugin);
  return statistics;
}

static void
count_game(FanqiStatistics *statistics, int winner, int computer, gboolean assisted)
{
  FanqiTally *tally = assisted ? &statistics->assisted : &statistics->unassisted;
  gboolean won = winner == fanqi_seat_get_other(computer);

  tally->won += won;
  tally->drawn += winner == FANQI_NO_SEAT;
  tally->lost += winner == computer;
  if (assisted)
    return;
  statistics->streak = won ? statistics->streak + 1 : 0;
  statistics->best_streak = MAX(statistics->best_streak, statistics->streak);
}

GPtrArray *
fanqi_statistics_collect(FanqiLibrary *library)
{
  GPtrArray *all = g_ptr_array_new_with_free_func(statistics_free);

  for (guint i = g_list_model_get_n_items(G_LIST_MODEL(library)); i > 0; i--) {
    g_autoptr(FanqiSummary) summary = g_list_model_get_item(G_LIST_MODEL(library), i - 1);
    const FanqiOutcome *outcome = fanqi_summary_get_outcome(summary);
    int computer = outcome->plugins[0] ? 0 : 1;
    FanqiStatistics *statistics;

    if (outcome->ending == FANQI_ENDING_NONE || !outcome->plugins[0] == !outcome->plugins[1])
      continue;

    statistics = take_entry(all, outcome->plugins[computer]);
    g_ptr_array_insert(all, 0, statistics);
    g_free(statistics->name);
    statistics->name = g_strdup(outcome->names[computer]);
    count_game(statistics, outcome->winner, computer, fanqi_summary_is_assisted(summary));
  }
  return all;
}

char *
fanqi_statistics_suggest(FanqiLibrary *library, FanqiCatalog *catalog, const char *plugin)
{
  g_autoptr(GPtrArray) all = fanqi_statistics_collect(library);
  FanqiOpponent *beaten = plugin ? fanqi_catalog_lookup(catalog, plugin) : NULL;
  int strength = beaten ? fanqi_opponent_get_strength(beaten) : 0;
  guint position;

  if (strength == 0 || !g_ptr_array_find_with_equal_func(all, plugin, is_for_plugin, &position) ||
      ((FanqiStatistics *)all->pdata[position])->streak < WINS_BEFORE_SUGGESTING)
    return NULL;

  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(catalog)); i++) {
    g_autoptr(FanqiOpponent) opponent = g_list_model_get_item(G_LIST_MODEL(catalog), i);

    if (fanqi_opponent_get_strength(opponent) > strength && !fanqi_opponent_get_problem(opponent))
      return g_strdup(fanqi_opponent_get_id(opponent));
  }
  return NULL;
}
