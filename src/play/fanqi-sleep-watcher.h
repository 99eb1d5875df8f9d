/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pauses a session's timed game when the machine sleeps, for as long as the watcher lives.
 *
 * It listens to logind on the system bus, without blocking. With no logind it notices the sleep
 * at the clock's first tick after waking. */

#pragma once

#include "fanqi-session.h"

#define FANQI_TYPE_SLEEP_WATCHER (fanqi_sleep_watcher_get_type())

G_DECLARE_FINAL_TYPE(FanqiSleepWatcher, fanqi_sleep_watcher, FANQI, SLEEP_WATCHER, GObject)

FanqiSleepWatcher *fanqi_sleep_watcher_new(FanqiSession *session);
