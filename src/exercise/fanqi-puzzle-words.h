/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puzzles in the player's language, as plain text. */

#pragma once

#include "fanqi-puzzle.h"

/* "Red to move and win". */
const char *fanqi_words_puzzle_goal(FanqiPuzzleGoal goal, FanqiColor solver);

/* "Easy", "Medium" or "Hard". */
const char *fanqi_words_puzzle_level(FanqiPuzzle *puzzle);

/* "Proved against every defence" or "Confirmed by a deeper search". */
const char *fanqi_words_puzzle_check(FanqiPuzzleCheck check);

/* "Fork". */
const char *fanqi_words_theme(FanqiTheme theme);

/* "Fork · Cannon". They give the answer away, so show them once it is solved. */
char *fanqi_words_puzzle_themes(FanqiPuzzle *puzzle);
