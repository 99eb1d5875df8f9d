/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One question to the engine behind hints, proofs and puzzles. */

#pragma once

#include "fanqi-engine.h"

/* Analyses @state for about a third of a second, in a process that ends with the request. */
void fanqi_analyst_ask_async(FanqiState *state, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);
FanqiAnalysis *fanqi_analyst_ask_finish(GAsyncResult *result, GError **error);
