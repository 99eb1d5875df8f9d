/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Why an action is good or bad, in a few sentences that agree with its line: every piece that the
 * line loses in its first exchange is named, and none is called safe that the line loses. */

#pragma once

#include "fanqi-line.h"
#include "fanqi-reason.h"

#define FANQI_MAX_REASONS 12

/* A plain value. */
typedef struct {
  int n_reasons;
  FanqiReason reasons[FANQI_MAX_REASONS];
  guint64 points; /* Where the pieces that they name stand before the action. */
  FanqiLine line; /* The action and what follows, as far as the reasons cover it. */

  /* For a mistake. The last @n_better reasons, which may be none, are about the @better action. */
  gboolean has_better;
  FanqiAction better;
  int n_better;
} FanqiExplanation;

/* The point of one of the actions in @analysis. There is always a reason. */
FanqiExplanation fanqi_explain_value(FanqiAnalysis *analysis, const FanqiValue *value);

/* The point of a @line that comes with no values, such as the solution of a puzzle. */
FanqiExplanation fanqi_explain_line(FanqiState *state, const FanqiLine *line);

/* What is wrong with the first action of @line, and what @better of @analysis would have done. */
FanqiExplanation fanqi_explain_mistake(FanqiState *state, const FanqiLine *line,
                                       FanqiAnalysis *analysis, const FanqiValue *better);

/* The same without giving the @answer away. Unless the action does harm, the first reason is @miss.
 */
FanqiExplanation fanqi_explain_try(FanqiState *state, const FanqiLine *line,
                                   const FanqiAction *answer, FanqiReasonKind miss);

/* Adds @reason, unless it is FANQI_REASON_NONE. Returns whether it did. */
gboolean fanqi_explanation_add(FanqiExplanation *self, FanqiState *state, FanqiReason reason);

/* The sentences, with no full stop after the last. NULL if there are none. */
char *fanqi_words_explanation(const FanqiExplanation *self, FanqiState *state);
