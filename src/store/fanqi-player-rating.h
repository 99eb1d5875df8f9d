/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a player's games, one after another, make a rating. This is arithmetic only. */

#pragma once

#include "fanqi-rating.h"

#include <fanqi.h>

/* A game that is left or assisted is a loss if Master gave the player this much or less. */
#define FANQI_LOST_CHANCES 0.25

typedef enum {
  FANQI_RATED_BY_RESULT,  /* It was played to its end. */
  FANQI_RATED_BY_CHANCES, /* It was left or assisted, and Master has judged it. */
  FANQI_RATED_LATER,      /* The same, but Master has yet to answer. */
} FanqiRatedBy;

/* A game of the player's against a computer that has a rating. */
typedef struct {
  guint64 id;
  gint64 date; /* With the id, this tells one game from another. */
  const FanqiVariant *variant;
  int opponent;    /* Its rating at the time. */
  int first_guess; /* The player's rating, if this is the first game that counts. */
  int n_turns;     /* Up to the end, or to the moment when it was left or assisted. */
  FanqiRatedBy by;
  double score; /* The player's result or chances, from 0 to 1. */

  /* Only while it waits for Master. */
  FanqiState *state;
  gboolean is_to_act;

  /* Set by fanqi_player_rating_add(), if it counts. */
  FanqiRating before;
  FanqiRating after;
} FanqiRatedGame;

/* It starts as all zeros. */
typedef struct {
  FanqiRating rating; /* Means nothing until a game has counted. */
  int n_games;
  double last_score;
  gint64 last_date;
} FanqiPlayerRating;

/* Whether @game moves the rating. */
gboolean fanqi_rated_game_counts(const FanqiRatedGame *game);

void fanqi_player_rating_add(FanqiPlayerRating *self, FanqiRatedGame *game);

/* Widens the deviation for the time from the last game to @date. */
void fanqi_player_rating_rest_until(FanqiPlayerRating *self, gint64 date);
