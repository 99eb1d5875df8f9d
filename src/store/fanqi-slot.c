/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-slot.h"

#include "fanqi-disk.h"
#include "fanqi-lock.h"

#include <glib/gstdio.h>

struct _FanqiSlot {
  GObject parent_instance;

  char *quick_path;
  char *durable_path;
  FanqiLock *lock;     /* Its file stays, and tells a launch that the slot exists. */
  GThreadPool *writer; /* One thread, which takes the texts in order. */

  GMutex mutex;            /* Guards what follows, and the quick copy. */
  const char *latest;      /* The last text that the writer was given. */
  gboolean is_quick_newer; /* The quick copy has since had a text of its own. */
  GError *error;           /* The writer's, until it has been told. */
};

G_DEFINE_FINAL_TYPE(FanqiSlot, fanqi_slot, G_TYPE_OBJECT)

static void
fanqi_slot_finalize(GObject *object)
{
  FanqiSlot *self = FANQI_SLOT(object);

  g_thread_pool_free(self->writer, FALSE, TRUE);
  g_clear_pointer(&self->lock, fanqi_lock_release);
  g_free(self->quick_path);
  g_free(self->durable_path);
  g_clear_error(&self->error);
  g_mutex_clear(&self->mutex);

  G_OBJECT_CLASS(fanqi_slot_parent_class)->finalize(object);
}

static void
fanqi_slot_class_init(FanqiSlotClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_slot_finalize;
}

static gboolean
is_latest(FanqiSlot *self, const char *text)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);

  return text == self->latest;
}

static void
write_durable_copy(gpointer data, gpointer user_data)
{
  FanqiSlot *self = user_data;
  g_autofree char *text = data;
  g_autoptr(GError) error = NULL;
  gboolean done = is_latest(self, text) && fanqi_disk_write(self->durable_path, text, TRUE, &error);

  g_mutex_lock(&self->mutex);
  if (done && text == self->latest && !self->is_quick_newer)
    g_unlink(self->quick_path);
  if (!self->error)
    self->error = g_steal_pointer(&error);
  g_mutex_unlock(&self->mutex);
}

static void
start_writer(FanqiSlot *self)
{
  self->writer = g_thread_pool_new(write_durable_copy, self, 1, FALSE, NULL);
}

static void
fanqi_slot_init(FanqiSlot *self)
{
  g_mutex_init(&self->mutex);
  start_writer(self);
}

static FanqiSlot *
claim(const char *path)
{
  g_autoptr(FanqiSlot) self = g_object_new(FANQI_TYPE_SLOT, NULL);

  self->durable_path = g_strdup(path);
  self->quick_path = g_strconcat(path, ".new", NULL);
  self->lock = fanqi_lock_take(path);
  return self->lock ? g_steal_pointer(&self) : NULL;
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
    g_autofree char *lock_path = g_strconcat(path, FANQI_LOCK_SUFFIX, NULL);
    FanqiSlot *slot;

    if (slots->len > 0 && !g_file_test(lock_path, G_FILE_TEST_EXISTS))
      return slots;
    slot = claim(path);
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

/* Call it with the mutex held, or with the writer idle. */
static gboolean
take_error(FanqiSlot *self, GError **error)
{
  if (!self->error)
    return TRUE;
  g_propagate_error(error, g_steal_pointer(&self->error));
  return FALSE;
}

gboolean
fanqi_slot_write(FanqiSlot *self, const char *text, GError **error)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);
  char *copy = g_strdup(text);

  self->latest = copy;
  self->is_quick_newer = FALSE;
  g_thread_pool_push(self->writer, copy, NULL);
  return fanqi_disk_write(self->quick_path, text, FALSE, error) && take_error(self, error);
}

gboolean
fanqi_slot_write_quickly(FanqiSlot *self, const char *text, GError **error)
{
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->mutex);

  self->is_quick_newer = TRUE;
  return fanqi_disk_write(self->quick_path, text, FALSE, error);
}

gboolean
fanqi_slot_wait(FanqiSlot *self, GError **error)
{
  g_thread_pool_free(self->writer, FALSE, TRUE);
  start_writer(self);
  return take_error(self, error);
}

void
fanqi_slot_empty(FanqiSlot *self)
{
  g_unlink(self->durable_path);
  g_unlink(self->quick_path);
}
