/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A trial values a move by an analysis of the position after it.
 *
 * The engine searches every action of a position, but only the likely replies. So a surprising
 * reply may show only after the move that was played, and a fair verdict needs the same view of the
 * others. */

#pragma once

#include "fanqi-moment.h"

/* The move whose trial might explain a fall in the chances at the judged @moment, or NULL. */
const FanqiAction *fanqi_trial_choose(const FanqiMoment *moment);

/* Changes the analysis of @moment: @move gets the value and the line that follow from @reply. */
void fanqi_trial_end(FanqiMoment *moment, const FanqiAction *move, FanqiAnalysis *reply);
