/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Looks ever deeper into one state, for an analysis board.
 *
 * It answers within moments, then again with about three times the work, and so on until all is
 * proved or a limit is reached.
 *
 * Properties:
 *   state (FanqiState)   What to analyse; may be NULL or finished. Bind it to a cursor's.
 *   running (boolean)    FALSE at first. Unsetting it stops the search, and keeps the analysis.
 *   thinking (boolean)   Read-only: a deeper answer is on its way.
 *   error (string)       Read-only: why the engine failed, fit to show, or NULL. A new state, or
 *                        running again, tries afresh.
 *
 * Signals:
 *   changed  There is a deeper analysis, or none any more because the state has changed. */

#pragma once

#include "fanqi-line.h"

#define FANQI_TYPE_LIVE_ANALYSIS (fanqi_live_analysis_get_type())

G_DECLARE_FINAL_TYPE(FanqiLiveAnalysis, fanqi_live_analysis, FANQI, LIVE_ANALYSIS, GObject)

FanqiLiveAnalysis *fanqi_live_analysis_new(void);

void fanqi_live_analysis_set_state(FanqiLiveAnalysis *self, FanqiState *state);
void fanqi_live_analysis_set_running(FanqiLiveAnalysis *self, gboolean running);
gboolean fanqi_live_analysis_is_thinking(FanqiLiveAnalysis *self);
const char *fanqi_live_analysis_get_error(FanqiLiveAnalysis *self);

/* The deepest answer about the present state, or NULL. It has a value for every action, so for
 * every flip too, and lasts until the next "changed". */
FanqiAnalysis *fanqi_live_analysis_get(FanqiLiveAnalysis *self);
