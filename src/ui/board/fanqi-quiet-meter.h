/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The quiet count as a row of pips and a caption. Near the limit, or before a draw by repetition,
 * it takes the colour of a warning.
 *
 * Properties:
 *   state          a FanqiState, or NULL
 *   shows-warning  whether the warning is written under the count; TRUE at first
 *   warning        read only: what the limit or a repetition is about to bring, or NULL. It is the
 *                  same from turn to turn until that changes, so it can be announced on notify. */

#pragma once

#include <fanqi.h>
#include <gtk/gtk.h>

#define FANQI_TYPE_QUIET_METER (fanqi_quiet_meter_get_type())

G_DECLARE_FINAL_TYPE(FanqiQuietMeter, fanqi_quiet_meter, FANQI, QUIET_METER, GtkWidget)

/* "Quiet turns: 3 of 20". */
char *fanqi_quiet_describe_count(FanqiState *state);

/* The warning, or NULL. */
char *fanqi_quiet_describe_warning(FanqiState *state);
