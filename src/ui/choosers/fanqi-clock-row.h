/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A row that offers the clocks, and says what running out costs.
 *
 * Signal:
 *   chosen  The player has chosen another clock. */

#pragma once

#include "fanqi-time-control.h"

#include <adwaita.h>
#include <fanqi.h>

#define FANQI_TYPE_CLOCK_ROW (fanqi_clock_row_get_type())

G_DECLARE_FINAL_TYPE(FanqiClockRow, fanqi_clock_row, FANQI, CLOCK_ROW, AdwComboRow)

/* A @clock that is no preset is offered too. */
void fanqi_clock_row_show(FanqiClockRow *self, const FanqiVariant *variant, FanqiTimeControl clock);
FanqiTimeControl fanqi_clock_row_get_clock(FanqiClockRow *self);
