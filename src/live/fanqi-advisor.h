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

#define FANQI_TYPE_ADVISOR (fanqi_advisor_get_type())

G_DECLARE_FINAL_TYPE(FanqiAdvisor, fanqi_advisor, FANQI, ADVISOR, GObject)

FanqiAdvisor *fanqi_advisor_new(FanqiReferee *referee);

void fanqi_advisor_ask_hint(FanqiAdvisor *self);
gboolean fanqi_advisor_is_seeking_hint(FanqiAdvisor *self);

/* NULL until there is one. */
const FanqiHint *fanqi_advisor_get_hint(FanqiAdvisor *self);

/* Plays the hint's line on a board of its own, a turn at a time, or stops doing so. */
gboolean fanqi_advisor_has_line(FanqiAdvisor *self);
void fanqi_advisor_toggle_line(FanqiAdvisor *self);

/* Both are NULL unless the line is playing. The words tell its latest turn. */
FanqiBoard *fanqi_advisor_get_line_board(FanqiAdvisor *self);
const char *fanqi_advisor_get_line_words(FanqiAdvisor *self);

/* FANQI_RESULT_PLAYING if nothing is proved. */
FanqiResult fanqi_advisor_get_proved(FanqiAdvisor *self);
