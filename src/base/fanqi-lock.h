/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps other processes away from a file, through "PATH.lock" beside it. The kernel drops the lock
 * when its process dies. */

#pragma once

#include <glib.h>

#define FANQI_LOCK_SUFFIX ".lock"

typedef struct _FanqiLock FanqiLock;

/* NULL if someone else has it. Where there can be no lock, as in a read-only folder, it succeeds.
 */
FanqiLock *fanqi_lock_take(const char *path);
void fanqi_lock_release(FanqiLock *self);

/* Releases it, and leaves no file behind. */
void fanqi_lock_remove(FanqiLock *self);
