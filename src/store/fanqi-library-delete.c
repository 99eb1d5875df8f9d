/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Deletes stored games, and puts them back. */

#include "fanqi-library-private.h"
#include "fanqi-library-scan.h"
#include "fanqi-summary-private.h"

/* The FanqiDeleted of a summary whose game is deleted, or about to be. */
#define DELETED_KEY "fanqi-deleted"

typedef struct {
  GTask *task;
  FanqiSummary *summary;
  FanqiDeleted *deleted; /* The summary's. */
  FanqiLocation location;
  GPtrArray *summaries; /* Of the file afterwards. */
  GError *error;
} Job;

static void
deleted_free(gpointer data)
{
  FanqiDeleted *deleted = data;

  g_clear_pointer(&deleted->file, g_bytes_unref);
  g_clear_object(&deleted->game);
  g_free(deleted);
}

static void
finish(gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr(GTask) task = job->task;
  g_autoptr(GPtrArray) summaries = job->summaries;

  if (summaries)
    fanqi_library_relist(g_task_get_source_object(task), job->location.path, summaries);
  g_free(job->location.path);
  g_object_unref(job->summary);
  if (job->error)
    g_task_return_error(task, job->error);
  else
    g_task_return_boolean(task, TRUE);
}

static void
run_delete(gpointer data)
{
  Job *job = data;

  fanqi_game_folder_delete(job->summary, &job->location.index, job->deleted, &job->error);
  job->summaries = fanqi_library_summarize(job->location.path);
}

static void
finish_delete(gpointer data)
{
  Job *job = data;
  FanqiLibrary *self = g_task_get_source_object(job->task);

  for (guint i = 0; !job->error && i < self->open_games->len; i++) {
    FanqiLocation *location = &((OpenGame *)self->open_games->pdata[i])->location;

    if (g_strcmp0(location->path, job->location.path) != 0)
      continue;
    if (location->index == job->location.index)
      g_clear_pointer(&location->path, g_free);
    else if (location->index > job->location.index)
      location->index--;
  }
  if (job->error)
    g_object_set_data(G_OBJECT(job->summary), DELETED_KEY, NULL);
  else
    fanqi_library_unlist(self, job->summary);
  finish(job);
}

void
fanqi_library_delete_async(FanqiLibrary *self, FanqiSummary *summary, GAsyncReadyCallback callback,
                           gpointer user_data)
{
  Job *job;

  if (g_object_get_data(G_OBJECT(summary), DELETED_KEY)) {
    g_task_report_new_error(self, callback, user_data, NULL, G_IO_ERROR, G_IO_ERROR_PENDING,
                            "The game is already being deleted");
    return;
  }
  job = g_new(Job, 1);
  *job = (Job){ g_task_new(self, NULL, callback, user_data),
                g_object_ref(summary),
                g_new0(FanqiDeleted, 1),
                { g_strdup(fanqi_summary_get_path(summary)), fanqi_summary_get_index(summary) } };
  g_object_set_data_full(G_OBJECT(summary), DELETED_KEY, job->deleted, deleted_free);
  /* Its latest notes must go with it, and come back with it. */
  fanqi_library_save_now(self);
  fanqi_worker_push(self->worker, run_delete, finish_delete, job);
}

gboolean
fanqi_library_delete_finish(FanqiLibrary *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean(G_TASK(result), error);
}

static void
run_put_back(gpointer data)
{
  Job *job = data;

  if (fanqi_game_folder_put_back(job->summary, job->deleted, &job->location, &job->error))
    job->summaries = fanqi_library_summarize(job->location.path);
}

void
fanqi_library_put_back_async(FanqiLibrary *self, FanqiSummary *summary,
                             GAsyncReadyCallback callback, gpointer user_data)
{
  FanqiDeleted *deleted = g_object_get_data(G_OBJECT(summary), DELETED_KEY);
  Job *job;

  g_return_if_fail(deleted != NULL);

  job = g_new(Job, 1);
  *job = (Job){ g_task_new(self, NULL, callback, user_data), g_object_ref(summary), deleted };
  fanqi_worker_push(self->worker, run_put_back, finish, job);
}

gboolean
fanqi_library_put_back_finish(FanqiLibrary *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean(G_TASK(result), error);
}
