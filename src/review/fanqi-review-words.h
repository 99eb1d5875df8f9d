/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A review in the player's language, as plain text. */

#pragma once

#include "fanqi-explanation.h"
#include "fanqi-review.h"

typedef enum {
  FANQI_REVIEW_TERM_START,
  FANQI_REVIEW_TERM_COST,
  FANQI_REVIEW_TERM_OTHER_COST,
  FANQI_REVIEW_TERM_LUCK,
  FANQI_REVIEW_TERM_REMAINDER,
  FANQI_REVIEW_TERM_RESULT,
} FanqiReviewTerm;

#define FANQI_N_REVIEW_TERMS (FANQI_REVIEW_TERM_RESULT + 1)

/* "Best", "Fine", "Mistake" or "Blunder". */
const char *fanqi_words_grade(FanqiGrade grade);

/* What was wrong with ready turn @index, and the point of its best action. The first has no reasons
 * for a turn that was the best, or was lost on time. */
FanqiExplanation fanqi_review_explain_fault(FanqiReview *review, int index);
FanqiExplanation fanqi_review_explain_best(FanqiReview *review, int index);

/* Why ready turn @index was not the best: "Lets Red 2 take Black 5". NULL if it was. */
char *fanqi_words_review_fault(FanqiReview *review, int index);

/* The point of the best action in ready turn @index, as a hint would give it. */
char *fanqi_words_review_best(FanqiReview *review, int index);

/* What made ready turn @index a turning point: its fault, or "A lucky flip". */
char *fanqi_words_turning_point(FanqiReview *review, int index);

/* A seat's total luck, from "Very unlucky" through "Even luck" to "Very lucky". */
const char *fanqi_words_luck(double luck);

/* Who played better and who was lucky, for a complete review: "You played better, and were
 * unlucky" to a person who played a computer, and otherwise by the players' names. */
char *fanqi_words_review_summary(FanqiReview *review);

/* The label of a line of the account, such as "Luck". */
const char *fanqi_words_review_term(FanqiReviewTerm term);

/* @seat's account in whole, signed percentage points, indexed by FanqiReviewTerm. The terms add up
 * to the last one exactly, as the remainder takes the rounding. */
void fanqi_review_get_account(FanqiReview *review, int seat, int points[FANQI_N_REVIEW_TERMS]);
