/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The turns of the line that a cursor is on, one to a row, with the cursor's turn selected.
 * Only the rows in view exist, and a new turn adds one row, so it is cheap beside a live game.
 *
 * Properties, which a template can bind:
 *   cursor (FanqiCursor)    may be NULL, and may change
 *   settings (GSettings)    for the look of the pieces
 *   review (FanqiReview)    grades the rows; may be NULL
 *   interactive (gboolean)  whether a click or a key moves the cursor; FALSE at first */

#pragma once

#include <adwaita.h>

#define FANQI_TYPE_MOVE_LIST (fanqi_move_list_get_type())

G_DECLARE_FINAL_TYPE(FanqiMoveList, fanqi_move_list, FANQI, MOVE_LIST, AdwBin)
