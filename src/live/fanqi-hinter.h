/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Help for the person to act in a referee's game: a hint when asked, the line of play behind it,
 * and a proof of the result when one can be had. It forgets them when the position changes.
 *
 * The clock stands from the asking of a hint, and the game is marked as assisted when one comes.
 *
 * Signals:
 *   changed
 *   failed (const char *cause)  No hint could be found. */

#pragma once

#include "fanqi-hint.h"
#include "fanqi-referee.h"

#define FANQI_TYPE_HINTER (fanqi_hinter_get_type())

G_DECLARE_FINAL_TYPE(FanqiHinter, fanqi_hinter, FANQI, HINTER, GObject)

FanqiHinter *fanqi_hinter_new(FanqiReferee *referee);

void fanqi_hinter_ask_hint(FanqiHinter *self);
gboolean fanqi_hinter_is_seeking_hint(FanqiHinter *self);

/* NULL until there is one. */
const FanqiHint *fanqi_hinter_get_hint(FanqiHinter *self);

/* Plays the hint's line on a board of its own, a turn at a time, or stops doing so. */
gboolean fanqi_hinter_has_line(FanqiHinter *self);
void fanqi_hinter_toggle_line(FanqiHinter *self);

/* Both are NULL unless the line is playing. The words tell its latest turn. */
FanqiBoard *fanqi_hinter_get_line_board(FanqiHinter *self);
const char *fanqi_hinter_get_line_words(FanqiHinter *self);

/* FANQI_RESULT_PLAYING if nothing is proved. */
FanqiResult fanqi_hinter_get_proved(FanqiHinter *self);
