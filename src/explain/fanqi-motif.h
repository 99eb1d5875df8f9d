/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a step does on the board, as far as can be seen without a search. Each call gives
 * FANQI_REASON_NONE if it finds nothing. */

#pragma once

#include "fanqi-reason.h"

/* New threats: a fork, a trap or a single threat. @action may also be an attack on a face-up piece.
 */
FanqiReason fanqi_motif_find_threat(FanqiState *before, const FanqiAction *action);

/* What a step changes at once: it saves, threatens or guards a piece. Nothing is claimed for the
 * pieces in @lost, which the step's line goes on to lose. */
FanqiReason fanqi_motif_find_tactic(FanqiState *before, const FanqiAction *step, guint64 lost);

/* Where a step leads: into a camp, after prey, or away from a hunter. */
FanqiReason fanqi_motif_find_plan(FanqiState *before, const FanqiAction *step, guint64 lost);
