/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an analysis board does to a game's tree, at a cursor. Each change goes into the cursor's
 * edit history.
 *
 * A study, which has the mark FANQI_ASSIST_STUDY, may be changed at will. The main line of any
 * other game is what was really played, and nothing here changes it. */

#pragma once

#include "fanqi-cursor.h"

FanqiGame *fanqi_study_new(FanqiState *start);

/* Plays the legal @action and any pass that it forces, and goes there. */
void fanqi_variation_play(FanqiCursor *cursor, const FanqiAction *action, FanqiPiece revealed);

/* Makes the cursor's line the main line. For a game that was played, the cursor moves to a new
 * study that is a copy of it. */
gboolean fanqi_variation_can_promote(FanqiCursor *cursor);
void fanqi_variation_promote(FanqiCursor *cursor);

/* Deletes the cursor's turn and all that follows it. Returns the number of that edit. */
gboolean fanqi_variation_can_delete(FanqiCursor *cursor);
guint fanqi_variation_delete(FanqiCursor *cursor);

void fanqi_variation_set_comment(FanqiCursor *cursor, const char *comment);
void fanqi_variation_replace_game(FanqiCursor *cursor, FanqiGame *game);

/* A node, and how many variations deep it lies. */
typedef struct {
  FanqiNode *node;
  int level;
} FanqiOutlineRow;

/* The FanqiOutlineRow of every node, as a book prints them: each variation comes straight after the
 * turn that it replaces. Without @variations, only the main line. */
GArray *fanqi_variation_outline(FanqiGame *game, gboolean variations);
