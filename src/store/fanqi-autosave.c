/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each save is written twice. The quick copy is written at once and never synced, so it survives a
 * kill however slow the disk is. The durable copy follows in another thread and survives a power
 * cut; once it has caught up, the quick copy goes.
 *
 * A game bound for the library rides in the save until its own file is known to be on the disk. */

#include "fanqi-autosave.h"

#include "fanqi-disk.h"
#include "fanqi-library-private.h"
#include "fanqi-record.h"
#include "fanqi-save.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

struct _FanqiAutosave {
  GObject parent_instance;

  FanqiSession *session;
  FanqiLibrary *library;
  char *quick_path;
  char *durable_path;
  gboolean is_started;
  gboolean was_over;
  gboolean has_complained;
  gboolean is_blocked; /* A damaged save could not be moved, and must not be written over. */

  GHashTable *filings; /* From a game to its file in the library, or to NULL if that failed. */
  guint generation;
  guint flushed_generation;
  gboolean is_writing;

  GMutex durable_lock;
  guint durable_generation;
};

/* One write of the durable copy. */
typedef struct {
  FanqiAutosave *autosave;
  guint generation;
  GPtrArray *library_paths;
  char *text;
  GError *error;
} Job;

G_DEFINE_FINAL_TYPE(FanqiAutosave, fanqi_autosave, G_TYPE_OBJECT)

static void
fanqi_autosave_finalize(GObject *object)
{
  FanqiAutosave *self = FANQI_AUTOSAVE(object);

  g_object_unref(self->session);
  g_object_unref(self->library);
  g_free(self->quick_path);
  g_free(self->durable_path);
  g_hash_table_unref(self->filings);
  g_mutex_clear(&self->durable_lock);

  G_OBJECT_CLASS(fanqi_autosave_parent_class)->finalize(object);
}

static void
fanqi_autosave_class_init(FanqiAutosaveClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_autosave_finalize;

  g_signal_new("problem", FANQI_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               1, G_TYPE_STRING);
}

static void
fanqi_autosave_init(FanqiAutosave *self)
{
  self->durable_path = g_build_filename(g_get_user_state_dir(), "fanqi", "autosave", NULL);
  self->quick_path = g_strconcat(self->durable_path, ".new", NULL);
  self->filings = g_hash_table_new_full(NULL, NULL, g_object_unref, g_free);
  g_mutex_init(&self->durable_lock);
}

FanqiAutosave *
fanqi_autosave_new(FanqiSession *session, FanqiLibrary *library)
{
  FanqiAutosave *self = g_object_new(FANQI_TYPE_AUTOSAVE, NULL);

  self->session = g_object_ref(session);
  self->library = g_object_ref(library);
  return self;
}

static void
complain(FanqiAutosave *self, const GError *error)
{
  g_autofree char *message = NULL;

  if (self->has_complained)
    return;
  self->has_complained = TRUE;
  /* Translators: %s is the system's reason, such as "No space left on device". */
  message = g_strdup_printf(_("Games cannot be saved, but you can play on: %s"), error->message);
  g_signal_emit_by_name(self, "problem", message);
}

static char *
describe(FanqiAutosave *self, gboolean with_filed_games)
{
  g_autoptr(GPtrArray) unfiled = g_ptr_array_new();
  FanqiSave save = {
    fanqi_session_get_game(self->session),
    fanqi_session_get_future(self->session),
    MAX(fanqi_session_get_time_left(self->session), 0),
    unfiled,
  };
  gpointer game, path;
  GHashTableIter iter;

  g_hash_table_iter_init(&iter, self->filings);
  while (g_hash_table_iter_next(&iter, &game, &path)) {
    if (!path || with_filed_games)
      g_ptr_array_add(unfiled, game);
  }
  return fanqi_save_to_string(&save);
}

static Job *
job_new(FanqiAutosave *self)
{
  Job *job = g_new(Job, 1);
  GHashTableIter iter;
  gpointer path;

  *job = (Job){ g_object_ref(self), self->generation, g_ptr_array_new_with_free_func(g_free),
                describe(self, FALSE) };
  g_hash_table_iter_init(&iter, self->filings);
  while (g_hash_table_iter_next(&iter, NULL, &path)) {
    if (path)
      g_ptr_array_add(job->library_paths, g_strdup(path));
  }
  return job;
}

static void
job_free(Job *job)
{
  g_object_unref(job->autosave);
  g_ptr_array_unref(job->library_paths);
  g_free(job->text);
  g_clear_error(&job->error);
  g_free(job);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Job, job_free)

/* Runs in any thread. A flush may overtake the job that is under way. */
static void
job_run(Job *job)
{
  FanqiAutosave *self = job->autosave;

  g_mutex_lock(&self->durable_lock);
  if (job->generation > self->durable_generation) {
    self->durable_generation = job->generation;
    for (guint i = 0; i < job->library_paths->len && !job->error; i++)
      fanqi_disk_sync(job->library_paths->pdata[i], &job->error);
    if (!job->error)
      fanqi_disk_write_durably(self->durable_path, job->text, &job->error);
  }
  g_mutex_unlock(&self->durable_lock);
}

static gboolean
is_filed(gpointer game, gpointer path, gpointer user_data)
{
  return path != NULL;
}

static void
job_finish(Job *job)
{
  FanqiAutosave *self = job->autosave;

  if (job->error)
    complain(self, job->error);
  if (job->error || job->generation != self->generation)
    return;
  g_unlink(self->quick_path);
  g_hash_table_foreach_remove(self->filings, is_filed, NULL);
}

static void
write_in_thread(GTask *task, gpointer source, gpointer job, GCancellable *cancellable)
{
  job_run(job);
  g_task_return_boolean(task, TRUE);
}

static void start_job(FanqiAutosave *self);

static void
on_written(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(Job) job = user_data;
  FanqiAutosave *self = job->autosave;

  self->is_writing = FALSE;
  job_finish(job);
  if (job->generation != self->generation && self->generation != self->flushed_generation)
    start_job(self);
}

static void
start_job(FanqiAutosave *self)
{
  g_autoptr(GTask) task = NULL;
  Job *job;

  if (self->is_writing)
    return;
  self->is_writing = TRUE;
  job = job_new(self);
  task = g_task_new(NULL, NULL, on_written, job);
  g_task_set_task_data(task, job, NULL);
  g_task_run_in_thread(task, write_in_thread);
}

static gboolean
write_quick_copy(FanqiAutosave *self)
{
  g_autofree char *text = describe(self, TRUE);
  g_autoptr(GError) error = NULL;

  if (self->is_blocked)
    return FALSE;
  self->generation++;
  if (fanqi_disk_write_quickly(self->quick_path, text, strlen(text), &error))
    return TRUE;
  complain(self, error);
  return FALSE;
}

/* Tries again with every game that the library could not take. */
static void
file_games(FanqiAutosave *self)
{
  g_autoptr(GList) games = g_hash_table_get_keys(self->filings);
  g_autoptr(GError) error = NULL;

  for (GList *link = games; link && !error; link = link->next) {
    if (!g_hash_table_lookup(self->filings, link->data))
      g_hash_table_insert(self->filings, g_object_ref(link->data),
                          fanqi_library_store(self->library, link->data, &error));
  }
  if (error)
    complain(self, error);
}

static void
file_present_game(FanqiAutosave *self)
{
  g_hash_table_insert(self->filings, fanqi_game_copy(fanqi_session_get_game(self->session)), NULL);
  file_games(self);
}

/* A game that was loaded finished may be anybody's, so only one seen to end is filed. */
static void
file_if_just_ended(FanqiAutosave *self)
{
  gboolean was_over = self->was_over;

  self->was_over = fanqi_game_is_over(fanqi_session_get_game(self->session));
  if (self->was_over && !was_over)
    file_present_game(self);
}

static void
on_replacing(FanqiAutosave *self)
{
  FanqiGame *game = fanqi_session_get_game(self->session);

  file_if_just_ended(self);
  if (!fanqi_game_is_over(game) && fanqi_game_get_n_turns(game) > 0)
    file_present_game(self);
  self->was_over = TRUE;
}

static void
on_changed(FanqiAutosave *self)
{
  file_if_just_ended(self);
  if (write_quick_copy(self))
    start_job(self);
}

static char *
move_aside(const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GDateTime) now = g_date_time_new_now_local();
  g_autofree char *stem = g_date_time_format(now, "unreadable-%F");
  g_autofree char *aside = fanqi_disk_find_free_path(folder, stem, FANQI_RECORD_SUFFIX);

  return fanqi_disk_rename(path, aside, error) ? g_steal_pointer(&aside) : NULL;
}

static void
set_aside(FanqiAutosave *self, const char *path, const GError *cause)
{
  g_autoptr(GError) error = NULL;
  g_autofree char *aside = move_aside(path, &error);
  g_autofree char *shown = g_filename_display_name(aside ? aside : path);
  /* Translators: a file's path, then a sentence on what is wrong with the file. */
  g_autofree char *message = g_strdup_printf(
      _("The last saved game could not be read, and is kept as “%s”. %s"), shown, cause->message);

  g_signal_emit_by_name(self, "problem", message);
  if (!aside) {
    self->is_blocked = TRUE;
    complain(self, error);
  }
}

static FanqiSave *
read_copy(FanqiAutosave *self, const char *path)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;
  g_autoptr(GString) data = NULL;
  FanqiSave *save;

  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return NULL;
  data = fanqi_disk_read(file, FANQI_SAVE_MAX_SIZE, NULL, &error);
  save = data ? fanqi_save_parse(data->str, data->len, &error) : NULL;
  if (!save)
    set_aside(self, path, error);
  return save;
}

gboolean
fanqi_autosave_restore(FanqiAutosave *self)
{
  g_autoptr(FanqiSave) durable = read_copy(self, self->durable_path);
  g_autoptr(FanqiSave) quick = read_copy(self, self->quick_path);
  FanqiSave *save = quick ? quick : durable;

  self->is_started = TRUE;
  self->was_over = save && fanqi_game_is_over(save->game);
  if (save) {
    for (guint i = 0; i < save->unfiled->len; i++)
      g_hash_table_insert(self->filings, g_object_ref(save->unfiled->pdata[i]), NULL);
    file_games(self);
    fanqi_session_restore(self->session, save->game, save->future, save->time_left);
  }

  g_signal_connect_object(self->session, "replacing", G_CALLBACK(on_replacing), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->session, "ended", G_CALLBACK(file_if_just_ended), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->session, "changed", G_CALLBACK(on_changed), self,
                          G_CONNECT_SWAPPED);
  if (quick || g_hash_table_size(self->filings) > 0)
    on_changed(self);
  return save != NULL;
}

void
fanqi_autosave_flush(FanqiAutosave *self)
{
  g_autoptr(Job) job = NULL;

  if (!self->is_started)
    return;
  file_games(self);
  if (!write_quick_copy(self))
    return;
  self->flushed_generation = self->generation;
  job = job_new(self);
  job_run(job);
  job_finish(job);
}
