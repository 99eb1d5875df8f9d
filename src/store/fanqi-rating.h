/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Glicko-2 ratings, on a scale where Classic is 1500. */

#pragma once

#include <glib.h>

typedef struct {
  double value;
  double deviation; /* The true rating is within two of these, 19 times in 20. */
  double volatility;
} FanqiRating;

/* A player of whom nothing is known but a guess. */
FanqiRating fanqi_rating_new(double guess);

/* One game, or one puzzle, as a rating period of its own. @score is 1, 0.5 or 0. */
void fanqi_rating_update(FanqiRating *self, double opponent, double opponent_deviation,
                         double score);

/* Widens the deviation for @seconds without a game. */
void fanqi_rating_rest(FanqiRating *self, gint64 seconds);

/* Whether too little is known to show the value without a warning. */
gboolean fanqi_rating_is_provisional(const FanqiRating *self);
