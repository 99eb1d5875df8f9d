/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Decides whether a position makes a good puzzle. */

#pragma once

#include "fanqi-puzzles.h"

/* The kind of idea, which the miner keeps varied. */
typedef enum {
  THEME_HUNT,   /* A step forces the gain of a piece. */
  THEME_ATTACK, /* The right attack, of several or with a deeper point. */
  THEME_HOLD,   /* The only step that keeps what one has. */
} Theme;

#define N_THEMES (THEME_HOLD + 1)

typedef struct {
  FanqiPuzzle puzzle; /* Without an id. */
  Theme theme;
  int depth; /* How many turns one must see ahead. */
} Find;

int count_all_pieces(const FanqiPosition *position);

gboolean make_puzzle(const FanqiPosition *position, Find *find);
