/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One step in the move list. It keeps up with the review by itself. */

#pragma once

#include "fanqi-replay.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_MOVE_ROW (fanqi_move_row_get_type())

G_DECLARE_FINAL_TYPE(FanqiMoveRow, fanqi_move_row, FANQI, MOVE_ROW, GtkBox)

GtkWidget *fanqi_move_row_new(FanqiReplay *replay, GSettings *settings);
void fanqi_move_row_set_step(FanqiMoveRow *self, int step);
