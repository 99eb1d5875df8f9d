/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The seconds left in a turn, in a ring that empties. */

#pragma once

#include <gtk/gtk.h>

/* From here on the dial is urgent, and the clock ticks aloud. */
#define FANQI_LAST_SECONDS 3

#define FANQI_TYPE_CLOCK_DIAL (fanqi_clock_dial_get_type())

G_DECLARE_FINAL_TYPE(FanqiClockDial, fanqi_clock_dial, FANQI, CLOCK_DIAL, GtkWidget)

/* Shows nothing if @seconds is negative. */
void fanqi_clock_dial_set(FanqiClockDial *self, int seconds, int total);
