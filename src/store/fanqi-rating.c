/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps and symbols are those of Mark Glickman's description of Glicko-2. */

#include "fanqi-rating.h"

#include <math.h>

/* Rating points to one unit of the logistic curve. */
#define SCALE (400 / G_LN10)

/* The usual values: a newcomer's deviation and volatility, and how far volatility may move. */
#define FIRST_DEVIATION 350
#define FIRST_VOLATILITY 0.06
#define TAU 0.5

/* About ten even games bring a newcomer's deviation down to this. */
#define PROVISIONAL_DEVIATION 110

#define SECONDS_IN_PERIOD (24.0 * 60 * 60)
#define ITERATIONS 3

FanqiRating
fanqi_rating_new(double guess)
{
  return (FanqiRating){ guess, FIRST_DEVIATION, FIRST_VOLATILITY };
}

/* Solves for x = ln(volatility²), where the pull of the surprise balances the pull back to the old
 * value. After a single game the first is tiny beside the second, so iterating converges at once.
 */
static double
find_volatility(double volatility, double phi, double variance, double delta)
{
  double old = 2 * log(volatility), x = old;

  for (int i = 0; i < ITERATIONS; i++) {
    double spread = phi * phi + variance + exp(x);

    x = old + TAU * TAU * exp(x) * (delta * delta - spread) / (2 * spread * spread);
  }
  return exp(x / 2);
}

void
fanqi_rating_update(FanqiRating *self, double opponent, double opponent_deviation, double score)
{
  /* Past this many units a result is certain to within a rounding error. */
  const double widest_gap = 20;
  double phi = self->deviation / SCALE;
  double g = 1 / sqrt(1 + 3 * pow(opponent_deviation / SCALE / G_PI, 2));
  double gap = g * (self->value - opponent) / SCALE;
  double expected = 1 / (1 + exp(-CLAMP(gap, -widest_gap, widest_gap)));
  double variance = 1 / (g * g * expected * (1 - expected));
  double surprise = g * (score - expected);

  self->volatility = find_volatility(self->volatility, phi, variance, variance * surprise);
  phi = 1 / sqrt(1 / (phi * phi + self->volatility * self->volatility) + 1 / variance);
  self->value += SCALE * phi * phi * surprise;
  self->deviation = MIN(SCALE * phi, FIRST_DEVIATION);
}

void
fanqi_rating_rest(FanqiRating *self, gint64 seconds)
{
  double drift = SCALE * self->volatility * sqrt((double)MAX(seconds, 0) / SECONDS_IN_PERIOD);

  self->deviation = MIN(hypot(self->deviation, drift), FIRST_DEVIATION);
}

gboolean
fanqi_rating_is_provisional(const FanqiRating *self)
{
  return self->deviation > PROVISIONAL_DEVIATION;
}
