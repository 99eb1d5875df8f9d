/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Why the line of an exercise is right. */

#pragma once

#include "fanqi-exchange.h"
#include "fanqi-exercise.h"
#include "fanqi-explanation.h"

/* The line, as far as the player's first flip or blind attack. A reply that turns a piece up counts
 * as a pass, since the solution must not depend on what it finds. */
FanqiLine fanqi_solution_get_line(FanqiExercise *exercise);

/* All that the line wins and loses, however far off. Only won, lost and gain are set. */
FanqiExchange fanqi_solution_get_total(FanqiExercise *exercise);

/* There is always a reason, and all those pieces are named. If the player ended the line with
 * another accepted action, @last is that; otherwise NULL. */
FanqiExplanation fanqi_solution_explain(FanqiExercise *exercise, const FanqiAction *last);

/* What a wrong try fails to do. */
FanqiReasonKind fanqi_solution_get_miss(FanqiExercise *exercise);

/* For a line that led from @start to @end. NULL if there are no reasons. */
char *fanqi_words_solution(const FanqiExplanation *explanation, FanqiState *start, FanqiState *end);
