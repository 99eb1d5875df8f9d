/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puzzles made from the player's own mistakes. */

#pragma once

#include "fanqi-puzzle.h"
#include "fanqi-review.h"

/* One FanqiPuzzle for each mistake in a complete review that a person at this computer made, and
 * that few actions would have avoided. */
GPtrArray *fanqi_own_puzzles_find(FanqiReview *review);
