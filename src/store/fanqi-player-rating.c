/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-player-rating.h"

/* How well an opponent's stated rating is known. */
#define OPPONENT_DEVIATION 50

/* Players are spread far wider than Glicko assumes, so the first guess may be 1,000 points out. For
 * this many games, a win after a win or a loss after a loss leaves the deviation as wide as it was,
 * so the rating keeps taking large steps until the results turn. */
#define PLACEMENT_GAMES 10

gboolean
fanqi_rated_game_counts(const FanqiRatedGame *game)
{
  return game->by == FANQI_RATED_BY_RESULT ||
         (game->by == FANQI_RATED_BY_CHANCES && game->score <= FANQI_LOST_CHANCES);
}

void
fanqi_player_rating_rest_until(FanqiPlayerRating *self, gint64 date)
{
  if (self->last_date != 0)
    fanqi_rating_rest(&self->rating, date - self->last_date);
  self->last_date = date;
}

void
fanqi_player_rating_add(FanqiPlayerRating *self, FanqiRatedGame *game)
{
  double score = game->by == FANQI_RATED_BY_RESULT ? game->score : 0;

  if (!fanqi_rated_game_counts(game))
    return;
  if (self->n_games == 0)
    self->rating = fanqi_rating_new(game->first_guess);
  fanqi_player_rating_rest_until(self, game->date);

  game->before = self->rating;
  fanqi_rating_update(&self->rating, game->opponent, OPPONENT_DEVIATION, score);
  if (self->n_games < PLACEMENT_GAMES && score != 0.5 &&
      (self->n_games == 0 || self->last_score == score))
    self->rating.deviation = game->before.deviation;
  game->after = self->rating;
  self->last_score = score;
  self->n_games++;
}
