/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-hint.h"

#include "fanqi-reason.h"

FanqiHint *
fanqi_hint_new(FanqiAnalysis *analysis)
{
  const FanqiValue *value = fanqi_reason_pick_value(analysis);
  FanqiReason reason = fanqi_reason_find(analysis, value);
  FanqiHint *self = g_new(FanqiHint, 1);

  *self = (FanqiHint){ value->action, value->score, fanqi_words_reason(&reason),
                       fanqi_line_of_value(value) };
  return self;
}

void
fanqi_hint_free(FanqiHint *self)
{
  g_free(self->reason);
  g_free(self);
}
