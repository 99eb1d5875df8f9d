/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gathers an engine's replies to one request in an analysis, and checks them against its state. */

#pragma once

#include "fanqi-analysis.h"
#include "fanqi-protocol.h"

/* Notes a `value`, `proved` or `line` reply, and ignores any other. */
void fanqi_answer_add(FanqiAnalysis *analysis, const FanqiReply *reply);

/* Takes the `action` reply of the engine @name. On success the choice is the first value. */
gboolean fanqi_answer_close(FanqiAnalysis *analysis, const FanqiReply *reply, gboolean wants_values,
                            const char *name, GError **error);
