/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* From here down the clock is seen and heard to run out. */
#define FANQI_LAST_SECONDS 3

#define FANQI_TYPE_CLOCK_DIAL (fanqi_clock_dial_get_type())

G_DECLARE_FINAL_TYPE(FanqiClockDial, fanqi_clock_dial, FANQI, CLOCK_DIAL, GtkWidget)

FanqiClockDial *fanqi_clock_dial_new(void);

/* It is blank when @seconds is negative. */
void fanqi_clock_dial_set(FanqiClockDial *self, int seconds, int total);

char *fanqi_clock_describe(int seconds);
