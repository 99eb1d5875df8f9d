/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puzzles without end, each recorded in the progress that @settings holds. */

#pragma once

#include "fanqi-puzzle.h"
#include "fanqi-series.h"

#include <gio/gio.h>

/* Picks from those of @puzzles that have one of @themes, as fanqi_puzzle_progress_pick() does. At
 * least one must fit. */
FanqiSeries *fanqi_puzzle_series_new(GSettings *settings, GPtrArray *puzzles, guint themes,
                                     const char *title);

/* Starts with @puzzle as today's, and goes on with the others of its rules. */
FanqiSeries *fanqi_puzzle_series_new_daily(GSettings *settings, FanqiPuzzle *puzzle);
