/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The themes and the difficulty of a puzzle, which follow from its line. */

#pragma once

#include "fanqi-puzzle.h"

/* @depth is how many turns the solver must see ahead, counting both sides. */
void puzzle_label(FanqiPuzzle *puzzle, int depth);
