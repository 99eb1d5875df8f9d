/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Series of puzzles, each of which is recorded in the progress that @settings holds. */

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

/* NULL if the set for @variant has no puzzle of @theme. */
FanqiSeries *fanqi_puzzle_series_new_for_theme(GSettings *settings, const FanqiVariant *variant,
                                               FanqiTheme theme);

/* Each of @puzzles once, in order. There must be some. */
FanqiSeries *fanqi_puzzle_series_new_list(GSettings *settings, GPtrArray *puzzles,
                                          const char *title);

/* The set's puzzles of @theme or, if it has none, those among the player's own @mistakes, of which
 * there must be some. */
FanqiSeries *fanqi_puzzle_series_new_for_mistakes(GSettings *settings, const FanqiVariant *variant,
                                                  FanqiTheme theme, GPtrArray *mistakes);

/* Harder and harder until the first miss, and then from the start again. */
FanqiSeries *fanqi_puzzle_series_new_streak(GSettings *settings, const FanqiVariant *variant);
