/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts a review's questions to several engines at once. */

#include "fanqi-analyst.h"
#include "fanqi-review-private.h"

#define N_WORKERS 2

typedef struct {
  int next_question;
  int n_workers;
  GError *error;
} Run;

typedef struct {
  GTask *task;
  FanqiEngine *engine;
  int question;
} Worker;

static void on_analysed(GObject *source, GAsyncResult *result, gpointer user_data);

static void
retire(Worker *worker)
{
  g_autoptr(GTask) task = worker->task;
  Run *run = g_task_get_task_data(task);

  g_object_unref(worker->engine);
  g_free(worker);

  if (--run->n_workers > 0)
    return;
  if (run->error)
    g_task_return_error(task, g_steal_pointer(&run->error));
  else
    g_task_return_boolean(task, TRUE);
}

static void
ask_next(Worker *worker)
{
  FanqiReview *review = g_task_get_source_object(worker->task);
  Run *run = g_task_get_task_data(worker->task);
  FanqiPosition position;
  int milliseconds;

  while (!run->error && run->next_question < fanqi_review_get_n_questions(review)) {
    worker->question = run->next_question++;
    if (fanqi_review_get_question(review, worker->question, &position, &milliseconds)) {
      fanqi_engine_analyse_async(worker->engine, &position, milliseconds,
                                 g_task_get_cancellable(worker->task), on_analysed, worker);
      return;
    }
  }
  retire(worker);
}

static void
on_analysed(GObject *source, GAsyncResult *result, gpointer user_data)
{
  Worker *worker = user_data;
  Run *run = g_task_get_task_data(worker->task);
  FanqiAnalysis analysis;

  if (fanqi_engine_analyse_finish(worker->engine, result, &analysis,
                                  run->error ? NULL : &run->error))
    fanqi_review_answer(g_task_get_source_object(worker->task), worker->question, &analysis);
  ask_next(worker);
}

void
fanqi_review_run_async(FanqiReview *self, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_autoptr(GTask) task = g_task_new(self, cancellable, callback, user_data);
  Run *run = g_new0(Run, 1);

  run->n_workers = N_WORKERS;
  g_task_set_task_data(task, run, g_free);

  for (int i = 0; i < N_WORKERS; i++) {
    Worker *worker = g_new0(Worker, 1);

    worker->task = g_object_ref(task);
    worker->engine = fanqi_analyst_new();
    ask_next(worker);
  }
}

gboolean
fanqi_review_run_finish(FanqiReview *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail(g_task_is_valid(result, self), FALSE);

  return g_task_propagate_boolean(G_TASK(result), error);
}
