/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one way to ask Master about a state: for hints, proofs, adjudication, exercises, the analysis
 * board and reviews.
 *
 * Questions wait in one queue for a few engine processes, which start when they are needed and end
 * when they have been idle for a while. Use it from the main thread only. */

#pragma once

#include "fanqi-engine.h"

#define FANQI_ANALYST_ID "master"

/* How many questions are worked on at once. */
#define FANQI_ANALYST_N_ENGINES 2

/* With the start of a process, this gives an answer in under half a second. */
#define FANQI_QUICK_LIMIT ((FanqiLimit){ .milliseconds = 300 })

/* A question interrupts one of a lower priority, which then starts again. */
typedef enum {
  FANQI_PRIORITY_BATCH,   /* One of many, as in a review. */
  FANQI_PRIORITY_NORMAL,  /* Asked for the player's sake, but not by the player. */
  FANQI_PRIORITY_WAITING, /* The player is waiting for it. */
} FanqiPriority;

/* The game must go on in @state. A @limit of work gives the same answer every time. The callback's
 * source object is NULL. */
void fanqi_analyst_ask_async(FanqiState *state, FanqiLimit limit, FanqiPriority priority,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer user_data);

/* A cancelled question always fails with G_IO_ERROR_CANCELLED. Other errors are fit to show. */
FanqiAnalysis *fanqi_analyst_ask_finish(GAsyncResult *result, GError **error);
