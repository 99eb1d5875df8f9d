/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks a reason by playing it out under the rules, and not with the code that made it. */

#pragma once

#include "fanqi-line.h"
#include "fanqi-reason-kinds.h"

/* @reason was given for @value of @analysis, or as its fault against the best of them. */
gboolean claim_holds(FanqiAnalysis *analysis, const FanqiValue *value, const FanqiReason *reason);

/* The pieces of @color that the other colour would have a legal attack on. */
guint64 claim_find_attacked(FanqiState *state, FanqiColor color);
