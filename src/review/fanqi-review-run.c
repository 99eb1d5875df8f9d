/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts a review's questions to the analyst, as many at a time as it has engines. */

#include "fanqi-review-private.h"

/* The data of a run's task. */
typedef struct {
  int next_question;
  int n_asked; /* And not yet answered. */
  GError *error;
} Run;

typedef struct {
  GTask *task;
  int question;
} Asked;

static void on_analysed(GObject *source, GAsyncResult *result, gpointer user_data);

static void
ask_next(GTask *task)
{
  Run *run = g_task_get_task_data(task);
  int question = run->next_question++;
  FanqiLimit limit;
  g_autoptr(FanqiState) state =
      fanqi_review_get_question(g_task_get_source_object(task), question, &limit);

  if (!state)
    return;
  run->n_asked++;
  fanqi_analyst_ask_async(state, limit, FANQI_PRIORITY_BATCH, g_task_get_cancellable(task),
                          on_analysed,
                          g_memdup2(&(Asked){ g_object_ref(task), question }, sizeof(Asked)));
}

static void
go_on(GTask *task)
{
  FanqiReview *review = g_task_get_source_object(task);
  Run *run = g_task_get_task_data(task);

  while (!run->error && !fanqi_review_is_complete(review) &&
         run->n_asked < FANQI_ANALYST_N_ENGINES) {
    if (run->next_question < fanqi_review_get_n_questions(review)) {
      ask_next(task);
    } else if (run->n_asked == 0) {
      fanqi_review_end_round(review);
      run->next_question = 0;
    } else {
      break;
    }
  }
  if (run->n_asked > 0)
    return;
  if (run->error)
    g_task_return_error(task, g_steal_pointer(&run->error));
  else
    g_task_return_boolean(task, TRUE);
}

static void
on_analysed(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Asked *asked = user_data;
  g_autoptr(GTask) task = asked->task;
  Run *run = g_task_get_task_data(task);
  g_autoptr(FanqiAnalysis) analysis =
      fanqi_analyst_ask_finish(result, run->error ? NULL : &run->error);

  run->n_asked--;
  if (analysis)
    fanqi_review_answer(g_task_get_source_object(task), asked->question, analysis);
  go_on(task);
}

void
fanqi_review_run_async(FanqiReview *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);

  g_task_set_task_data(task, g_new0(Run, 1), g_free);
  go_on(task);
}

gboolean
fanqi_review_run_finish(FanqiReview *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail(g_task_is_valid(result, self), FALSE);

  return g_task_propagate_boolean(G_TASK(result), error);
}
