/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gathers an engine's replies to one request, and checks them against the position. */

#pragma once

#include "fanqi-engine.h"
#include "fanqi-protocol.h"

typedef struct {
  FanqiPosition position;
  gboolean wants_values;
  FanqiAnalysis analysis;
} FanqiAnswer;

void fanqi_answer_init(FanqiAnswer *self, const FanqiPosition *position, gboolean wants_values);

/* Notes a `value` or `proved` reply. */
void fanqi_answer_add(FanqiAnswer *self, const FanqiReply *reply);

/* Takes the `action` reply. On success the choice is the first value of the analysis. */
gboolean fanqi_answer_close(FanqiAnswer *self, const FanqiReply *reply, GError **error);
