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

gboolean fanqi_notation_take_point(FanqiScanner *scanner, const FanqiVariant *variant, int *point);
gboolean fanqi_notation_take_action(FanqiScanner *scanner, const FanqiVariant *variant,
                                    FanqiAction *action);

typedef struct {
  gboolean is_given;
  int value;
  gboolean has_ellipsis; /* In chess, "12..." is the second turn of the twelfth pair. */
} FanqiTurnNumber;

/* "12.", "12)", "12\.", "12..." or "12". */
FanqiTurnNumber fanqi_notation_take_turn_number(FanqiScanner *scanner);

/* Whether an action comes next, with or without a @number. */
gboolean fanqi_notation_sees_turn(FanqiScanner scanner, const FanqiVariant *variant,
                                  FanqiTurnNumber *number);

/* Whether the first line of a game comes next. */
gboolean fanqi_notation_sees_heading(FanqiScanner scanner);

/* "[9:58.250]", from and to milliseconds. Where no time stands, 0 is taken. */
void fanqi_notation_append_time(GString *text, int milliseconds);
int fanqi_notation_take_time(FanqiScanner *scanner);

/* " undo hint". */
void fanqi_notation_append_assists(GString *text, FanqiAssist assists);
FanqiAssist fanqi_notation_take_assists(FanqiScanner *scanner);

/* "resignation". FANQI_ENDING_UNSTATED is "", and is what is taken where no cause stands. */
const char *fanqi_notation_get_cause(FanqiEnding ending);
gboolean fanqi_notation_find_cause(const char *cause, FanqiEnding *ending);
FanqiEnding fanqi_notation_take_cause(FanqiScanner *scanner);
