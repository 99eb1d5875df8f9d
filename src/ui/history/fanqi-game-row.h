/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One game in a list.
 *
 * Signals, each with the row's FanqiSummary:
 *   open, delete  The person asked for that. */

#pragma once

#include "fanqi-summary.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_GAME_ROW (fanqi_game_row_get_type())

G_DECLARE_FINAL_TYPE(FanqiGameRow, fanqi_game_row, FANQI, GAME_ROW, GtkBox)

FanqiGameRow *fanqi_game_row_new(gboolean can_delete);
void fanqi_game_row_set_summary(FanqiGameRow *self, FanqiSummary *summary);
