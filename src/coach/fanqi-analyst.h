/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The engine behind hints, proofs and reviews. */

#pragma once

#include "fanqi-engine.h"

FanqiEngine *fanqi_analyst_new(void);

/* What one question asked, and the answer. */
typedef struct {
  FanqiPosition position;
  FanqiAnalysis analysis;
} FanqiAnswer;

/* Analyses one position, in a process that ends with the request. */
void fanqi_analyst_ask_async(const FanqiPosition *position, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);

/* The answer belongs to @result. */
const FanqiAnswer *fanqi_analyst_ask_finish(GAsyncResult *result, GError **error);
