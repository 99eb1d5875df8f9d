/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* How much later than asked an engine may answer. It thinks for half a turn at most, so a hang is
 * found before the shortest turn clock, of ten seconds, runs out. */
#define FANQI_GRACE_MILLISECONDS 4000
#define FANQI_START_MILLISECONDS 8000

/* The time for a request that is limited by @work: @milliseconds, and one more for every two nodes.
 * That is far slower than any search, even on a crowded machine, so the work ends first. */
static inline int
fanqi_allow_for_work(int milliseconds, gint64 work)
{
  return (int)MIN(milliseconds + work / 2, G_MAXINT);
}

/* Calls @func once, in the thread-default main context, after this process has been able to run
 * for @milliseconds. Time spent suspended, stopped or starved hardly counts, since the engine that
 * is being waited for most likely had none either. */
GSource *fanqi_watchdog_start(gint64 milliseconds, GSourceFunc func, gpointer user_data);

/* Destroys and forgets any kind of source. */
void fanqi_source_clear(GSource **source);
