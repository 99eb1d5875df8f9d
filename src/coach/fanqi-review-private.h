/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The questions that a review has for an engine. */

#pragma once

#include "fanqi-engine.h"
#include "fanqi-review.h"

/* Questions are numbered in the order of the game. */
int fanqi_review_get_n_questions(FanqiReview *self);

/* Gives the position to analyse and the time for it, or FALSE if the answer is known. */
gboolean fanqi_review_get_question(FanqiReview *self, int number, FanqiPosition *position,
                                   int *milliseconds);

void fanqi_review_answer(FanqiReview *self, int number, const FanqiAnalysis *analysis);

/* What @seat scored in a finished game. */
double fanqi_review_get_final_score(FanqiGame *game, int seat);
