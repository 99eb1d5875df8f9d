/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puzzles in which Master finds one action best by a wide margin. */

#pragma once

#include "fanqi-puzzle.h"
#include "self-play.h"

/* In nodes: the search that finds a puzzle, and the deeper one that confirms it. */
#define FINDING_WORK 30000
gint64 confirmed_puzzle_get_work(FanqiState *state);

/* By how much expected score an answer of this @kind must beat every other action. */
double confirmed_puzzle_get_margin(FanqiState *state, FanqiActionKind kind);

/* Whether a quick analysis suggests that there is a puzzle. */
gboolean confirmed_puzzle_is_likely(FanqiAnalysis *analysis);

/* NULL unless a search of @work nodes finds one. */
FanqiPuzzle *confirmed_puzzle_make(SearchEngine *engine, FanqiState *state, gint64 work);

/* Whether a search of @work nodes agrees with each of the solver's turns. It allows half the
 * margin, so that a puzzle survives small changes to Master. */
gboolean confirmed_puzzle_holds(SearchEngine *engine, FanqiPuzzle *puzzle, gint64 work);
