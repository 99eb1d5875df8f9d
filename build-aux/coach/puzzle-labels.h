/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a puzzle's line shows: its point, its themes and how hard it is. */

#pragma once

#include "fanqi-puzzle.h"

/* Whether the line, as it stands, ends with pieces won that the explanation names and that no
 * reply takes back. */
gboolean puzzle_shows_gain(FanqiPuzzle *puzzle);

/* 0 if the line shows no point. */
guint puzzle_find_themes(FanqiPuzzle *puzzle);

/* Whether it may be called easy: it wins a piece within three turns, in an ordinary position. */
gboolean puzzle_may_be_easy(FanqiPuzzle *puzzle);

/* For a solver who must see @depth turns ahead. */
int puzzle_estimate_rating(FanqiPuzzle *puzzle, int depth);

/* Sets the themes, and the rating from an estimate. FALSE if the line shows no point. */
gboolean puzzle_label(FanqiPuzzle *puzzle, int rating);
