/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The turns of a cursor's game, one to a row, with the cursor's turn selected. A new turn adds one
 * row and leaves the others alone, so it is cheap beside a live game.
 *
 * Properties:
 *   game-cursor (FanqiCursor)
 *   review (FanqiReview)    grades the rows; may be NULL
 *   interactive (gboolean)  whether a click or a key moves the cursor; FALSE at first
 *   variations (gboolean)   whether they are listed, indented; FALSE at first
 *
 * Signal: chosen, after a click on a turn or Enter. */

#pragma once

#include "fanqi-cursor-view.h"

#define FANQI_TYPE_MOVE_LIST (fanqi_move_list_get_type())

G_DECLARE_FINAL_TYPE(FanqiMoveList, fanqi_move_list, FANQI, MOVE_LIST, FanqiCursorView)
