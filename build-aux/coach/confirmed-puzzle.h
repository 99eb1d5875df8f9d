/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puzzles in which Master finds one action best by a wide margin. */

#pragma once

#include "fanqi-engine.h"
#include "fanqi-puzzle.h"

/* In nodes: the search that finds a puzzle, and the deeper one that confirms it. */
#define FINDING_WORK 50000
#define CONFIRMING_WORK 500000

/* Whether a quick analysis suggests that there is a puzzle. */
gboolean confirmed_puzzle_is_likely(FanqiAnalysis *analysis);

/* NULL unless a search of @work nodes finds one. */
FanqiPuzzle *confirmed_puzzle_make(FanqiEngine *engine, FanqiState *state, gint64 work);

/* Whether a search of @work nodes agrees with each of the solver's turns. It allows half the
 * margin, so that a puzzle survives small changes to Master. */
gboolean confirmed_puzzle_holds(FanqiEngine *engine, FanqiPuzzle *puzzle, gint64 work);
