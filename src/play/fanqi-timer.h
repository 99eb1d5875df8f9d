/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Counting down and waking up, by a source of time that tests can replace. */

#pragma once

#include "fanqi-clock.h"

#define FANQI_NEVER G_MAXINT64

/* A span of microseconds that runs out only while it is let to. */
typedef struct {
  gint64 left;
  gint64 since;
  gboolean running;
} FanqiCountdown;

static inline gint64
fanqi_countdown_get_left(const FanqiCountdown *self, gint64 now)
{
  return self->running ? MAX(self->left - (now - self->since), 0) : self->left;
}

static inline void
fanqi_countdown_set_running(FanqiCountdown *self, gboolean running, gint64 now)
{
  *self = (FanqiCountdown){ fanqi_countdown_get_left(self, now), now, running };
}

/* A source in the default main context that fires once for each deadline given to it. */
GSource *fanqi_timer_new(FanqiTimeFunc now, GSourceFunc callback, gpointer user_data);
void fanqi_timer_set_deadline(GSource *timer, gint64 deadline);
