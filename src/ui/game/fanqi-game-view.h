/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows any referee's game: the board, both cards with the clock, the moves, what to know now, the
 * pause and the result. It speaks, plays the sounds, hands a person's actions to the referee, and
 * holds the clock while a turn is animated. It has no other controls.
 *
 * A template adds controls as children with these types:
 *   tool-start, tool-end  small buttons on either side of the quiet count
 *   prompt                buttons below the message; show them along with the prompt
 *   pause                 buttons on the card that covers a paused board
 *   result                buttons below the result; the first gets the focus
 *
 * Properties:
 *   referee          set it once
 *   title, subtitle  read-only, for the header bar: "Your Turn", and the rules or last turn */

#pragma once

#include "fanqi-board-view.h"
#include "fanqi-referee.h"

#include <adwaita.h>

#define FANQI_TYPE_GAME_VIEW (fanqi_game_view_get_type())

G_DECLARE_FINAL_TYPE(FanqiGameView, fanqi_game_view, FANQI, GAME_VIEW, AdwBin)

/* Shown and spoken in place of the usual reminder or the reason for a pause, until @heading is
 * NULL. @detail may be NULL. */
void fanqi_game_view_set_prompt(FanqiGameView *self, const char *heading, const char *detail);

/* For marks, such as a hint. */
FanqiBoardView *fanqi_game_view_get_board_view(FanqiGameView *self);

/* Shows @board in place of the game's, and takes no action, until @board is NULL. */
void fanqi_game_view_show_board(FanqiGameView *self, FanqiBoard *board);

/* Speaks the state of the game. */
void fanqi_game_view_describe(FanqiGameView *self);
