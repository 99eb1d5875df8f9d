/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Players and results in the player's language. All of it is plain text, never markup. */

#pragma once

#include "fanqi-game.h"

/* Who played and how it ended: all that the words need, so a stored game need not be loaded. */
typedef struct {
  const char *plugins[FANQI_N_SEATS]; /* NULL for a person or a friend. */
  const char *names[FANQI_N_SEATS];   /* As recorded; NULL for a person. */
  int you;                            /* As fanqi_game_get_lone_person(). */
  FanqiEnding ending;
  int winner;
} FanqiOutcome;

/* The strings belong to @game, and last until its players change. */
FanqiOutcome fanqi_outcome_of_game(FanqiGame *game);

/* The name of an installed opponent in the present language, or NULL. */
typedef const char *(*FanqiNameFinder)(const char *plugin);

/* From now on that name is used, and not the recorded one. NULL ends that. Main thread only. */
void fanqi_words_use_names(FanqiNameFinder finder);

/* "Classic" or "Sparring 1300"; @recorded_name if there is no such plugin. */
char *fanqi_words_opponent(const char *plugin, const char *recorded_name);

/* "You", "Player 1", "Classic", a friend's name, or "Classic (2)" when a plugin plays itself. */
char *fanqi_words_seat(const FanqiOutcome *outcome, int seat);

/* A heading: "You win", "Classic wins", "Player 2 wins", "Draw" or "Unfinished". */
char *fanqi_words_result(const FanqiOutcome *outcome);

/* Why a finished game ended, as a sentence or two: "Black has no pieces left." */
char *fanqi_words_ending(FanqiGame *game);

/* "You vs Classic". */
char *fanqi_words_players(const FanqiOutcome *outcome);

/* The local date and time of @seconds since 1970; "" for 0. */
char *fanqi_words_date(gint64 seconds);
