/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The puzzles: positions with every piece face up, in which one first move reaches the goal and
 * every other misses it. Finding that move solves the puzzle. */

#pragma once

#include <fanqi.h>

#define FANQI_PUZZLE_MAX_LINE 9

typedef enum {
  FANQI_PUZZLE_EASY,
  FANQI_PUZZLE_MEDIUM,
  FANQI_PUZZLE_HARD,
} FanqiPuzzleLevel;

/* For the colour to act. */
typedef enum {
  FANQI_PUZZLE_WIN,
  FANQI_PUZZLE_DRAW,
} FanqiPuzzleGoal;

typedef struct {
  const char *id; /* Never changes and is never used again, so progress can be stored by it. */
  FanqiPuzzleLevel level;
  FanqiPuzzleGoal goal;
  FanqiPosition position;

  /* Best play by both sides. line[0] is the right move; the line may stop before the game does. */
  int line_length;
  FanqiAction line[FANQI_PUZZLE_MAX_LINE];
} FanqiPuzzle;

/* They run from easy to hard, and last as long as the program. */
int fanqi_puzzles_get_count(void);
const FanqiPuzzle *fanqi_puzzles_get(int index);

/* "Red to move and win". */
const char *fanqi_words_puzzle_goal(const FanqiPuzzle *puzzle);

/* "Easy", "Medium" or "Hard". */
const char *fanqi_words_puzzle_level(FanqiPuzzleLevel level);
