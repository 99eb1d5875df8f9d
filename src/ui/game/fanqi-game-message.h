/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses what a message panel says about a referee's game, and speaks it when it changes. In order
 * of priority: the page's prompt, a lost turn, a draw that is near, a tip. */

#pragma once

#include "fanqi-message-panel.h"
#include "fanqi-referee.h"

typedef struct _FanqiGameMessage FanqiGameMessage;

/* Both arguments must outlive it. */
FanqiGameMessage *fanqi_game_message_new(FanqiMessagePanel *panel, FanqiReferee *referee);
void fanqi_game_message_free(FanqiGameMessage *self);

/* @with_last_turn is for a window whose header bar has no room for that. With @in_short, the
 * last turn leaves no room for a tip. */
void fanqi_game_message_update(FanqiGameMessage *self, gboolean with_last_turn, gboolean in_short);

/* Shows at the next update. A NULL @heading ends it. */
void fanqi_game_message_set_prompt(FanqiGameMessage *self, const char *heading, const char *detail);

/* Speaks the message again. */
void fanqi_game_message_announce(FanqiGameMessage *self);
