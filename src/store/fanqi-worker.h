/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One thread that runs jobs in the order in which they were given. */

#pragma once

#include <glib.h>

typedef struct _FanqiWorker FanqiWorker;
typedef void (*FanqiJobFunc)(gpointer job);

FanqiWorker *fanqi_worker_new(void);

/* Waits for the jobs first. */
void fanqi_worker_free(FanqiWorker *self);

/* Calls @run in the worker's thread, and then @finish in the main thread. */
void fanqi_worker_push(FanqiWorker *self, FanqiJobFunc run, FanqiJobFunc finish, gpointer job);

/* Finishes every job, with any that these give, and runs no main loop to do so. */
void fanqi_worker_wait(FanqiWorker *self);
