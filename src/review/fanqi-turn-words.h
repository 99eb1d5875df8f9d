/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The turns of a game and their verdicts in the player's language. All of it is plain text. */

#pragma once

#include "fanqi-review.h"

/* Adds @second to the facts in @first, or on a line below them. @first is freed; either may be NULL
 * or empty. */
char *fanqi_words_add_fact(char *first, const char *second);
char *fanqi_words_add_line(char *first, const char *second);

/* "62%" for a @score of 0.62, and "+8%" or "−8%" for so many @points. */
char *fanqi_words_score(double score);
char *fanqi_words_change(int points);

/* "Mistake · Cost 12%". */
char *fanqi_words_graded_cost(FanqiGrade grade, double cost);

/* The style class for a grade's words; "" for a plain one. */
const char *fanqi_grade_get_tone(FanqiGrade grade);

/* "Best: Flip c2", and "In the game: Flip a1", for ready turn @index. */
char *fanqi_words_best_action(FanqiReview *review, int index);
char *fanqi_words_played_action(FanqiReview *review, int index);

/* The player in @seat. In a study that nobody played, that is its colour at @node. */
char *fanqi_words_side(FanqiGame *game, FanqiNode *node, int seat);

/* What @review, which may be NULL, says of the turn that led to @node; NULL if nothing yet. */
const FanqiReviewTurn *fanqi_review_find_turn(FanqiReview *review, FanqiGame *game,
                                              FanqiNode *node);

/* What led to @node, a line on who did it and how well, and both for a screen reader. @verdict may
 * be NULL. */
char *fanqi_words_turn(FanqiGame *game, FanqiNode *node);
char *fanqi_words_turn_detail(FanqiGame *game, FanqiNode *node, const FanqiReviewTurn *verdict);
char *fanqi_words_turn_spoken(FanqiGame *game, FanqiNode *node, const FanqiReviewTurn *verdict);

/* The seat that figures are shown for first: that of "You", or else the first. */
int fanqi_game_get_viewpoint(FanqiGame *game);
