/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-player-rating.h"
#include "fanqi-statistics.h"
#include "fixture.h"

#include <math.h>

static FanqiStatistics *
collect(Fixture *f, const FanqiVariant *variant)
{
  load_library(f->library);
  return fanqi_statistics_new(f->library, variant);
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
  floyd = pocket->rivalries->pdata[0];
  g_assert_cmpstr(floyd->plugin, ==, "floyd");
  assert_tally(floyd->unassisted, 6, 1, 1);
  assert_tally(floyd->assisted, 1, 0, 1);
  g_assert_cmpint(floyd->streak, ==, 2);
  g_assert_cmpint(floyd->best_streak, ==, 4);

  banqi = collect(f, fanqi_variant_find("banqi"));
  g_assert_cmpuint(banqi->rivalries->len, ==, 0);
}

static void
test_a_copy_counts_once(Fixture *f, gconstpointer data)
{
  g_autoptr(FanqiGame) game = make_result("floyd", 'W');
  g_autofree char *text = fanqi_record_to_string(game);
  g_autofree char *copy = games_path("copy.fanqi");
  g_autoptr(FanqiStatistics) statistics = NULL;

  add_game(f, game);
  write_text(copy, text);
  statistics = collect(f, POCKET);
  assert_tally(((FanqiRivalry *)statistics->rivalries->pdata[0])->unassisted, 1, 0, 0);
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

/* The score in games 11 to 40 against Sparring, which follows the rating. */
static double
simulate_player(int strength, int first_guess)
{
  FanqiPlayerRating player = { .rating.value = first_guess };
  double total = 0;

  for (int number = 1; number <= 40; number++) {
    int sparring = (int)CLAMP(player.rating.value, 500, 2100);
    double expected = 1 / (1 + pow(10, (sparring - strength) / 400.0));
    double draws = 0.3 * MIN(expected, 1 - expected); /* 15% of even games. */
    double roll = g_random_double();
    FanqiRatedGame game = {
      .opponent = sparring,
      .first_guess = first_guess,
      .score = ((roll < expected - draws / 2) + (roll < expected + draws / 2)) / 2.0,
    };

    fanqi_player_rating_add(&player, &game);
    total += number > 10 ? game.score : 0;
  }
  return total / 30;
}

static void
test_sparring_becomes_even(void)
{
  static const int strengths[] = { 530, 1050, 2000 };
  static const int first_guesses[] = { 600, 1500 };
  const int n_runs = 1000;

  g_random_set_seed(1);
  for (gsize i = 0; i < G_N_ELEMENTS(strengths) * G_N_ELEMENTS(first_guesses); i++) {
    double mean = 0;

    for (int run = 0; run < n_runs; run++)
      mean += simulate_player(strengths[i / 2], first_guesses[i % 2]) / n_runs;
    g_test_message("%d from %d: %.1f%%", strengths[i / 2], first_guesses[i % 2], 100 * mean);
    g_assert_cmpfloat_with_epsilon(mean, 0.5, 0.1);
  }
}

void
add_statistics_tests(void)
{
  fixture_add("/statistics/results", test_results);
  fixture_add("/statistics/a-copy-counts-once", test_a_copy_counts_once);
  fixture_add("/statistics/suggestion", test_suggestion);
  g_test_add_func("/statistics/glicko", test_glicko);
  g_test_add_func("/statistics/sparring-becomes-even", test_sparring_becomes_even);
}
