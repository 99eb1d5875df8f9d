/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-ratings.h"

#include "fanqi-analyst.h"
#include "fanqi-rating-log.h"

#include <math.h>

/* A limit of work, so that a slow machine gives the same verdict. */
#define JUDGING_LIMIT ((FanqiLimit){ .milliseconds = 1000, .work = 100000 })

struct _FanqiRatings {
  GObject parent_instance;

  FanqiLibrary *library;
  FanqiCatalog *catalog;
  GSettings *settings;

  GPtrArray *games;    /* Of FanqiRatedGame; NULL until the log has been read. */
  GHashTable *entered; /* The same games, as a set. */
  GHashTable *players; /* From a variant to its FanqiPlayerRating. */
  GString *unwritten;  /* Lines that the log has yet to take. */

  GCancellable *cancellable;
  FanqiRatedGame *being_judged;
};

G_DEFINE_FINAL_TYPE(FanqiRatings, fanqi_ratings, G_TYPE_OBJECT)

static void judge_next(FanqiRatings *self);

static guint
hash_game(const FanqiRatedGame *game)
{
  return (guint)(game->id ^ game->date);
}

static gboolean
is_same_game(const FanqiRatedGame *game, const FanqiRatedGame *other)
{
  return game->id == other->id && game->date == other->date;
}

static int
compare_dates(gconstpointer a, gconstpointer b)
{
  const FanqiRatedGame *game = *(FanqiRatedGame *const *)a, *other = *(FanqiRatedGame *const *)b;

  return (game->date > other->date) - (game->date < other->date);
}

static void
set_chances(FanqiRatedGame *game, double chances)
{
  g_clear_pointer(&game->state, fanqi_state_unref);
  game->by = FANQI_RATED_BY_CHANCES;
  game->score = chances;
}

/* The first entry for a game stands. A later one can only give the chances that it waited for. */
static gboolean
enter(FanqiRatings *self, const FanqiRatedGame *game)
{
  FanqiRatedGame *known = g_hash_table_lookup(self->entered, game);
  FanqiRatedGame *copy;

  if (known) {
    if (known->by == FANQI_RATED_LATER && game->by == FANQI_RATED_BY_CHANCES)
      set_chances(known, game->score);
    return FALSE;
  }
  copy = fanqi_rated_game_copy(game);
  g_ptr_array_add(self->games, copy);
  g_hash_table_add(self->entered, copy);
  return TRUE;
}

static void
recalculate(FanqiRatings *self)
{
  g_hash_table_remove_all(self->players);
  g_ptr_array_sort(self->games, compare_dates);
  for (guint i = 0; i < self->games->len; i++) {
    FanqiRatedGame *game = self->games->pdata[i];
    gpointer variant = (gpointer)game->variant;

    if (!g_hash_table_contains(self->players, variant))
      g_hash_table_insert(self->players, variant, g_new0(FanqiPlayerRating, 1));
    fanqi_player_rating_add(g_hash_table_lookup(self->players, variant), game);
  }
}

static void
read_log(FanqiRatings *self)
{
  g_autoptr(GPtrArray) logged = NULL;

  if (self->games)
    return;
  self->games = g_ptr_array_new_with_free_func((GDestroyNotify)fanqi_rated_game_free);
  logged = fanqi_rating_log_read();
  for (guint i = 0; logged && i < logged->len; i++)
    enter(self, logged->pdata[i]);
  recalculate(self);
  judge_next(self);

  /* With no log, any results are in the stored games alone. */
  if (!logged && !fanqi_library_is_loaded(self->library))
    fanqi_library_load_async(self->library, NULL, NULL, NULL);
}

/* The autosave tells the player of a full disk. These lines wait for the next try. */
static void
write_log(FanqiRatings *self)
{
  if (self->unwritten->len > 0 && fanqi_rating_log_append(self->unwritten->str, NULL))
    g_string_truncate(self->unwritten, 0);
}

static void
finish_change(FanqiRatings *self)
{
  write_log(self);
  recalculate(self);
  judge_next(self);
  g_signal_emit_by_name(self, "changed");
}

static void
on_judged(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiAnalysis) analysis = fanqi_analyst_ask_finish(result, &error);
  FanqiRatings *self = user_data;
  FanqiRatedGame *game;

  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  game = g_steal_pointer(&self->being_judged);

  /* It is asked again after the next game, or the next launch. */
  if (!analysis)
    return;
  set_chances(game, game->is_to_act ? analysis->values[0].score : 1 - analysis->values[0].score);
  game->score = fanqi_rating_log_round(game->score);
  fanqi_rating_log_format(self->unwritten, game);
  finish_change(self);
  g_signal_emit_by_name(self, "judged", game);
}

static void
judge_next(FanqiRatings *self)
{
  for (guint i = 0; i < self->games->len && !self->being_judged; i++) {
    FanqiRatedGame *game = self->games->pdata[i];

    if (game->by == FANQI_RATED_LATER) {
      self->being_judged = game;
      fanqi_analyst_ask_async(game->state, JUDGING_LIMIT, FANQI_PRIORITY_NORMAL, self->cancellable,
                              on_judged, self);
    }
  }
}

/* Fills in the rest of @game from @summary, and enters it if it is rated and new. */
static gboolean
add_game(FanqiRatings *self, FanqiSummary *summary, FanqiRatedGame game)
{
  const FanqiOutcome *outcome = fanqi_summary_get_outcome(summary);
  const char *plugin =
      outcome->you == FANQI_NO_SEAT ? NULL : outcome->plugins[fanqi_seat_get_other(outcome->you)];

  if (!plugin || fanqi_summary_get_assists(summary) != FANQI_ASSIST_NONE ||
      fanqi_summary_is_void(summary) ||
      !fanqi_variant_is_preset(fanqi_summary_get_variant(summary)) ||
      fanqi_ratings_find(self, fanqi_summary_get_id(summary), fanqi_summary_get_date(summary)))
    return FALSE;

  game.id = fanqi_summary_get_id(summary);
  game.date = fanqi_summary_get_date(summary);
  game.variant = fanqi_summary_get_variant(summary);
  game.n_turns = fanqi_summary_get_n_turns(summary);
  game.opponent = fanqi_catalog_get_rating(self->catalog, plugin, game.variant);
  game.first_guess = g_settings_get_int(self->settings, "rating-guess");
  if (game.opponent == 0)
    return FALSE;
  fanqi_rating_log_format(self->unwritten, &game);
  return enter(self, &game);
}

static gboolean
add_result(FanqiRatings *self, FanqiSummary *summary)
{
  const FanqiOutcome *outcome = fanqi_summary_get_outcome(summary);
  double score = outcome->winner == FANQI_NO_SEAT ? 0.5 : outcome->winner == outcome->you;

  return outcome->ending != FANQI_ENDING_NONE &&
         add_game(self, summary, (FanqiRatedGame){ .by = FANQI_RATED_BY_RESULT, .score = score });
}

static void
on_library_changed(FanqiRatings *self, guint position, guint n_removed, guint n_added)
{
  gboolean has_changed = FALSE;

  /* The library lists the newest first. */
  for (guint i = position + n_added; i > position; i--) {
    g_autoptr(FanqiSummary) summary = g_list_model_get_item(G_LIST_MODEL(self->library), i - 1);

    has_changed |= summary && add_result(self, summary);
  }
  if (has_changed)
    finish_change(self);
}

static void
on_guess_changed(FanqiRatings *self)
{
  g_signal_emit_by_name(self, "changed");
}

static void
fanqi_ratings_finalize(GObject *object)
{
  FanqiRatings *self = FANQI_RATINGS(object);

  write_log(self);
  g_cancellable_cancel(self->cancellable);
  g_object_unref(self->cancellable);
  g_string_free(self->unwritten, TRUE);
  g_hash_table_unref(self->players);
  g_hash_table_unref(self->entered);
  g_clear_pointer(&self->games, g_ptr_array_unref);
  g_object_unref(self->settings);
  g_object_unref(self->catalog);
  g_object_unref(self->library);

  G_OBJECT_CLASS(fanqi_ratings_parent_class)->finalize(object);
}

static void
fanqi_ratings_class_init(FanqiRatingsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_ratings_finalize;

  g_signal_new("changed", FANQI_TYPE_RATINGS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_signal_new("judged", FANQI_TYPE_RATINGS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_POINTER);
}

static void
fanqi_ratings_init(FanqiRatings *self)
{
  self->entered = g_hash_table_new((GHashFunc)hash_game, (GEqualFunc)is_same_game);
  self->players = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  self->unwritten = g_string_new(NULL);
  self->cancellable = g_cancellable_new();
}

FanqiRatings *
fanqi_ratings_new(FanqiLibrary *library, FanqiCatalog *catalog, GSettings *settings)
{
  FanqiRatings *self = g_object_new(FANQI_TYPE_RATINGS, NULL);

  self->library = g_object_ref(library);
  self->catalog = g_object_ref(catalog);
  self->settings = g_object_ref(settings);
  g_signal_connect_object(library, "items-changed", G_CALLBACK(on_library_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(settings, "changed::rating-guess", G_CALLBACK(on_guess_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}

FanqiPlayerRating
fanqi_ratings_get(FanqiRatings *self, const FanqiVariant *variant)
{
  const FanqiPlayerRating *known;
  FanqiPlayerRating player = { 0 };

  read_log(self);
  known = g_hash_table_lookup(self->players, variant);
  if (known && known->n_games > 0) {
    player = *known;
    fanqi_player_rating_rest_until(&player, g_get_real_time() / G_USEC_PER_SEC);
  } else {
    player.rating = fanqi_rating_new(g_settings_get_int(self->settings, "rating-guess"));
  }
  return player;
}

int
fanqi_ratings_get_value(FanqiRatings *self, const FanqiVariant *variant)
{
  return (int)lround(fanqi_ratings_get(self, variant).rating.value);
}

GPtrArray *
fanqi_ratings_list_games(FanqiRatings *self, const FanqiVariant *variant)
{
  GPtrArray *games = g_ptr_array_new();

  read_log(self);
  for (guint i = 0; i < self->games->len; i++) {
    FanqiRatedGame *game = self->games->pdata[i];

    if (game->variant == variant && fanqi_rated_game_counts(game))
      g_ptr_array_add(games, game);
  }
  return games;
}

const FanqiRatedGame *
fanqi_ratings_find(FanqiRatings *self, guint64 id, gint64 date)
{
  read_log(self);
  return g_hash_table_lookup(self->entered, &(FanqiRatedGame){ .id = id, .date = date });
}

void
fanqi_ratings_add_result(FanqiRatings *self, FanqiSummary *game)
{
  if (add_result(self, game))
    finish_change(self);
}

void
fanqi_ratings_settle(FanqiRatings *self, FanqiSummary *game, FanqiState *state,
                     gboolean is_player_to_act)
{
  FanqiRatedGame waiting = { .by = FANQI_RATED_LATER,
                             .state = state,
                             .is_to_act = is_player_to_act };

  if (add_game(self, game, waiting))
    finish_change(self);
}
