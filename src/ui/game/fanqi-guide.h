/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses what a message panel says about a referee's game, and speaks what is news. In order of
 * rank: the page's advice, a lost turn, a draw that is near, a reminder of the rules. */

#pragma once

#include "fanqi-message-panel.h"
#include "fanqi-referee.h"

typedef struct _FanqiGuide FanqiGuide;

/* Both arguments must outlive it. */
FanqiGuide *fanqi_guide_new(FanqiMessagePanel *panel, FanqiReferee *referee);
void fanqi_guide_free(FanqiGuide *self);

/* @with_last_turn is for a window whose header bar has no room for that. */
void fanqi_guide_update(FanqiGuide *self, gboolean with_last_turn);

/* Shows at the next update. A NULL @heading ends it. */
void fanqi_guide_advise(FanqiGuide *self, const char *heading, const char *detail);

/* Speaks the message again. */
void fanqi_guide_repeat(FanqiGuide *self);
