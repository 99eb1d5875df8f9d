/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* How much later than asked an engine may answer. It thinks for half a turn at most, so a hang is
 * found before the shortest turn clock, of ten seconds, runs out. */
#define FANQI_GRACE_MILLISECONDS 4000
#define FANQI_START_MILLISECONDS 8000

/* A request that is limited by work also gets the time for its nodes at this rate, which is far
 * below that of any engine, even on a crowded machine. */
#define FANQI_SLOWEST_NODES_PER_MILLISECOND 2

/* Calls @func once, in the thread-default main context, after this process has been able to run
 * for @milliseconds. Time spent suspended, stopped or starved hardly counts, since the engine that
 * is being waited for most likely had none either. */
GSource *fanqi_watchdog_start(gint64 milliseconds, GSourceFunc func, gpointer user_data);

/* Destroys and forgets any kind of source. */
void fanqi_source_clear(GSource **source);
