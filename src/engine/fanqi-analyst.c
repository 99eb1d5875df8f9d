/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-analyst.h"

/* How long an idle engine lives. After an answer about a game in progress, the next turn should
 * find it still running. Once a review is over, or a question is cancelled, more are unlikely. */
#define LONG_IDLE_MS 20000
#define SHORT_IDLE_MS 500

/* The data of a task. */
typedef struct {
  FanqiState *state;
  FanqiLimit limit;
  FanqiPriority priority;
  guint64 number; /* Of two with the same priority, the earlier goes first. */
} Question;

typedef struct {
  FanqiEngine *engine;
  GTask *task; /* NULL while it is idle. */
  guint idle_timeout;
} Worker;

static Worker workers[FANQI_ANALYST_N_ENGINES];
static GQueue waiting = G_QUEUE_INIT; /* Of tasks, the most pressing first. */

static void dispatch(void);

static void
question_free(gpointer data)
{
  fanqi_state_unref(((Question *)data)->state);
  g_free(data);
}

static const Question *
get_question(gconstpointer task)
{
  return g_task_get_task_data(G_TASK(task));
}

static int
compare_tasks(gconstpointer first, gconstpointer second, gpointer unused)
{
  const Question *a = get_question(first), *b = get_question(second);

  if (a->priority != b->priority)
    return a->priority > b->priority ? -1 : 1;
  return a->number < b->number ? -1 : 1;
}

static gboolean
is_cancelled(GTask *task)
{
  return g_cancellable_is_cancelled(g_task_get_cancellable(task));
}

static void
end_engine(gpointer data)
{
  Worker *worker = data;

  worker->idle_timeout = 0;
  g_clear_object(&worker->engine);
}

static void
on_analysed(GObject *engine, GAsyncResult *result, gpointer data)
{
  g_autoptr(GTask) task = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiAnalysis) analysis =
      fanqi_engine_analyse_finish(FANQI_ENGINE(engine), result, &error);
  gboolean expects_more = analysis && get_question(task)->priority != FANQI_PRIORITY_BATCH;

  /* A question that was interrupted has gone back into the queue. */
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED) && !is_cancelled(task))
    return;
  for (Worker *worker = workers; worker < workers + G_N_ELEMENTS(workers); worker++) {
    if (worker->task != task)
      continue;
    g_clear_object(&worker->task);
    worker->idle_timeout =
        g_timeout_add_once(expects_more ? LONG_IDLE_MS : SHORT_IDLE_MS, end_engine, worker);
    dispatch();
    if (analysis)
      g_task_return_pointer(task, g_steal_pointer(&analysis), (GDestroyNotify)fanqi_analysis_unref);
    else
      g_task_return_error(task, g_steal_pointer(&error));
    return;
  }
}

/* The first worker that nobody needs, or else the one with the least pressing question, if that has
 * a lower priority than @task. */
static Worker *
find_worker(GTask *task)
{
  Worker *least = workers;

  for (Worker *worker = workers; worker < workers + G_N_ELEMENTS(workers); worker++) {
    if (!worker->task || is_cancelled(worker->task))
      return worker;
    if (compare_tasks(worker->task, least->task, NULL) > 0)
      least = worker;
  }
  return get_question(least->task)->priority < get_question(task)->priority ? least : NULL;
}

/* Takes @task. A new request makes an engine drop the one before. */
static void
start(Worker *worker, GTask *task)
{
  const Question *question = get_question(task);

  if (worker->task)
    g_queue_insert_sorted(&waiting, worker->task, compare_tasks, NULL);
  worker->task = task;
  g_clear_handle_id(&worker->idle_timeout, g_source_remove);
  if (!worker->engine)
    worker->engine = fanqi_engine_new_for_plugin(FANQI_ANALYST_ID);
  fanqi_engine_set_seed(worker->engine, 0);
  fanqi_engine_analyse_async(worker->engine, question->state, question->limit,
                             g_task_get_cancellable(task), on_analysed, g_object_ref(task));
}

static gboolean
return_cancelled(gpointer task)
{
  g_task_return_error_if_cancelled(task);
  return G_SOURCE_REMOVE;
}

static void
dispatch(void)
{
  for (GTask *task; (task = g_queue_peek_head(&waiting));) {
    Worker *worker = find_worker(task);

    /* Its callback waits, so that it cannot run in the middle of somebody else's call. */
    if (is_cancelled(task))
      g_idle_add_full(G_PRIORITY_DEFAULT, return_cancelled, g_queue_pop_head(&waiting),
                      g_object_unref);
    else if (worker)
      start(worker, g_queue_pop_head(&waiting));
    else
      return;
  }
}

void
fanqi_analyst_ask_async(FanqiState *state, FanqiLimit limit, FanqiPriority priority,
                        GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  static guint64 n_asked;
  GTask *task = g_task_new(NULL, cancellable, callback, user_data);
  Question *question = g_new(Question, 1);

  *question = (Question){ fanqi_state_ref(state), limit, priority, n_asked++ };
  g_task_set_task_data(task, question, question_free);
  g_queue_insert_sorted(&waiting, task, compare_tasks, NULL);
  dispatch();
}

FanqiAnalysis *
fanqi_analyst_ask_finish(GAsyncResult *result, GError **error)
{
  g_return_val_if_fail(g_task_is_valid(result, NULL), NULL);

  return g_task_propagate_pointer(G_TASK(result), error);
}
