/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Counts down the time of the seat to act, and stands while any reason to pause holds.
 *
 * Time for which the process was frozen or the machine asleep is never counted.
 *
 * Properties, all read-only:
 *   seconds-left (int)  Rounded up, as a clock shows it; -1 when there is nothing to count.
 *   running (boolean)
 *   pauses (uint)       Every FanqiPause that holds.
 *
 * Signals:
 *   tick (int seconds)  The running clock shows a new whole second: 9, 8, ... 1.
 *   expired             It has reached 0.
 *   frozen              It was running when the process or the machine stopped for a while. */

#pragma once

#include "fanqi-timer.h"

#include <glib-object.h>

/* Each reason is set or not, however often it was given. */
typedef enum {
  FANQI_PAUSE_NONE = 0,

  /* These hide the position, and nobody can act. */
  FANQI_PAUSE_ASKED = 1 << 0,
  FANQI_PAUSE_FOCUS = 1 << 1,
  FANQI_PAUSE_DIALOG = 1 << 2, /* A dialog or another page covers the game. */
  FANQI_PAUSE_MENU = 1 << 3,
  FANQI_PAUSE_SLEEP = 1 << 4,    /* The machine slept, or the process was frozen. */
  FANQI_PAUSE_IDLE = 1 << 5,     /* A person ran out of time twice in a row. */
  FANQI_PAUSE_RESTORED = 1 << 6, /* The game was loaded. */
  FANQI_PAUSE_FAILURE = 1 << 7,  /* A player or the dealer failed. Resuming asks again. */
  FANQI_PAUSE_LINK = 1 << 8,     /* A friend is out of reach. */
  FANQI_PAUSE_HIDING = (1 << 9) - 1,

  /* These only hold the clock. A person can act; a computer thinks, but waits to act. */
  FANQI_PAUSE_ANIMATION = 1 << 9,
  FANQI_PAUSE_HINT = 1 << 10,
  FANQI_PAUSE_DEALER = 1 << 11,
  FANQI_PAUSE_ADJUDICATOR = 1 << 12,
} FanqiPause;

/* The seconds that a clock shows for a @span of microseconds; -1 for -1. */
int fanqi_time_round_up(gint64 span);

#define FANQI_TYPE_CLOCK (fanqi_clock_get_type())

G_DECLARE_FINAL_TYPE(FanqiClock, fanqi_clock, FANQI, CLOCK, GObject)

/* It runs in the default main context. @now is NULL outside tests, which must move their time on
 * by a second at most between runs of the main loop, or it counts as frozen. */
FanqiClock *fanqi_clock_new(FanqiTimeFunc now);

FanqiTimeFunc fanqi_clock_get_time_func(FanqiClock *self);

/* Shows @microseconds, or nothing for -1, and counts them down if @counts. */
void fanqi_clock_wind(FanqiClock *self, gint64 microseconds, gboolean counts);

gint64 fanqi_clock_get_time_left(FanqiClock *self);
int fanqi_clock_get_seconds_left(FanqiClock *self);
gboolean fanqi_clock_is_running(FanqiClock *self);

FanqiPause fanqi_clock_get_pauses(FanqiClock *self);
void fanqi_clock_pause(FanqiClock *self, FanqiPause reasons);
void fanqi_clock_resume(FanqiClock *self, FanqiPause reasons);
