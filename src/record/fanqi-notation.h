/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a game file spells pieces, actions, marks and results, in both directions. Each call that
 * takes something moves the scanner only on success. */

#pragma once

#include "fanqi-game.h"
#include "fanqi-scanner.h"

#define FANQI_NOTATION_VERSION 2

/* "R3", "BK" or "RF". */
void fanqi_notation_append_piece(GString *text, FanqiPiece piece);
gboolean fanqi_notation_take_piece(FanqiScanner *scanner, const FanqiVariant *variant,
                                   FanqiPiece *piece);

gboolean fanqi_notation_take_action(FanqiScanner *scanner, const FanqiVariant *variant,
                                    FanqiAction *action);

/* "12.", "12)", "12\." or "12". */
gboolean fanqi_notation_take_turn_number(FanqiScanner *scanner, int *number);

/* " undo hint". */
void fanqi_notation_append_assists(GString *text, FanqiAssist assists);
FanqiAssist fanqi_notation_take_assists(FanqiScanner *scanner);

/* "player 1 wins (resignation)". */
void fanqi_notation_append_result(GString *text, FanqiEnding ending, int winner);
gboolean fanqi_notation_take_result(FanqiScanner *scanner, FanqiEnding *ending, int *winner);
