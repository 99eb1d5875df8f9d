/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-proof.h"

#include "fanqi-analyst.h"

gboolean
fanqi_proof_is_possible(const FanqiPosition *position)
{
  return fanqi_position_get_pool_size(position) == 0 &&
         fanqi_position_get_result(position) == FANQI_RESULT_PLAYING;
}

static FanqiResult
get_proved_result(const FanqiAnswer *answer)
{
  gboolean red = fanqi_position_get_turn(&answer->position) == FANQI_COLOR_RED;
  gboolean all_proved = TRUE;
  double best = 0;

  for (int i = 0; i < answer->analysis.n_values; i++) {
    const FanqiValue *value = &answer->analysis.values[i];

    if (value->proved)
      best = MAX(best, value->score);
    else
      all_proved = FALSE;
  }

  /* One winning action proves a win. Anything less needs every action to be settled. */
  if (best == 1)
    return red ? FANQI_RESULT_RED : FANQI_RESULT_BLACK;
  if (!all_proved)
    return FANQI_RESULT_PLAYING;
  if (best == 0)
    return red ? FANQI_RESULT_BLACK : FANQI_RESULT_RED;
  return FANQI_RESULT_DRAW;
}

static void
on_answer(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(GTask) task = user_data;
  GError *error = NULL;
  const FanqiAnswer *answer = fanqi_analyst_ask_finish(result, &error);

  if (answer)
    g_task_return_int(task, get_proved_result(answer));
  else
    g_task_return_error(task, error);
}

void
fanqi_proof_find_async(const FanqiPosition *position, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);

  if (fanqi_proof_is_possible(position))
    fanqi_analyst_ask_async(position, cancellable, on_answer, g_steal_pointer(&task));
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
