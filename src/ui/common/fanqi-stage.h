/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays out a board with its panels: beside it or above and below, whichever gives the larger board.
 *
 *   wide:  | board | top    |      tall:  | top    |
 *          |       | middle |             | board  |
 *          |       | bottom |             | middle |
 *                                         | bottom |
 *
 * In a template the children have the types "board", "top", "middle" and "bottom", and any panel
 * may be left out. The board tells its shape through FanqiFitted, and gets all the room that the
 * panels' minimum sizes leave. The panels then grow to their natural heights, and the middle
 * takes the rest, unless that is enough for a child of the type "spare". Such a child comes and
 * goes with the room, so it must not take the focus.
 *
 * Panels must fit in 300 pixels' width. For a board of 330 pixels in a window of 360×600, their
 * minimum heights must come to no more than 195.
 *
 * Properties:
 *   prefers-wide  the panels go beside the board in any window that is wider than it is high
 *   wide          read-only. It changes just after a layout, so it is safe to show and hide widgets
 *                 by it, provided that the panels need no less room while it holds. */

#pragma once

#include <gtk/gtk.h>

#define FANQI_TYPE_STAGE (fanqi_stage_get_type())

G_DECLARE_FINAL_TYPE(FanqiStage, fanqi_stage, FANQI, STAGE, GtkWidget)
