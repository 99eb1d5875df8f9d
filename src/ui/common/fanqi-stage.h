/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays out a board with its panels: beside it in a wide window, above and below in a tall one.
 *
 *   wide:  | board | top    |      tall:  | top    |
 *          |       | middle |             | board  |
 *          |       | bottom |             | middle |
 *                                         | bottom |
 *
 * The board gets all the room that the panels' minimum sizes leave. Top and bottom then grow to
 * their natural heights, and the middle takes the rest. Panels must fit in 300 pixels' width. */

#pragma once

#include <gtk/gtk.h>

#define FANQI_TYPE_STAGE (fanqi_stage_get_type())

G_DECLARE_FINAL_TYPE(FanqiStage, fanqi_stage, FANQI, STAGE, GtkWidget)

/* @top and @bottom may be NULL. */
GtkWidget *fanqi_stage_new(GtkWidget *board, GtkWidget *top, GtkWidget *middle, GtkWidget *bottom);
