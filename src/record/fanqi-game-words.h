/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Players and results in the player's language. All of it is plain text, never markup. */

#pragma once

#include "fanqi-game.h"

/* Who played and how it ended: all that the words need, so a stored game need not be loaded. */
typedef struct {
  const char *plugins[FANQI_N_SEATS]; /* NULL for a person. */
  const char *names[FANQI_N_SEATS];
  FanqiEnding ending;
  int winner;
} FanqiOutcome;

/* The strings belong to @game, and last until its players change. */
FanqiOutcome fanqi_outcome_of_game(FanqiGame *game);

/* "You", "Player 1", "Classic", or "Classic (2)" when a plugin plays itself. */
char *fanqi_words_seat(const FanqiOutcome *outcome, int seat);

/* A heading: "You win", "Classic wins", "Player 2 wins", "Draw" or "Unfinished". */
char *fanqi_words_result(const FanqiOutcome *outcome);

/* Why a finished game ended, as a sentence or two: "Black has no pieces left." */
char *fanqi_words_ending(FanqiGame *game);
