/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The arithmetic of a review: from what the engine said of each position to a verdict on each turn.
 * docs/coaching.md gives the method. */

#pragma once

#include "fanqi-review.h"

#define FANQI_MOST_RECHECKS 48

/* A position of the game, and the turn played in it. Scores are for the seat to act. */
typedef struct {
  FanqiNode *node;
  const FanqiTurn *played; /* NULL in the last position. */

  /* What the engine said. */
  FanqiAnalysis *analysis; /* The deepest; NULL if there is none yet, or the game is over. */
  int n_looks;             /* How many times it was analysed, each time with more work. */
  double outcomes[FANQI_N_PIECE_VALUES]; /* For a gamble, the score after each piece of the pool. */
  FanqiAction tried[FANQI_MOST_RECHECKS]; /* Moves whose values in @analysis come from a recheck. */
  int n_tried;

  /* What follows from that. */
  double score;
  double worth;  /* Of the action played, before its luck. */
  double unseen; /* The part of a fall in the chances that the search here does not bear out. */
  FanqiReviewTurn turn;
} FanqiReviewPosition;

/* The positions of the main line of @game, which must outlast them. */
GArray *fanqi_review_positions_new(FanqiGame *game);

/* Whether the action was a flip or a blind attack that could turn up more than one kind of piece.
 */
gboolean fanqi_review_position_is_gamble(const FanqiReviewPosition *self);

/* What the player to act in @before scores if the game ends in the finished state @end. */
double fanqi_review_position_get_final_score(FanqiState *before, FanqiState *end);

/* The score of the player whose action led to the state of @analysis. */
double fanqi_review_position_get_score_after(FanqiAnalysis *analysis);

/* Judges the first @n_turns turns, last to first. The engine must have answered about each of them,
 * and about the position that follows. */
void fanqi_review_positions_judge(GArray *positions, int n_turns);

/* Whether the verdict is harsh or unclear enough to deserve a deeper search. */
gboolean fanqi_review_position_needs_look(const FanqiReviewPosition *self);

/* Takes @analysis, of this position, in place of the one before. */
void fanqi_review_position_add_look(FanqiReviewPosition *self, FanqiAnalysis *analysis);

/* The best of the other actions than the one played, or NULL. */
const FanqiValue *fanqi_review_position_get_rival(const FanqiReviewPosition *self);

/* What a legal @action would have cost, or 0 if that is within the search's noise. */
double fanqi_review_position_get_cost(const FanqiReviewPosition *self, const FanqiAction *action);

/* The mean of that over all the legal actions, scaled as below. */
double fanqi_review_position_get_mean_cost(const FanqiReviewPosition *self);

/* A @cost here as it would count in an even game: the less there is left to lose, the more. */
double fanqi_review_position_scale_cost(const FanqiReviewPosition *self, double cost);

/* The grade of an action that has this @cost here. */
FanqiGrade fanqi_review_position_grade(const FanqiReviewPosition *self, double cost);
