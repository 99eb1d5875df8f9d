/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Something true and useful to say for the engine's best action. */

#pragma once

#include "fanqi-analysis.h"
#include "fanqi-reason-kinds.h"

/* @value is one of @analysis, and no other is clearly higher. There is always a reason. */
FanqiReason fanqi_reason_find(FanqiAnalysis *analysis, const FanqiValue *value);

/* The engine's choice, unless that is a quiet one and another with its value wins or saves a piece.
 * In a decided game many actions have one value, and the engine picks any of them. */
const FanqiValue *fanqi_reason_pick_value(FanqiAnalysis *analysis);
