/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The content of every page with a board: a FanqiBoardView, and panels laid out around it. It
 * explains refusals and failed blind attacks, and has the Done button that ends a chain.
 *
 * In a template the children have these types, and any may be left out:
 *   top, middle, bottom  the panels; see fanqi-board-layout.h. They must fit in 300 pixels' width.
 *   spare                shown only where there is room to spare
 *   overlay              over the board; there may be several
 *
 * Properties:
 *   board, interactive, animating  as in FanqiBoardView
 *   message-panel  the FanqiMessagePanel that explains a refused action. Without one, a toast does.
 *   prefers-wide   for tall panels: they go in a column in any window that is wider than high, or
 *                  split if there is a spare one, which then follows the middle
 *   folded         set it once the panels are as small as they can be, and only while can-fold
 *
 * These are read-only. They change just after a layout, so widgets may be shown by them:
 *   in-row         the panels lie side by side below the board, in a wide window
 *   stacked        the panels lie above and below the board, in a narrow window
 *   shows-spare    there is room for the spare panel
 *   can-fold       a folded layout would give a clearly larger board
 *
 * It gives its FanqiPage the action "board.turn".
 *
 * Signals: action-chosen and blocked, as in FanqiBoardView. */

#pragma once

#include "fanqi-board-view.h"

#define FANQI_TYPE_BOARD_PANE (fanqi_board_pane_get_type())

G_DECLARE_FINAL_TYPE(FanqiBoardPane, fanqi_board_pane, FANQI, BOARD_PANE, GtkWidget)

/* For marks, such as a hint, and for editing a position. */
FanqiBoardView *fanqi_board_pane_get_view(FanqiBoardPane *self);

/* Shows and speaks @text for a few seconds, where a refusal would be. */
void fanqi_board_pane_show_notice(FanqiBoardPane *self, const char *text);
