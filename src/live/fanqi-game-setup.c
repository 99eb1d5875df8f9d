/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-setup.h"

#include "fanqi-rating-recorder.h"

#include <glib/gi18n.h>

struct _FanqiGameSetup {
  GObject parent_instance;

  FanqiReferee *referee;
  GSettings *settings;
  FanqiCatalog *catalog;
  FanqiRatings *ratings;
  FanqiRatingRecorder *recorder;
};

G_DEFINE_FINAL_TYPE(FanqiGameSetup, fanqi_game_setup, G_TYPE_OBJECT)

static guint opponent_replaced_signal;

FanqiMode
fanqi_mode_of_game(FanqiGame *game)
{
  static const FanqiMode by_computers[] = { FANQI_MODE_TWO_PLAYERS, FANQI_MODE_COMPUTER,
                                            FANQI_MODE_WATCH };

  return by_computers[!!fanqi_game_get_plugin(game, 0) + !!fanqi_game_get_plugin(game, 1)];
}

gboolean
fanqi_mode_parse(const char *name, FanqiMode *mode)
{
  static const char *const names[] = { "computer", "two-players", "watch" };

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    if (g_str_equal(name, names[i])) {
      *mode = i;
      return TRUE;
    }
  }
  return FALSE;
}

FanqiMode
fanqi_settings_get_mode(GSettings *settings)
{
  g_autofree char *players = g_settings_get_string(settings, "players");
  FanqiMode mode = FANQI_MODE_COMPUTER;

  fanqi_mode_parse(players, &mode);
  return mode;
}

static FanqiGame *
get_game(FanqiGameSetup *self)
{
  return fanqi_referee_get_game(self->referee);
}

/* The id that seats @plugin: with a rating, if it takes one. */
static char *
make_id(FanqiGameSetup *self, GSettings *choices, const char *plugin, const FanqiVariant *variant)
{
  FanqiOpponent *opponent = fanqi_catalog_lookup(self->catalog, plugin);
  int rating = g_settings_get_int(choices, "sparring-rating");

  if (!opponent || !fanqi_opponent_get_rating_range(opponent, NULL, NULL) || strchr(plugin, ':'))
    return g_strdup(plugin);
  return fanqi_opponent_make_id(
      opponent, rating > 0 ? rating : fanqi_ratings_get_value(self->ratings, variant));
}

static char *
choose_opponent(FanqiGameSetup *self, GSettings *choices, const FanqiVariant *variant)
{
  g_autofree char *plugin = g_settings_get_string(choices, "opponent");
  g_autoptr(GError) error = NULL;

  if (fanqi_catalog_find_usable(self->catalog, plugin, variant, &error))
    return make_id(self, choices, plugin, variant);
  if (!g_str_equal(plugin, FANQI_CLASSIC_ID))
    g_signal_emit(self, opponent_replaced_signal, 0, error->message);
  return g_strdup(FANQI_CLASSIC_ID);
}

FanqiOpponent *
fanqi_game_setup_find_opponent(FanqiGameSetup *self, GSettings *choices,
                               const FanqiVariant *variant)
{
  g_autofree char *plugin = g_settings_get_string(choices, "opponent");
  FanqiOpponent *opponent = fanqi_catalog_find_usable(self->catalog, plugin, variant, NULL);

  return opponent ? opponent : fanqi_catalog_lookup(self->catalog, FANQI_CLASSIC_ID);
}

char *
fanqi_game_setup_describe(FanqiGameSetup *self, GSettings *choices, const FanqiVariant *variant)
{
  FanqiOpponent *opponent = fanqi_game_setup_find_opponent(self, choices, variant);
  FanqiMode mode = fanqi_settings_get_mode(choices);
  const char *players = mode == FANQI_MODE_WATCH ? _("Watch Two Computers") : _("Two Players");
  g_autofree char *clock = fanqi_time_control_describe(fanqi_settings_get_clock(choices, variant));

  if (mode == FANQI_MODE_COMPUTER)
    players = opponent ? fanqi_opponent_get_name(opponent) : _("Computer");
  return g_strjoin(" · ", players, clock, NULL);
}

/* One that only does not play this game is kept for the games that it does play. */
static void
forget_unusable_opponent(FanqiGameSetup *self, GSettings *choices)
{
  g_autofree char *plugin = g_settings_get_string(choices, "opponent");

  if (!fanqi_catalog_find_usable(self->catalog, plugin, NULL, NULL))
    g_settings_reset(choices, "opponent");
}

static gboolean
decide_if_person_starts(GSettings *choices)
{
  g_autofree char *first = g_settings_get_string(choices, "first-player");
  gboolean last_time = g_settings_get_boolean(choices, "person-started-last");
  gboolean starts = g_str_equal(first, "alternate") ? !last_time : g_str_equal(first, "person");

  if (starts != last_time)
    g_settings_set_boolean(choices, "person-started-last", starts);
  return starts;
}

static void
start_at(FanqiGameSetup *self, FanqiState *start, const char *const *plugins,
         FanqiTimeControl clock)
{
  g_autoptr(FanqiGame) game = fanqi_game_new_from_state(start);

  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    FanqiOpponent *opponent =
        plugins[seat] ? fanqi_catalog_lookup(self->catalog, plugins[seat]) : NULL;

    fanqi_game_set_player(game, seat, plugins[seat],
                          opponent ? fanqi_opponent_get_name(opponent) : NULL);
  }
  fanqi_game_set_time_control(game, clock);
  fanqi_game_add_assists(game, FANQI_ASSIST_CONTINUED);
  fanqi_referee_start_with(self->referee, game, NULL, NULL, NULL);
}

void
fanqi_game_setup_start(FanqiGameSetup *self, GSettings *choices, FanqiMode mode, FanqiState *start)
{
  const FanqiVariant *variant =
      start ? fanqi_state_get_variant(start) : fanqi_settings_get_variant(choices);
  g_autofree char *opponent =
      mode == FANQI_MODE_TWO_PLAYERS ? NULL : choose_opponent(self, choices, variant);
  const char *plugins[FANQI_N_SEATS] = { opponent, opponent };
  FanqiTimeControl clock = fanqi_settings_get_clock(choices, variant);

  if (mode == FANQI_MODE_COMPUTER)
    plugins[start || decide_if_person_starts(choices) ? 0 : 1] = NULL;
  if (start)
    start_at(self, start, plugins, clock);
  else
    fanqi_referee_new_game(self->referee, variant, plugins[0], plugins[1], clock);
  if (opponent)
    forget_unusable_opponent(self, choices);
}

/* The seat of the computer that a person plays, or FANQI_NO_SEAT. */
static int
get_opponent_seat(FanqiGame *game)
{
  if (fanqi_mode_of_game(game) != FANQI_MODE_COMPUTER)
    return FANQI_NO_SEAT;
  return fanqi_game_get_plugin(game, 0) ? 0 : 1;
}

static gboolean
is_seated(FanqiGame *game, int seat, const char *id)
{
  g_autofree char *plugin = fanqi_opponent_split_id(fanqi_game_get_plugin(game, seat), NULL);

  return g_str_equal(plugin, id);
}

static void
seat_plugin(FanqiGameSetup *self, int seat, const char *plugin)
{
  g_autofree char *id =
      make_id(self, self->settings, plugin, fanqi_game_get_variant(get_game(self)));

  if (g_strcmp0(id, fanqi_game_get_plugin(get_game(self), seat)) != 0)
    fanqi_referee_set_player(self->referee, seat, id);
}

/* A rating is fixed from the opponent's first turn. */
static void
refresh_rating(FanqiGameSetup *self)
{
  g_autofree char *plugin = g_settings_get_string(self->settings, "opponent");
  int seat = get_opponent_seat(get_game(self));

  if (seat != FANQI_NO_SEAT && !fanqi_game_has_acted(get_game(self), seat) &&
      is_seated(get_game(self), seat, plugin))
    seat_plugin(self, seat, plugin);
}

void
fanqi_game_setup_rematch(FanqiGameSetup *self, gboolean same_deal)
{
  fanqi_referee_rematch(self->referee, same_deal);
  refresh_rating(self);
}

void
fanqi_game_setup_change_opponent(FanqiGameSetup *self, int seat, const char *id)
{
  if (!is_seated(get_game(self), seat, id))
    seat_plugin(self, seat, id);
  if (seat == get_opponent_seat(get_game(self)))
    g_settings_set_string(self->settings, "opponent", id);
}

void
fanqi_game_setup_challenge(FanqiGameSetup *self, const char *id)
{
  int rating;
  g_autofree char *plugin = fanqi_opponent_split_id(id, &rating);

  fanqi_settings_set_variant(self->settings, fanqi_game_get_variant(get_game(self)));
  g_settings_set_int(self->settings, "sparring-rating", rating);
  g_settings_set_string(self->settings, "opponent", plugin);
  fanqi_game_setup_start(self, self->settings, FANQI_MODE_COMPUTER, NULL);
}

static void
follow_opponent(FanqiGameSetup *self)
{
  g_autofree char *plugin = g_settings_get_string(self->settings, "opponent");
  FanqiGame *game = get_game(self);
  int seat = get_opponent_seat(game);

  if (seat != FANQI_NO_SEAT && !is_seated(game, seat, plugin) &&
      fanqi_catalog_find_usable(self->catalog, plugin, fanqi_game_get_variant(game), NULL))
    seat_plugin(self, seat, plugin);
}

static void
follow_clock(FanqiGameSetup *self, const char *key)
{
  const FanqiVariant *variant = fanqi_game_get_variant(get_game(self));

  if (fanqi_settings_is_clock_key(key, variant))
    fanqi_referee_set_clock(self->referee, fanqi_settings_get_clock(self->settings, variant));
}

static void
follow_first_player(FanqiGameSetup *self)
{
  g_autofree char *first = g_settings_get_string(self->settings, "first-player");
  FanqiGame *game = get_game(self);
  int seat = get_opponent_seat(game);

  if (fanqi_node_get_n_children(fanqi_game_get_root(game)) == 0 &&
      fanqi_game_has_usual_start(game) && seat != FANQI_NO_SEAT &&
      g_str_equal(first, seat == 0 ? "person" : "computer"))
    fanqi_game_setup_start(self, self->settings, FANQI_MODE_COMPUTER, NULL);
}

static void
follow_pace(FanqiGameSetup *self)
{
  g_autofree char *pace = g_settings_get_string(self->settings, "pace");
  int milliseconds = g_str_equal(pace, "quick") ? FANQI_PACE_QUICK : FANQI_PACE_NORMAL;

  fanqi_referee_set_pace(self->referee,
                         g_str_equal(pace, "relaxed") ? FANQI_PACE_RELAXED : milliseconds);
}

static void
fanqi_game_setup_dispose(GObject *object)
{
  FanqiGameSetup *self = FANQI_GAME_SETUP(object);

  g_clear_object(&self->referee);
  g_clear_object(&self->settings);
  g_clear_object(&self->catalog);
  g_clear_object(&self->recorder);
  g_clear_object(&self->ratings);

  G_OBJECT_CLASS(fanqi_game_setup_parent_class)->dispose(object);
}

static void
fanqi_game_setup_class_init(FanqiGameSetupClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_game_setup_dispose;

  opponent_replaced_signal =
      g_signal_new("opponent-replaced", FANQI_TYPE_GAME_SETUP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
fanqi_game_setup_init(FanqiGameSetup *self)
{
}

FanqiGameSetup *
fanqi_game_setup_new(FanqiReferee *referee, GSettings *settings, FanqiCatalog *catalog,
                     FanqiRatings *ratings)
{
  FanqiGameSetup *self = g_object_new(FANQI_TYPE_GAME_SETUP, NULL);

  self->referee = g_object_ref(referee);
  self->settings = g_object_ref(settings);
  self->catalog = g_object_ref(catalog);
  self->ratings = g_object_ref(ratings);
  self->recorder = fanqi_rating_recorder_new(referee, ratings);

  g_object_connect(settings, "swapped-object-signal::changed::opponent", follow_opponent, self,
                   "swapped-object-signal::changed::sparring-rating", refresh_rating, self,
                   "swapped-object-signal::changed", follow_clock, self,
                   "swapped-object-signal::changed::first-player", follow_first_player, self,
                   "swapped-object-signal::changed::pace", follow_pace, self, NULL);
  g_signal_connect_object(ratings, "changed", G_CALLBACK(refresh_rating), self, G_CONNECT_SWAPPED);
  follow_pace(self);
  return self;
}

FanqiReferee *
fanqi_game_setup_get_referee(FanqiGameSetup *self)
{
  return self->referee;
}
