/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A puzzle: a state in which one action is clearly right, and the line that follows from it. It is
 * reference counted, and never changes once handed out. */

#pragma once

#include "fanqi-exercise.h"

#define FANQI_PUZZLE_MEDIUM_RATING 1200
#define FANQI_PUZZLE_HARD_RATING 1450

/* For the colour to act. */
typedef enum {
  FANQI_PUZZLE_WIN,
  FANQI_PUZZLE_DRAW,
  FANQI_PUZZLE_BEST, /* Play what is best by a wide margin. */
} FanqiPuzzleGoal;

/* How the answer is known. */
typedef enum {
  FANQI_PUZZLE_PROVED,    /* By a search to the end of the game. */
  FANQI_PUZZLE_CONFIRMED, /* Best by a wide margin, and still so in a deeper search. */
} FanqiPuzzleCheck;

typedef enum {
  FANQI_THEME_FORK,
  FANQI_THEME_TRAP,
  FANQI_THEME_CANNON,
  FANQI_THEME_BOMB,
  FANQI_THEME_SAFE_FLIP,
  FANQI_THEME_COUNT,
  FANQI_THEME_ATTACK,
  FANQI_THEME_DEFENCE,
  FANQI_THEME_CHAIN,
  FANQI_THEME_OWN_MISTAKE,
} FanqiTheme;

#define FANQI_N_THEMES (FANQI_THEME_OWN_MISTAKE + 1)

typedef struct {
  char id[9]; /* Comes from the state, and so never changes: progress is stored by it. */
  FanqiExercise *exercise; /* The solver has its first step and its last. */
  FanqiPuzzleGoal goal;
  FanqiPuzzleCheck check;
  int rating;   /* An estimate of its difficulty, on the scale of the puzzle rating. */
  guint themes; /* Bit N is FanqiTheme N. At least one is set. */
} FanqiPuzzle;

/* Has no line, rating or themes yet. */
FanqiPuzzle *fanqi_puzzle_new(FanqiState *state, FanqiPuzzleGoal goal, FanqiPuzzleCheck check);
FanqiPuzzle *fanqi_puzzle_ref(FanqiPuzzle *self);
void fanqi_puzzle_unref(FanqiPuzzle *self);

/* Its name in a row, such as "safe-flip". */
const char *fanqi_theme_get_id(FanqiTheme theme);

/* One row of a file in data/puzzles. NULL if it is not a row with a legal line. */
FanqiPuzzle *fanqi_puzzle_parse(const char *row);
char *fanqi_puzzle_to_string(FanqiPuzzle *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiPuzzle, fanqi_puzzle_unref)
