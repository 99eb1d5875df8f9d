/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A place in a game, which drives one board model.
 *
 * Going to a child plays its turn on the board, so that it is animated; any other change of place
 * resets the board. When the board emits a signal, the cursor is already at the new place. Several
 * cursors may share a game, and each steps back from a node that is removed.
 *
 * Properties, all read-only:
 *   game (FanqiGame), board (FanqiBoard), node (a pointer), state (FanqiState),
 *   can-go-forward (boolean)
 *
 * Signals:
 *   changed  The place, the game or anything in the game has changed. The board and the properties
 *            are up to date by then. */

#pragma once

#include "fanqi-game.h"

#define FANQI_TYPE_CURSOR (fanqi_cursor_get_type())

G_DECLARE_FINAL_TYPE(FanqiCursor, fanqi_cursor, FANQI, CURSOR, GObject)

/* Both stand on the last node of @game. A NULL @game is a new one of the default variant. */
FanqiCursor *fanqi_cursor_new(FanqiGame *game);
void fanqi_cursor_set_game(FanqiCursor *self, FanqiGame *game);

FanqiGame *fanqi_cursor_get_game(FanqiCursor *self);
FanqiBoard *fanqi_cursor_get_board(FanqiCursor *self);
FanqiNode *fanqi_cursor_get_node(FanqiCursor *self);
FanqiState *fanqi_cursor_get_state(FanqiCursor *self);
int fanqi_cursor_get_depth(FanqiCursor *self);

/* None of these changes the game. Forward is to child 0, but stops at the game's last node. */
void fanqi_cursor_go_to(FanqiCursor *self, FanqiNode *node);
gboolean fanqi_cursor_can_go_back(FanqiCursor *self);
gboolean fanqi_cursor_can_go_forward(FanqiCursor *self);
void fanqi_cursor_go_back(FanqiCursor *self);
void fanqi_cursor_go_forward(FanqiCursor *self);
void fanqi_cursor_go_to_start(FanqiCursor *self);
void fanqi_cursor_go_to_end(FanqiCursor *self);

/* Plays @action here if it is legal, and goes there; otherwise says why not. At the last node of an
 * unfinished game this extends the main line. Anywhere else it follows or starts a variation. */
FanqiRefusal fanqi_cursor_play(FanqiCursor *self, const FanqiAction *action, FanqiPiece revealed);
