/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which puzzles the player has solved, and a puzzle rating for each variant. It lives in the
 * settings keys solved-puzzles, missed-puzzles, puzzle-ratings and puzzle-streaks. */

#pragma once

#include "fanqi-puzzle.h"

typedef struct {
  int rating;
  int margin;     /* How far the rating may be out, or 0 while it is only a first estimate. */
  gboolean rated; /* FALSE until a puzzle has been tried. */
  int n_solved;
  int n_puzzles;
  int best_streak;
} FanqiPuzzleTotals;

FanqiPuzzleTotals fanqi_puzzle_progress_get_totals(GSettings *settings,
                                                   const FanqiVariant *variant);

gboolean fanqi_puzzle_progress_is_solved(GSettings *settings, FanqiPuzzle *puzzle);

/* Notes one attempt, and returns the change of rating. Only the first attempt at a puzzle is rated,
 * and one that was missed counts as solved only by a clean solve on a later day. */
int fanqi_puzzle_progress_add(GSettings *settings, FanqiPuzzle *puzzle, gboolean clean,
                              GDateTime *now);

/* Keeps @length if it is the best streak so far. */
void fanqi_puzzle_progress_add_streak(GSettings *settings, const FanqiVariant *variant, int length);

/* Those of @puzzles that were missed before today and are still unsolved, in a new array. */
GPtrArray *fanqi_puzzle_progress_get_due(GSettings *settings, GPtrArray *puzzles, GDateTime *now);

/* Picks from @puzzles (FanqiPuzzle) one near the player's rating: untried if possible, else
 * unsolved, and never @current (may be NULL) unless it is the only one. @themes is a set of
 * 1 << FanqiTheme of which it needs one, or 0 for any. NULL if none fits. */
FanqiPuzzle *fanqi_puzzle_progress_pick(GSettings *settings, GPtrArray *puzzles, guint themes,
                                        FanqiPuzzle *current);
