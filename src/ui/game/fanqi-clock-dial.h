/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A player's time: for a turn in a ring that empties, and for the game in minutes and seconds. */

#pragma once

#include "fanqi-time-control.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_CLOCK_DIAL (fanqi_clock_dial_get_type())

G_DECLARE_FINAL_TYPE(FanqiClockDial, fanqi_clock_dial, FANQI, CLOCK_DIAL, GtkWidget)

/* Shows nothing if @seconds is negative. */
void fanqi_clock_dial_set(FanqiClockDial *self, FanqiTimeControl control, int seconds);
