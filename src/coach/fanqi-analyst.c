/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-analyst.h"

/* With the start of the process, this keeps an answer under half a second. */
#define ASK_MILLISECONDS 300

FanqiEngine *
fanqi_analyst_new(void)
{
  return fanqi_engine_new_for_plugin("master");
}

static void
on_analysed(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(FanqiEngine) engine = FANQI_ENGINE(source);
  g_autoptr(GTask) task = user_data;
  FanqiAnswer *answer = g_task_get_task_data(task);
  GError *error = NULL;

  if (fanqi_engine_analyse_finish(engine, result, &answer->analysis, &error))
    g_task_return_pointer(task, answer, NULL);
  else
    g_task_return_error(task, error);
}

void
fanqi_analyst_ask_async(const FanqiPosition *position, GCancellable *cancellable,
                        GAsyncReadyCallback callback, gpointer user_data)
{
  GTask *task = g_task_new(NULL, cancellable, callback, user_data);
  FanqiAnswer *answer = g_new0(FanqiAnswer, 1);

  answer->position = *position;
  g_task_set_task_data(task, answer, g_free);
  fanqi_engine_analyse_async(fanqi_analyst_new(), position, ASK_MILLISECONDS, cancellable,
                             on_analysed, task);
}

const FanqiAnswer *
fanqi_analyst_ask_finish(GAsyncResult *result, GError **error)
{
  g_return_val_if_fail(g_task_is_valid(result, NULL), NULL);

  return g_task_propagate_pointer(G_TASK(result), error);
}
