/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The settings of the search, for the pocket game, Banqi and Junqi. Margins are values at even
 * chances; see scale_margin(). */

#pragma once

#include "state.h"

#define BY_GAME(pocket, banqi, junqi)                                                              \
  __builtin_choose_expr(COUNT_DECIDES, pocket,                                                     \
                        __builtin_choose_expr(FIRST_FLIP_DECIDES, banqi, junqi))

/* Near the leaves, a position that looks this far outside the window for each level is left. */
#define FUTILE_DEPTH 6
#define FUTILE_MARGIN BY_GAME(1600, 1600, 1200)
/* A move loses a level for each such gap to the best-looking move, and for coming late. */
#define REDUCTION_GAP BY_GAME(3500, 2000, 1500)
#define MAX_GAP_REDUCTION 2
#define LATE_MOVE 4
#define VERY_LATE_MOVE 12
/* With less depth left, flips are valued unseen. With more, the best few are tried, less deeply
 * than steps, if they look within a margin for each level of mattering. */
#define FLIP_DEPTH 3
#define FLIP_EXTRA_COST 3
#define FLIPS_TRIED 3
#define FLIP_MARGIN 333
/* The best of many estimates is likely too high, so the last level is mixed with the estimate
 * before it, in these sixteenths. */
#define PARENT_SHARE 5

/* A little behind with pieces still face down, there is too much play left to settle for a
 * repetition. This holds in play, and not in analysis. */
#define CONTEMPT BY_GAME(0, 4000, 6000)

/* A network that learned from weaker play than it now guides understates a lead. This
 * stretches its log odds to fit the results of the full search against itself. */
#define CONFIDENCE BY_GAME(1.0, 1.1, 1.1)
