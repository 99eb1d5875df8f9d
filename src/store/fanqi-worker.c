/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-worker.h"

typedef struct {
  FanqiJobFunc run;
  FanqiJobFunc finish;
  gpointer job;
} Entry;

struct _FanqiWorker {
  GSource source; /* Ready whenever there may be a job to finish. */
  GThreadPool *thread;
  GAsyncQueue *done;
  guint n_unfinished;
};

static void
run_entry(gpointer data, gpointer user_data)
{
  FanqiWorker *self = user_data;
  Entry *entry = data;

  entry->run(entry->job);
  g_async_queue_push(self->done, entry);
  g_source_set_ready_time(&self->source, 0);
}

static void
finish_entry(FanqiWorker *self, Entry *entry)
{
  self->n_unfinished--;
  entry->finish(entry->job);
  g_free(entry);
}

static gboolean
dispatch(GSource *source, GSourceFunc callback, gpointer user_data)
{
  FanqiWorker *self = (FanqiWorker *)source;
  Entry *entry;

  g_source_set_ready_time(source, -1);
  while ((entry = g_async_queue_try_pop(self->done)))
    finish_entry(self, entry);
  return G_SOURCE_CONTINUE;
}

static void
finalize(GSource *source)
{
  g_async_queue_unref(((FanqiWorker *)source)->done);
}

FanqiWorker *
fanqi_worker_new(void)
{
  static GSourceFuncs funcs = { .dispatch = dispatch, .finalize = finalize };
  FanqiWorker *self = (FanqiWorker *)g_source_new(&funcs, sizeof(FanqiWorker));

  self->thread = g_thread_pool_new(run_entry, self, 1, FALSE, NULL);
  self->done = g_async_queue_new();
  g_source_attach(&self->source, NULL);
  return self;
}

void
fanqi_worker_free(FanqiWorker *self)
{
  fanqi_worker_wait(self);
  g_thread_pool_free(self->thread, FALSE, TRUE);
  g_source_destroy(&self->source);
  g_source_unref(&self->source);
}

void
fanqi_worker_push(FanqiWorker *self, FanqiJobFunc run, FanqiJobFunc finish, gpointer job)
{
  Entry *entry = g_new(Entry, 1);

  *entry = (Entry){ run, finish, job };
  self->n_unfinished++;
  g_thread_pool_push(self->thread, entry, NULL);
}

void
fanqi_worker_wait(FanqiWorker *self)
{
  while (self->n_unfinished > 0)
    finish_entry(self, g_async_queue_pop(self->done));
}
