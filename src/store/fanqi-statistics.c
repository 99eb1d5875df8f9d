/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-statistics.h"

#define STREAK_BEFORE_SUGGESTING 3

static void
rivalry_free(gpointer data)
{
  FanqiRivalry *rivalry = data;

  g_free(rivalry->plugin);
  g_free(rivalry->name);
  g_free(rivalry);
}

static gboolean
is_with_plugin(gconstpointer rivalry, gconstpointer plugin)
{
  return g_str_equal(((const FanqiRivalry *)rivalry)->plugin, plugin);
}

/* Finds or makes the rivalry with the computer at @seat, and puts it first. */
static FanqiRivalry *
renew_rivalry(FanqiStatistics *self, const FanqiOutcome *outcome, int seat)
{
  g_autofree char *plugin = fanqi_opponent_split_id(outcome->plugins[seat], NULL);
  FanqiRivalry *rivalry;
  guint position;

  if (g_ptr_array_find_with_equal_func(self->rivalries, plugin, is_with_plugin, &position)) {
    rivalry = g_ptr_array_steal_index(self->rivalries, position);
  } else {
    rivalry = g_new0(FanqiRivalry, 1);
    rivalry->plugin = g_steal_pointer(&plugin);
  }
  g_free(rivalry->name);
  rivalry->name = g_strdup(outcome->names[seat]);
  g_ptr_array_insert(self->rivalries, 0, rivalry);
  return rivalry;
}

/* @result is 1 for a win, 0 for a draw and -1 for a loss. */
static void
count_result(FanqiRivalry *rivalry, int result, gboolean assisted)
{
  FanqiTally *tally = assisted ? &rivalry->assisted : &rivalry->unassisted;

  tally->won += result > 0;
  tally->drawn += result == 0;
  tally->lost += result < 0;
  if (assisted)
    return;
  rivalry->streak = rivalry->streak * result > 0 ? rivalry->streak + result : result;
  rivalry->best_streak = MAX(rivalry->best_streak, rivalry->streak);
}

static void
count_game(FanqiStatistics *self, FanqiSummary *summary)
{
  const FanqiOutcome *outcome = fanqi_summary_get_outcome(summary);
  int computer = fanqi_seat_get_other(outcome->you);
  int result = (outcome->winner == outcome->you) - (outcome->winner == computer);
  gboolean assisted = fanqi_summary_get_assists(summary) != FANQI_ASSIST_NONE;

  g_ptr_array_add(self->games, g_object_ref(summary));
  if (outcome->plugins[computer])
    count_result(renew_rivalry(self, outcome, computer), result, assisted);
}

static gboolean
counts(FanqiSummary *summary, const FanqiVariant *variant)
{
  const FanqiOutcome *outcome = fanqi_summary_get_outcome(summary);

  return fanqi_summary_get_variant(summary) == variant && outcome->ending != FANQI_ENDING_NONE &&
         outcome->you != FANQI_NO_SEAT && !fanqi_summary_is_void(summary) &&
         !(fanqi_summary_get_assists(summary) & FANQI_ASSIST_STUDY);
}

static guint
hash_game(gconstpointer summary)
{
  return (guint)fanqi_summary_get_id((FanqiSummary *)summary);
}

FanqiStatistics *
fanqi_statistics_new(gpointer library, const FanqiVariant *variant)
{
  FanqiStatistics *self = g_new0(FanqiStatistics, 1);
  g_autoptr(GHashTable) counted =
      g_hash_table_new(hash_game, (GEqualFunc)fanqi_summary_is_same_game);

  self->variant = variant;
  self->games = g_ptr_array_new_with_free_func(g_object_unref);
  self->rivalries = g_ptr_array_new_with_free_func(rivalry_free);
  for (guint i = g_list_model_get_n_items(G_LIST_MODEL(library)); i > 0; i--) {
    g_autoptr(FanqiSummary) summary = g_list_model_get_item(G_LIST_MODEL(library), i - 1);

    if (counts(summary, variant) && g_hash_table_add(counted, summary))
      count_game(self, summary);
  }
  return self;
}

void
fanqi_statistics_free(FanqiStatistics *self)
{
  g_ptr_array_unref(self->games);
  g_ptr_array_unref(self->rivalries);
  g_free(self);
}

static void
add_rules(GPtrArray *list, const FanqiVariant *rules, FanqiGameKind game)
{
  if (fanqi_variant_get_game(rules) == game && !g_ptr_array_find(list, rules, NULL))
    g_ptr_array_add(list, (gpointer)rules);
}

GPtrArray *
fanqi_statistics_list_rules(gpointer library, const FanqiVariant *variant)
{
  FanqiGameKind game = fanqi_variant_get_game(variant);
  GPtrArray *list = g_ptr_array_new();

  for (int i = 0; fanqi_variant_get_preset(i); i++)
    add_rules(list, fanqi_variant_get_preset(i), game);
  add_rules(list, variant, game);
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(library)); i++) {
    g_autoptr(FanqiSummary) summary = g_list_model_get_item(G_LIST_MODEL(library), i);

    if (counts(summary, fanqi_summary_get_variant(summary)))
      add_rules(list, fanqi_summary_get_variant(summary), game);
  }
  return list;
}

static gboolean
is_on_the_ladder(FanqiOpponent *opponent, const FanqiVariant *variant)
{
  return opponent && fanqi_opponent_get_strength(opponent) != 0 &&
         !fanqi_opponent_get_problem(opponent) && fanqi_opponent_plays(opponent, variant) &&
         !fanqi_opponent_get_rating_range(opponent, NULL, NULL);
}

char *
fanqi_statistics_suggest(const FanqiStatistics *self, FanqiCatalog *catalog, const char *plugin,
                         gboolean *harder)
{
  FanqiOpponent *rival = plugin ? fanqi_catalog_lookup(catalog, plugin) : NULL;
  guint n_opponents = g_list_model_get_n_items(G_LIST_MODEL(catalog));
  guint position;
  int streak;

  if (!is_on_the_ladder(rival, self->variant) ||
      !g_ptr_array_find_with_equal_func(self->rivalries, plugin, is_with_plugin, &position))
    return NULL;
  streak = ((FanqiRivalry *)self->rivalries->pdata[position])->streak;
  if (ABS(streak) < STREAK_BEFORE_SUGGESTING)
    return NULL;

  /* The catalog lists the weakest first. */
  for (guint i = 0; i < n_opponents; i++) {
    g_autoptr(FanqiOpponent) opponent =
        g_list_model_get_item(G_LIST_MODEL(catalog), streak > 0 ? i : n_opponents - 1 - i);
    int step = fanqi_opponent_get_strength(opponent) - fanqi_opponent_get_strength(rival);

    if (is_on_the_ladder(opponent, self->variant) && (streak > 0 ? step > 0 : step < 0)) {
      if (harder)
        *harder = streak > 0;
      return g_strdup(fanqi_opponent_get_id(opponent));
    }
  }
  return NULL;
}
