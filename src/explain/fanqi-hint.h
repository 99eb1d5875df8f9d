/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The best action in a state, with its reason and the play that is expected to follow.
 *
 * Each request starts the Master opponent in a process of its own, and ends it. Cancel the request
 * when the state changes; it then finishes with G_IO_ERROR_CANCELLED. Other errors are those of
 * FanqiEngine, fit to show. The callback's source object is NULL. */

#pragma once

#include "fanqi-line.h"

typedef struct {
  FanqiAction action;
  double score;   /* The actor's expected score, 0 to 1. */
  char *reason;   /* One translated sentence in plain text, with no full stop. */
  FanqiLine line; /* Starts with @action. */
} FanqiHint;

/* The engine's choice or, of actions that it values alike, one whose point is plain to see. */
FanqiHint *fanqi_hint_new(FanqiAnalysis *analysis);
void fanqi_hint_free(FanqiHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiHint, fanqi_hint_free)

/* The game must go on in @state. Takes about a third of a second. */
void fanqi_hint_find_async(FanqiState *state, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
FanqiHint *fanqi_hint_find_finish(GAsyncResult *result, GError **error);
