/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Past games and their steps in the player's language. All of it is plain text. */

#pragma once

#include "fanqi-game-words.h"
#include "fanqi-replay.h"

/* Facts that each stand alone, side by side. @first is freed; either may be NULL. */
char *fanqi_words_join(char *first, const char *second);

/* "62%", and "+8%" or "−8%". */
char *fanqi_words_percent(int percent);
char *fanqi_words_change(int percent);

/* A day and a time; NULL for the 0 of a file that gives none. */
char *fanqi_words_date(gint64 date);

/* "You vs Classic". */
char *fanqi_words_players(const FanqiOutcome *outcome);

/* "Mistake · Cost 12%". */
char *fanqi_words_verdict(FanqiGrade grade, double cost);

/* "Best: Flip c2", for a reviewed turn. */
char *fanqi_words_best(FanqiReplay *replay, int step);

/* What happened at @step, and a line on who did it and how well. */
char *fanqi_words_step(FanqiReplay *replay, int step);
char *fanqi_words_step_detail(FanqiReplay *replay, int step);

/* All that is known of @step, for a screen reader. */
char *fanqi_words_step_spoken(FanqiReplay *replay, int step);

/* The summary of a complete review; before that, how a review that has begun stands. */
char *fanqi_words_review_state(FanqiReplay *replay);
