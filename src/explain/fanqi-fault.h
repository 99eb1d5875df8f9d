/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is wrong with an action that the engine values below another. */

#pragma once

#include "fanqi-line.h"
#include "fanqi-reason-kinds.h"

/* @refutation is best play after @action. For a flip it is ignored, since the player could not know
 * what would turn up. @best is the line of the best action, or NULL to give nothing of it away.
 * Gives FANQI_REASON_NONE if the board shows no fault. */
FanqiReason fanqi_fault_find(FanqiState *before, const FanqiAction *action,
                             const FanqiLine *refutation, const FanqiLine *best);
