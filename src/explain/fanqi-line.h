/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Expected play: a few legal actions from some state. */

#pragma once

#include "fanqi-analysis.h"

/* Only its last action may turn a piece up, because nobody knows which piece that will be. */
typedef struct {
  int length;
  FanqiAction actions[FANQI_MAX_LINE];
} FanqiLine;

FanqiLine fanqi_line_of_value(const FanqiValue *value);

/* @action, which must turn no piece up unless @rest is empty, and as much of @rest as fits. */
FanqiLine fanqi_line_prepend(const FanqiAction *action, const FanqiLine *rest);

/* The state after the first @n_actions of the line, which starts in @start. It stops before an
 * action that turns a piece up. */
FanqiState *fanqi_line_play(const FanqiLine *self, FanqiState *start, int n_actions);

/* In notation: "c4-c3 d4xc3 a1". */
char *fanqi_line_to_string(const FanqiLine *self, const FanqiVariant *variant);
