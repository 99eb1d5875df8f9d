/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A recheck values a move by an analysis of the position after it.
 *
 * The engine searches every action of a position, but only the likely replies. So a surprising
 * reply may show only after the move that was played, and a fair verdict needs the same view of the
 * others. */

#pragma once

#include "fanqi-review-position.h"

/* The move whose recheck might explain a fall in the chances at the judged @position, or NULL. */
const FanqiAction *fanqi_recheck_choose(const FanqiReviewPosition *position);

/* Changes the analysis of @position: @move gets the value and the line that follow from @reply. */
void fanqi_recheck_end(FanqiReviewPosition *position, const FanqiAction *move,
                       FanqiAnalysis *reply);
