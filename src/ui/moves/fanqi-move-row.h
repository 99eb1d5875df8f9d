/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One turn in a list: its number, its piece, what happened and how good it was. */

#pragma once

#include "fanqi-review.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_MOVE_ROW (fanqi_move_row_get_type())

G_DECLARE_FINAL_TYPE(FanqiMoveRow, fanqi_move_row, FANQI, MOVE_ROW, GtkBox)

/* These also name the row's parent for a screen reader. @verdict may be NULL. Unless it is NULL,
 * @point says why the turn mattered, in place of its action, figures and comment. */
void fanqi_move_row_show_turn(FanqiMoveRow *self, FanqiGame *game, FanqiNode *node,
                              const FanqiReviewTurn *verdict, const char *point);
void fanqi_move_row_show_result(FanqiMoveRow *self, FanqiGame *game);

/* Indents the row, for a turn that lies so many variations deep. */
void fanqi_move_row_set_level(FanqiMoveRow *self, int level, gboolean starts_variation);
