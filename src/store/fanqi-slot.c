/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-slot.h"

#include "fanqi-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define LOCK_MODE 0600

struct _FanqiSlot {
  GObject parent_instance;

  char *quick_path;
  char *durable_path;
  int lock;

  char *waiting; /* The text that the next job writes. */
  guint generation;
  gboolean is_writing;

  GMutex durable_mutex;
  guint durable_generation;
};

/* One write of the durable copy. */
typedef struct {
  guint generation;
  char *text;
} Job;

G_DEFINE_FINAL_TYPE(FanqiSlot, fanqi_slot, G_TYPE_OBJECT)

static void
fanqi_slot_finalize(GObject *object)
{
  FanqiSlot *self = FANQI_SLOT(object);

  if (self->lock >= 0)
    g_close(self->lock, NULL);
  g_free(self->quick_path);
  g_free(self->durable_path);
  g_free(self->waiting);
  g_mutex_clear(&self->durable_mutex);

  G_OBJECT_CLASS(fanqi_slot_parent_class)->finalize(object);
}

static void
fanqi_slot_class_init(FanqiSlotClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_slot_finalize;

  g_signal_new("failed", FANQI_TYPE_SLOT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               G_TYPE_ERROR);
}

static void
fanqi_slot_init(FanqiSlot *self)
{
  g_mutex_init(&self->durable_mutex);
}

/* The kernel drops the lock when its process dies. Where there can be no lock, saving goes ahead. */
static FanqiSlot *
claim(const char *path, const char *lock_path)
{
  g_autoptr(FanqiSlot) self = g_object_new(FANQI_TYPE_SLOT, NULL);

  self->durable_path = g_strdup(path);
  self->quick_path = g_strconcat(path, ".new", NULL);
  self->lock = g_open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, LOCK_MODE);
  if (self->lock >= 0 && flock(self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return NULL;
  return g_steal_pointer(&self);
}

GPtrArray *
fanqi_slot_claim_all(void)
{
  GPtrArray *slots = g_ptr_array_new_with_free_func(g_object_unref);
  g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "fanqi", NULL);

  fanqi_disk_make_folder(folder, NULL);
  for (int number = 1;; number++) {
    g_autofree char *path = number == 1 ? g_strdup_printf("%s/autosave", folder)
                                        : g_strdup_printf("%s/autosave-%d", folder, number);
    g_autofree char *lock_path = g_strconcat(path, ".lock", NULL);
    FanqiSlot *slot;

    if (slots->len > 0 && !g_file_test(lock_path, G_FILE_TEST_EXISTS))
      return slots;
    slot = claim(path, lock_path);
    if (slot)
      g_ptr_array_add(slots, slot);
  }
}

const char *
fanqi_slot_get_quick_path(FanqiSlot *self)
{
  return self->quick_path;
}

const char *
fanqi_slot_get_durable_path(FanqiSlot *self)
{
  return self->durable_path;
}

static void
job_free(gpointer data)
{
  Job *job = data;

  g_free(job->text);
  g_free(job);
}

/* Runs in any thread. fanqi_slot_write_now() may overtake the job that is under way. */
static gboolean
write_durable_copy(FanqiSlot *self, const char *text, guint generation, GError **error)
{
  gboolean done = TRUE;

  g_mutex_lock(&self->durable_mutex);
  if (generation > self->durable_generation) {
    done = fanqi_disk_write(self->durable_path, text, TRUE, error);
    self->durable_generation = done ? generation : self->durable_generation;
  }
  g_mutex_unlock(&self->durable_mutex);
  return done;
}

static void
settle(FanqiSlot *self, guint generation, const GError *error)
{
  if (error)
    g_signal_emit_by_name(self, "failed", error);
  else if (generation == self->generation)
    g_unlink(self->quick_path);
}

static void
write_in_thread(GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (write_durable_copy(self, job->text, job->generation, &error))
    g_task_return_boolean(task, TRUE);
  else
    g_task_return_error(task, error);
}

static void start_job(FanqiSlot *self);

static void
on_written(GObject *source, GAsyncResult *result, gpointer user_data)
{
  FanqiSlot *self = FANQI_SLOT(source);
  Job *job = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;

  self->is_writing = FALSE;
  g_task_propagate_boolean(G_TASK(result), &error);
  settle(self, job->generation, error);
  start_job(self);
}

static void
start_job(FanqiSlot *self)
{
  g_autoptr(GTask) task = NULL;
  Job *job;

  if (self->is_writing || !self->waiting)
    return;
  self->is_writing = TRUE;
  job = g_new(Job, 1);
  *job = (Job){ self->generation, g_steal_pointer(&self->waiting) };
  task = g_task_new(self, NULL, on_written, NULL);
  g_task_set_task_data(task, job, job_free);
  g_task_run_in_thread(task, write_in_thread);
}

static void
write_quick_copy(FanqiSlot *self, const char *text)
{
  g_autoptr(GError) error = NULL;

  self->generation++;
  g_clear_pointer(&self->waiting, g_free);
  if (!fanqi_disk_write(self->quick_path, text, FALSE, &error))
    g_signal_emit_by_name(self, "failed", error);
}

void
fanqi_slot_write(FanqiSlot *self, const char *text)
{
  write_quick_copy(self, text);
  self->waiting = g_strdup(text);
  start_job(self);
}

gboolean
fanqi_slot_write_now(FanqiSlot *self, const char *text)
{
  g_autoptr(GError) error = NULL;

  write_quick_copy(self, text);
  write_durable_copy(self, text, self->generation, &error);
  settle(self, self->generation, error);
  return error == NULL;
}

void
fanqi_slot_empty(FanqiSlot *self)
{
  g_unlink(self->durable_path);
  g_unlink(self->quick_path);
}
