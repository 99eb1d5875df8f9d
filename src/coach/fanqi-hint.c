/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-hint.h"

#include "fanqi-analyst.h"
#include "fanqi-reason.h"

void
fanqi_hint_free(FanqiHint *self)
{
  g_free(self->reason);
  g_free(self);
}

void
fanqi_hint_find_async(const FanqiPosition *position, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail(fanqi_position_get_result(position) == FANQI_RESULT_PLAYING);

  fanqi_analyst_ask_async(position, cancellable, callback, user_data);
}

FanqiHint *
fanqi_hint_find_finish(GAsyncResult *result, GError **error)
{
  const FanqiAnswer *answer = fanqi_analyst_ask_finish(result, error);
  const FanqiValue *best;
  FanqiReason reason;
  FanqiHint *hint;

  if (!answer)
    return NULL;

  best = &answer->analysis.values[0];
  reason = fanqi_reason_find(&answer->position, best);
  hint = g_new(FanqiHint, 1);
  *hint = (FanqiHint){ best->action, best->score, fanqi_words_reason(&reason) };
  return hint;
}
