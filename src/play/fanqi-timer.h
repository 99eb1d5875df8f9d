/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Waking up by a source of time that tests can replace. */

#pragma once

#include <glib.h>

#define FANQI_NEVER G_MAXINT64

/* Microseconds from any fixed moment. */
typedef gint64 (*FanqiTimeFunc)(void);

/* The real time, which unlike g_get_monotonic_time() goes on while the machine sleeps. */
gint64 fanqi_time_since_boot(void);

/* A source in the default main context that fires once for each deadline given to it. */
GSource *fanqi_timer_new(FanqiTimeFunc now, GSourceFunc callback, gpointer user_data);
void fanqi_timer_set_deadline(GSource *timer, gint64 deadline);
void fanqi_timer_free(GSource *timer);
