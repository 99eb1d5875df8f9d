/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-score.h"

#include <math.h>

#define N_MATCHES 4000

static void
test_text(void)
{
  CliScore score = { 0 };
  g_autofree char *sweep = NULL;
  g_autofree char *even = NULL;
  g_autofree char *rout = NULL;

  /* With no variance to measure, this is the textbook Wilson interval of 10 out of 10. */
  for (int i = 0; i < 10; i++)
    cli_score_add_pair(&score, 1);
  sweep = cli_score_to_string(&score);
  g_assert_cmpstr(sweep, ==, "score 100.0% (95% interval 72.2% to 100.0%) elo +645 (+166 to +645)");

  for (int i = 0; i < 10; i++)
    cli_score_add_pair(&score, 0);
  even = cli_score_to_string(&score);
  g_assert_true(g_str_has_prefix(even, "score 50.0% (95% interval 29."));
  g_assert_nonnull(strstr(even, " elo +0 (-15"));

  rout = cli_score_to_string(&(CliScore){ .n_pairs = 10 });
  g_assert_cmpstr(rout, ==, "score 0.0% (95% interval 0.0% to 27.8%) elo -645 (-645 to -166)");
}

/* The share of matches whose interval holds the true score. In a pair, the deal decides both games
 * with the chance @luck, which makes it even; otherwise each is won with the chance @skill. */
static double
measure_coverage(int n_pairs, double skill, double luck)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  double truth = luck / 2 + (1 - luck) * skill;
  int n_covered = 0;

  for (int match = 0; match < N_MATCHES; match++) {
    CliScore score = { 0 };
    double low;
    double high;

    for (int pair = 0; pair < n_pairs; pair++) {
      int wins = g_rand_double(random) < skill;

      wins += g_rand_double(random) < skill;
      cli_score_add_pair(&score, g_rand_double(random) < luck ? 0.5 : wins / 2.0);
    }
    cli_score_get_interval(&score, &low, &high);
    n_covered += low <= truth && truth <= high;
  }
  return (double)n_covered / N_MATCHES;
}

static void
test_coverage(void)
{
  g_assert_cmpfloat_with_epsilon(measure_coverage(200, 0.6, 0), 0.95, 0.015);
  g_assert_cmpfloat_with_epsilon(measure_coverage(200, 0.7, 0.6), 0.95, 0.015);
  g_assert_cmpfloat_with_epsilon(measure_coverage(200, 0.97, 0), 0.95, 0.015);
  g_assert_cmpfloat(measure_coverage(5, 0.7, 0.3), >, 0.93);
  g_assert_cmpfloat(measure_coverage(20, 0.97, 0), >, 0.93);
}

/* How often the test accepts elo1, for a player who is @elo stronger. */
static double
measure_acceptance(CliSprt sprt, double elo, double draws)
{
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  double wins = 1 / (1 + pow(10, -elo / 400)) - draws / 2;
  int n_accepted = 0;

  for (int match = 0; match < N_MATCHES; match++) {
    CliScore score = { 0 };

    while (ABS(cli_score_get_llr(&score, sprt)) < CLI_SPRT_BOUND) {
      double points = 0;

      for (int game = 0; game < 2; game++) {
        double chance = g_rand_double(random);

        points += (chance < wins) + (chance < wins + draws);
      }
      cli_score_add_pair(&score, points / 4);
    }
    n_accepted += cli_score_get_llr(&score, sprt) > 0;
  }
  return (double)n_accepted / N_MATCHES;
}

static void
test_sprt(void)
{
  static const CliSprt tests[] = { { 0, 30 }, { -20, 100 } };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS(tests); i++) {
    CliSprt sprt = tests[i / 2];
    double draws = i % 2 ? 0.6 : 0;

    g_assert_cmpfloat(measure_acceptance(sprt, sprt.elo0, draws), <, 0.06);
    g_assert_cmpfloat(measure_acceptance(sprt, sprt.elo1, draws), >, 0.94);
  }
}

int
main(int argc, char **argv)
{
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/score/text", test_text);
  g_test_add_func("/score/coverage", test_coverage);
  g_test_add_func("/score/sprt", test_sprt);
  return g_test_run();
}
