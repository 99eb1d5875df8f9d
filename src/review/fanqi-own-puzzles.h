/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puzzles made from the player's own mistakes. */

#pragma once

#include "fanqi-puzzle.h"
#include "fanqi-review.h"

/* One FanqiPuzzle for each mistake in a complete review that a person at this computer made. Its
 * themes are FANQI_THEME_OWN_MISTAKE and the kind of the mistake. */
GPtrArray *fanqi_own_puzzles_find(FanqiReview *review);

/* Whether few actions would have avoided the mistake. */
gboolean fanqi_own_puzzle_is_clear(FanqiPuzzle *puzzle);
