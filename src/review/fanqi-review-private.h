/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The questions that a review has for an engine, and the answers that it has had. */

#pragma once

#include "fanqi-analyst.h"
#include "fanqi-review-position.h"

/* Questions come in rounds. The first covers the whole game, and each later one looks deeper where
 * the answers so far leave doubt. This is the size of the present round; 0 once it is complete. */
int fanqi_review_get_n_questions(FanqiReview *self);

/* The state to analyse, which the caller owns, and the limit. NULL if the answer is known. */
FanqiState *fanqi_review_get_question(FanqiReview *self, int number, FanqiLimit *limit);

void fanqi_review_answer(FanqiReview *self, int number, FanqiAnalysis *analysis);

/* Once every question of a round is answered: starts the next round, or completes the review. */
void fanqi_review_end_round(FanqiReview *self);

/* Of FanqiReviewPosition. */
GArray *fanqi_review_get_positions(FanqiReview *self);

/* Completes a new review whose positions have been given what the engine once said. */
void fanqi_review_restore(FanqiReview *self);
