/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the games in a text, one after another. */

#pragma once

#include "fanqi-game.h"
#include "fanqi-scanner.h"

typedef struct {
  int version;  /* Of the format; 0 if there are no more games. */
  gsize offset; /* Where the heading starts in the text. */
  gboolean has_fields;
} FanqiHeading;

/* Moves to the first field of the next game or, if it has none, just past its heading. */
FanqiHeading fanqi_reader_find_game(FanqiScanner *scanner);

/* Reads the game that was found, up to and including its End. An unfinished game does not keep a
 * deal that its text gives: that goes to @deal, which may be NULL, and is the caller's to free. */
FanqiGame *fanqi_reader_read_game(FanqiScanner *scanner, int version, FanqiDeal **deal,
                                  GError **error);
