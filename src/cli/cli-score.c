/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-score.h"

#include <math.h>

#define Z_95 1.959964
#define ELO_SCALE 400

void
cli_score_add_pair(CliScore *self, double share)
{
  self->n_pairs++;
  self->sum += share;
  self->sum_of_squares += share * share;
}

double
cli_score_get_mean(const CliScore *self)
{
  return self->sum / self->n_pairs;
}

/* How many tosses of a coin the pairs are worth: more, the less they vary. One imagined pair of
 * the greatest variance keeps a short run of equal results from looking certain. */
static double
count_effective_trials(const CliScore *self)
{
  double mean = cli_score_get_mean(self);
  double greatest = mean * (1 - mean);
  double variance = (self->sum_of_squares - mean * self->sum + greatest) / self->n_pairs;

  return greatest > 0 ? self->n_pairs * greatest / variance : self->n_pairs;
}

/* Wilson's interval, which stays true near 0 and 1. The two games of a pair share their luck, so
 * the pair is the sample. */
void
cli_score_get_interval(const CliScore *self, double *low, double *high)
{
  double mean = cli_score_get_mean(self);
  double weight = Z_95 * Z_95 / count_effective_trials(self);
  double center = (mean + weight / 2) / (1 + weight);
  double radius = sqrt(weight * mean * (1 - mean) + weight * weight / 4) / (1 + weight);

  *low = mean > 0 ? center - radius : 0;
  *high = mean < 1 ? center + radius : 1;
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
  double mean = cli_score_get_mean(self);
  double low;
  double high;

  cli_score_get_interval(self, &low, &high);
  return g_strdup_printf("score %.1f%% (95%% interval %.1f%% to %.1f%%) elo %+.0f (%+.0f to %+.0f)",
                         100 * mean, 100 * low, 100 * high, to_elo(self, mean), to_elo(self, low),
                         to_elo(self, high));
}
