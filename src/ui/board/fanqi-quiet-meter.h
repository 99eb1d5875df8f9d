/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The quiet count as a row of pips and a caption. */

#pragma once

#include <fanqi.h>
#include <gtk/gtk.h>

#define FANQI_TYPE_QUIET_METER (fanqi_quiet_meter_get_type())

G_DECLARE_FINAL_TYPE(FanqiQuietMeter, fanqi_quiet_meter, FANQI, QUIET_METER, GtkBox)

FanqiQuietMeter *fanqi_quiet_meter_new(void);
void fanqi_quiet_meter_set_position(FanqiQuietMeter *self, const FanqiPosition *position);

/* "Quiet turns: 3 of 20". */
char *fanqi_quiet_describe_count(const FanqiPosition *position);

/* What the limit would bring, once it is near; until then NULL. */
const char *fanqi_quiet_describe_outlook(const FanqiPosition *position);
