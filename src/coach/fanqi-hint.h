/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The best action in a position, with a reason.
 *
 * Each request starts the Master opponent in a process of its own, and ends it. Cancel the request
 * when the position changes; it then finishes with G_IO_ERROR_CANCELLED. Other errors are those of
 * FanqiEngine, fit to show. The callback's source object is NULL. */

#pragma once

#include <fanqi.h>

typedef struct {
  FanqiAction action;
  double score; /* The actor's expected score, 0 to 1. */
  char *reason; /* One translated sentence, in plain text. */
} FanqiHint;

void fanqi_hint_free(FanqiHint *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FanqiHint, fanqi_hint_free)

/* The game must go on in @position, which is copied. Takes about a third of a second. */
void fanqi_hint_find_async(const FanqiPosition *position, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer user_data);
FanqiHint *fanqi_hint_find_finish(GAsyncResult *result, GError **error);
