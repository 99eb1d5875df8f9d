/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puzzles from pocket endings that are small enough for the exact solver. */

#pragma once

#include "fanqi-puzzle.h"

/* NULL unless one action alone wins or saves the draw, and finding it takes some thought. */
FanqiPuzzle *proved_puzzle_make(FanqiState *state);

/* Whether each of the solver's turns lists exactly the actions that reach the goal. */
gboolean proved_puzzle_holds(FanqiPuzzle *puzzle);
