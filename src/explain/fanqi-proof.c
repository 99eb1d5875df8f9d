/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-proof.h"

#include "fanqi-analyst.h"

gboolean
fanqi_proof_is_possible(FanqiState *state)
{
  return fanqi_state_get_pool_size(state) == 0 &&
         fanqi_state_get_result(state) == FANQI_RESULT_PLAYING;
}

static void
on_answer(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GTask) task = user_data;
  GError *error = NULL;
  g_autoptr(FanqiAnalysis) analysis = fanqi_analyst_ask_finish(result, &error);

  if (analysis)
    g_task_return_int(task, fanqi_analysis_get_proved_result(analysis));
  else
    g_task_return_error(task, error);
}

void
fanqi_proof_find_async(FanqiState *state, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);

  if (fanqi_proof_is_possible(state))
    fanqi_analyst_ask_async(state, cancellable, on_answer, g_steal_pointer(&task));
  else
    g_task_return_int(task, FANQI_RESULT_PLAYING);
}

gboolean
fanqi_proof_find_finish(GAsyncResult *result, FanqiResult *proved, GError **error)
{
  gssize found;

  g_return_val_if_fail(g_task_is_valid(result, NULL), FALSE);

  found = g_task_propagate_int(G_TASK(result), error);
  *proved = found < 0 ? FANQI_RESULT_PLAYING : (FanqiResult)found;
  return found >= 0;
}
