/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts a review's questions to several engines at once. */

#include "fanqi-review-private.h"

#define N_WORKERS 2

typedef struct {
  GTask *task; /* Set while it waits for an answer. */
  FanqiEngine *engine;
  int question;
} Worker;

typedef struct {
  Worker workers[N_WORKERS];
  int next_question;
  GError *error;
} Run;

static void on_analysed(GObject *source, GAsyncResult *result, gpointer user_data);

/* Gives @worker the next open question of the round, if there is one. */
static void
ask_next(GTask *task, Worker *worker)
{
  FanqiReview *review = g_task_get_source_object(task);
  Run *run = g_task_get_task_data(task);

  while (!run->error && !worker->task &&
         run->next_question < fanqi_review_get_n_questions(review)) {
    FanqiLimit limit;
    g_autoptr(FanqiState) state = fanqi_review_get_question(review, run->next_question, &limit);

    worker->question = run->next_question++;
    if (!state)
      continue;
    if (!worker->engine)
      worker->engine = fanqi_engine_new_for_plugin(FANQI_ANALYST_ID);
    worker->task = g_object_ref(task);
    fanqi_engine_analyse_async(worker->engine, state, limit, g_task_get_cancellable(task),
                               on_analysed, worker);
  }
}

/* Returns whether any worker has a question. */
static gboolean
keep_workers_busy(GTask *task)
{
  Run *run = g_task_get_task_data(task);
  gboolean busy = FALSE;

  for (int i = 0; i < N_WORKERS; i++) {
    ask_next(task, &run->workers[i]);
    busy |= run->workers[i].task != NULL;
  }
  return busy;
}

static void
go_on(GTask *task)
{
  FanqiReview *review = g_task_get_source_object(task);
  Run *run = g_task_get_task_data(task);

  while (!run->error && !fanqi_review_is_complete(review) && !keep_workers_busy(task)) {
    fanqi_review_end_round(review);
    run->next_question = 0;
  }
  for (int i = 0; i < N_WORKERS; i++)
    if (run->workers[i].task)
      return;

  for (int i = 0; i < N_WORKERS; i++)
    g_clear_object(&run->workers[i].engine);
  if (run->error)
    g_task_return_error(task, g_steal_pointer(&run->error));
  else
    g_task_return_boolean(task, TRUE);
}

static void
on_analysed(GObject *source, GAsyncResult *result, gpointer user_data)
{
  Worker *worker = user_data;
  g_autoptr(GTask) task = g_steal_pointer(&worker->task);
  Run *run = g_task_get_task_data(task);
  g_autoptr(FanqiAnalysis) analysis =
      fanqi_engine_analyse_finish(worker->engine, result, run->error ? NULL : &run->error);

  if (analysis)
    fanqi_review_answer(g_task_get_source_object(task), worker->question, analysis);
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
