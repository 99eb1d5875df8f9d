/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-analyst.h"

/* With the start of the process, this keeps an answer under half a second. */
#define ASK_MILLISECONDS 300

static void
on_analysed(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(FanqiEngine) engine = FANQI_ENGINE(source);
  g_autoptr(GTask) task = user_data;
  GError *error = NULL;
  FanqiAnalysis *analysis = fanqi_engine_analyse_finish(engine, result, &error);

  if (analysis)
    g_task_return_pointer(task, analysis, (GDestroyNotify)fanqi_analysis_unref);
  else
    g_task_return_error(task, error);
}

void
fanqi_analyst_ask_async(FanqiState *state, GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  fanqi_engine_analyse_async(fanqi_engine_new_for_plugin(FANQI_ANALYST_ID), state,
                             (FanqiLimit){ ASK_MILLISECONDS }, cancellable, on_analysed,
                             g_task_new(NULL, cancellable, callback, user_data));
}

FanqiAnalysis *
fanqi_analyst_ask_finish(GAsyncResult *result, GError **error)
{
  g_return_val_if_fail(g_task_is_valid(result, NULL), NULL);

  return g_task_propagate_pointer(G_TASK(result), error);
}
