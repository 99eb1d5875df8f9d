/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-hint.h"

#include "fanqi-analyst.h"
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

void
fanqi_hint_find_async(FanqiState *state, GCancellable *cancellable, GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail(fanqi_state_get_result(state) == FANQI_RESULT_PLAYING);

  fanqi_analyst_ask_async(state, cancellable, callback, user_data);
}

FanqiHint *
fanqi_hint_find_finish(GAsyncResult *result, GError **error)
{
  g_autoptr(FanqiAnalysis) analysis = fanqi_analyst_ask_finish(result, error);

  return analysis ? fanqi_hint_new(analysis) : NULL;
}
