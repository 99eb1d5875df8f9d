/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-statistics.h"
#include "fixture.h"

#include <math.h>

static FanqiStatistics *
collect(Fixture *f, const FanqiVariant *variant)
{
  load_library(f->library);
  return fanqi_statistics_new(f->library, f->catalog, variant);
}

static void
assert_tally(FanqiTally tally, int won, int drawn, int lost)
{
  g_assert_cmpmem(&tally, sizeof tally, (&(FanqiTally){ won, drawn, lost }), sizeof tally);
}

static void
test_results(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiStatistics) pocket = NULL;
  g_autoptr(FanqiStatistics) banqi = NULL;
  const FanqiRivalry *floyd;

  add_games(f, "floyd", "WWWWLDw");
  add_games(f, "sparring:900", "L");
  add_games(f, "sparring:800", "L");
  add_games(f, "unrated", "W");
  add_games(f, NULL, "W");
  add_games(f, "floyd", "WlUW");
  pocket = collect(f, POCKET);
  g_assert_cmpuint(pocket->rivalries->len, ==, 3);
  g_assert_cmpuint(pocket->rated_games->len, ==, 10);
  floyd = pocket->rivalries->pdata[0];
  g_assert_cmpstr(floyd->plugin, ==, "floyd");
  assert_tally(floyd->unassisted, 6, 1, 1);
  assert_tally(floyd->assisted, 1, 0, 1);
  g_assert_cmpint(floyd->streak, ==, 2);
  g_assert_cmpint(floyd->best_streak, ==, 4);

  banqi = collect(f, fanqi_variant_find("banqi"));
  g_assert_cmpuint(banqi->rivalries->len, ==, 0);
  g_assert_cmpint(fanqi_statistics_get_even_rating(banqi, 700), ==, 700);
}

static void
test_a_copy_counts_once(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) game = make_result("floyd", 'W');
  g_autofree char *text = fanqi_record_to_string(game);
  g_autofree char *copy = games_path("copy.fanqi");
  g_autoptr(FanqiStatistics) statistics = NULL;
  const FanqiRatedGame *rated;

  fanqi_library_add(f->library, game, NULL);
  write_text(copy, text);
  statistics = collect(f, POCKET);
  assert_tally(((FanqiRivalry *)statistics->rivalries->pdata[0])->unassisted, 1, 0, 0);
  g_assert_cmpuint(statistics->rated_games->len, ==, 1);
  rated = fanqi_statistics_find_game(statistics, game);
  g_assert_cmpfloat(rated->before.value, ==, 1500);
  g_assert_cmpfloat_with_epsilon(rated->after.value, 1675, 2);
}

static void
assert_suggestion(Fixture *f, const char *plugin, const char *results, const char *expected)
{
  g_autoptr(FanqiStatistics) statistics = NULL;
  g_autofree char *next = NULL;
  gboolean harder = FALSE;

  add_games(f, plugin, results);
  statistics = collect(f, POCKET);
  next = fanqi_statistics_suggest(statistics, f->catalog, plugin, &harder);
  g_assert_cmpstr(next, ==, expected);
  g_assert_cmpint(harder, ==, expected && *results == 'W');
}

static void
test_suggestion(Fixture *f, gconstpointer data)
{
  assert_suggestion(f, "novice", "WLWWw", NULL);
  assert_suggestion(f, "novice", "W", "casual");
  assert_suggestion(f, "novice", "LLL", NULL);
  assert_suggestion(f, "floyd", "LLDLL", NULL);
  assert_suggestion(f, "floyd", "L", "casual");
  assert_suggestion(f, "master", "WWW", NULL);
}

/* Glickman's worked example has these three games in one period, and comes to 1464.06 and 151.52.
 * Three periods come close to that. */
static void
test_glicko(void)
{
  FanqiRating rating = { 1500, 200, 0.06 };

  fanqi_rating_update(&rating, 1400, 30, 1);
  fanqi_rating_update(&rating, 1550, 100, 0);
  fanqi_rating_update(&rating, 1700, 300, 0);
  g_assert_cmpfloat_with_epsilon(rating.value, 1464.06, 0.5);
  g_assert_cmpfloat_with_epsilon(rating.deviation, 151.52, 0.5);
  g_assert_cmpfloat_with_epsilon(rating.volatility, 0.05999, 0.00002);

  fanqi_rating_rest(&rating, G_MAXINT);
  g_assert_cmpfloat(rating.deviation, ==, 350);
}

/* Plays one game for a simulated person against @opponent. */
typedef FanqiGame *(*PlayFunc)(FanqiCatalog *catalog, const char *player, const char *opponent);

static FanqiGame *
play_by_the_elo_curve(FanqiCatalog *catalog, const char *player, const char *opponent)
{
  int gap = fanqi_catalog_get_rating(catalog, opponent, POCKET) -
            fanqi_catalog_get_rating(catalog, player, POCKET);
  double expected = 1 / (1 + pow(10, gap / 400.0));
  double draws = 0.3 * MIN(expected, 1 - expected); /* 15% of even games. */
  double roll = g_random_double();

  return make_result(opponent,
                     "LDW"[(roll < expected - draws / 2) + (roll < expected + draws / 2)]);
}

static FanqiGame *
play_for_real(FanqiCatalog *catalog, const char *player, const char *opponent)
{
  g_autoptr(FanqiReferee) referee = fanqi_referee_new(catalog, NULL);
  int seat = g_random_boolean();
  FanqiGame *game;

  fanqi_referee_set_pace(referee, 0);
  fanqi_referee_new_game(referee, POCKET, seat ? opponent : player, seat ? player : opponent, 0);
  while (!fanqi_game_is_over(fanqi_referee_get_game(referee)))
    g_main_context_iteration(NULL, TRUE);

  game = fanqi_game_copy(fanqi_referee_get_game(referee));
  g_assert_cmpstr(fanqi_game_get_plugin(game, seat), ==, player);
  g_assert_cmpstr(fanqi_game_get_plugin(game, fanqi_seat_get_other(seat)), ==, opponent);
  fanqi_game_set_player(game, seat, NULL, NULL);
  return game;
}

/* The score in games 11 to 40 against Sparring, which follows the rating. */
static double
simulate_player(FanqiCatalog *catalog, PlayFunc play, const char *player, int first_guess)
{
  FanqiOpponent *sparring = fanqi_catalog_lookup(catalog, "sparring");
  g_autoptr(GListStore) games = g_list_store_new(FANQI_TYPE_SUMMARY);
  double total = 0;

  for (int number = 1; number <= 40; number++) {
    g_autoptr(FanqiStatistics) statistics = fanqi_statistics_new(games, catalog, POCKET);
    g_autofree char *id =
        fanqi_opponent_make_id(sparring, fanqi_statistics_get_even_rating(statistics, first_guess));
    g_autoptr(FanqiGame) game = play(catalog, player, id);
    g_autoptr(FanqiSummary) summary = fanqi_summary_new(game);
    int winner = fanqi_game_get_winner(game);

    g_list_store_insert(games, 0, summary);
    if (number > 10)
      total += winner == FANQI_NO_SEAT ? 0.5 : winner == fanqi_game_get_lone_person(game);
  }
  return total / 30;
}

static const char *const players[] = { "novice", "casual", "expert" };

static double
simulate_players(FanqiCatalog *catalog, PlayFunc play, const char *player, int first_guess,
                 int n_runs)
{
  double mean = 0;
  int n_even = 0;

  for (int run = 0; run < n_runs; run++) {
    double score = simulate_player(catalog, play, player, first_guess);

    mean += score / n_runs;
    n_even += fabs(score - 0.5) < 0.101;
  }
  g_test_message("%s from %d: %.1f%% on average, and 40 to 60%% in %d of %d runs", player,
                 first_guess, 100 * mean, n_even, n_runs);
  return mean;
}

static void
test_sparring_becomes_even(Fixture *f, gconstpointer data)
{
  /* Ratings near those of the players above, which do not move when the ladder is measured again.
   */
  static const char *const models[] = { "sparring:530", "sparring:1050", "sparring:2000" };
  static const int first_guesses[] = { 600, 1500 };

  g_random_set_seed(1);
  for (gsize i = 0; i < G_N_ELEMENTS(players) * G_N_ELEMENTS(first_guesses); i++) {
    double mean = simulate_players(f->catalog, play_by_the_elo_curve,
                                   (g_test_perf() ? players : models)[i / 2], first_guesses[i % 2],
                                   g_test_perf() ? 1000 : 40);

    g_assert_cmpfloat_with_epsilon(mean, 0.5, 0.1);
  }
}

static void
measure_real_players(Fixture *f, gconstpointer data)
{
  for (gsize i = 0; i < G_N_ELEMENTS(players); i++)
    simulate_players(f->catalog, play_for_real, players[i], 1000, 3);
}

void
add_statistics_tests(void)
{
  fixture_add("/statistics/results", test_results);
  fixture_add("/statistics/a-copy-counts-once", test_a_copy_counts_once);
  fixture_add("/statistics/suggestion", test_suggestion);
  g_test_add_func("/statistics/glicko", test_glicko);
  fixture_add("/statistics/sparring-becomes-even", test_sparring_becomes_even);
  if (g_test_perf())
    fixture_add("/statistics/real-players", measure_real_players);
}
