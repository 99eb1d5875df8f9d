/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-score.h"

#include <math.h>

#define Z_95 1.959964
#define ELO_SCALE 400
#define MOST_ELO 1000

/* Of a pair that is won or lost by the toss of a coin. */
#define GREATEST_VARIANCE 0.25

void
cli_score_add_pair(CliScore *self, double share)
{
  self->n_pairs++;
  self->sum += share;
  self->sum_of_squares += share * share;
}

static double
get_mean(const CliScore *self)
{
  return self->sum / self->n_pairs;
}

/* How many tosses of a coin the pairs are worth: more, the less they vary. One imagined pair of
 * the greatest variance keeps a short run of equal results from looking certain. */
static double
count_effective_trials(const CliScore *self)
{
  double mean = get_mean(self);
  double greatest = mean * (1 - mean);
  double variance = (self->sum_of_squares - mean * self->sum + greatest) / self->n_pairs;

  return greatest > 0 ? self->n_pairs * greatest / variance : self->n_pairs;
}

/* Wilson's interval, which stays true near 0 and 1. The two games of a pair share their luck, so
 * the pair is the sample. */
void
cli_score_get_interval(const CliScore *self, double *low, double *high)
{
  double mean = get_mean(self);
  double weight = Z_95 * Z_95 / count_effective_trials(self);
  double center = (mean + weight / 2) / (1 + weight);
  double radius = sqrt(weight * mean * (1 - mean) + weight * weight / 4) / (1 + weight);

  *low = mean > 0 ? center - radius : 0;
  *high = mean < 1 ? center + radius : 1;
}

gboolean
cli_sprt_parse(const char *text, CliSprt *sprt)
{
  char *comma, *end;

  sprt->elo0 = g_ascii_strtod(text, &comma);
  if (comma == text || *comma != ',')
    return FALSE;
  sprt->elo1 = g_ascii_strtod(comma + 1, &end);
  return end > comma + 1 && !*end && sprt->elo0 >= -MOST_ELO && sprt->elo0 < sprt->elo1 &&
         sprt->elo1 <= MOST_ELO;
}

static double
to_share(double elo)
{
  return 1 / (1 + pow(10, -elo / ELO_SCALE));
}

/* The normal approximation, over pairs. Two imagined pairs of the greatest variance keep a short
 * run of equal results from ending the test. */
double
cli_score_get_llr(const CliScore *self, CliSprt sprt)
{
  double share0 = to_share(sprt.elo0), share1 = to_share(sprt.elo1);
  double mean, variance;

  if (self->n_pairs == 0)
    return 0;
  mean = get_mean(self);
  variance = (self->sum_of_squares - mean * self->sum + 2 * GREATEST_VARIANCE) / self->n_pairs;
  return self->n_pairs * (share1 - share0) * (2 * mean - share0 - share1) / (2 * variance);
}

/* A clean sweep has no finite rating, so it counts as if half of one more game had gone the other
 * way. Adding zero turns -0 into 0. */
static double
to_elo(const CliScore *self, double share)
{
  double least = 0.5 / (2 * self->n_pairs + 1);
  double score = share > 0 && share < 1 ? share : CLAMP(share, least, 1 - least);

  return round(ELO_SCALE * (log10(score) - log10(1 - score))) + 0.0;
}

char *
cli_score_to_string(const CliScore *self)
{
  double mean = get_mean(self);
  double low;
  double high;

  cli_score_get_interval(self, &low, &high);
  return g_strdup_printf("score %.1f%% (95%% interval %.1f%% to %.1f%%) elo %+.0f (%+.0f to %+.0f)",
                         100 * mean, 100 * low, 100 * high, to_elo(self, mean), to_elo(self, low),
                         to_elo(self, high));
}
