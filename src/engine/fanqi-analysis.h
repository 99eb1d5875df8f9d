/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an engine makes of one state. It is reference counted, and never changes once handed out. */

#pragma once

#include <fanqi.h>

#define FANQI_MAX_LINE 16

typedef struct {
  FanqiAction action;
  double score; /* The actor's expected score, 0 to 1. */
  gboolean proved;

  /* The play that the engine expects, starting with @action, so never empty. It is legal, and ends
   * at its first flip or sooner, because nobody knows what that turns up. */
  int line_length;
  FanqiAction line[FANQI_MAX_LINE];
} FanqiValue;

/* A value for every legal action: the engine's choice first, then the rest by falling score. */
typedef struct {
  FanqiState *state;
  int n_values;
  FanqiValue values[];
} FanqiAnalysis;

/* Has every legal action of @state, each with a score below 0. */
FanqiAnalysis *fanqi_analysis_new(FanqiState *state);
FanqiAnalysis *fanqi_analysis_ref(FanqiAnalysis *self);
void fanqi_analysis_unref(FanqiAnalysis *self);

/* NULL if @action is not legal. */
FanqiValue *fanqi_analysis_find(FanqiAnalysis *self, const FanqiAction *action);

/* Orders the values by falling score, but with @choice first unless it is NULL. */
void fanqi_analysis_sort(FanqiAnalysis *self, const FanqiAction *choice);

/* The result against best play, or FANQI_RESULT_PLAYING if the values prove none. */
FanqiResult fanqi_analysis_get_proved_result(FanqiAnalysis *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiAnalysis, fanqi_analysis_unref)
