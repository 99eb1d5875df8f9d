/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes the games that were added and the changes to open games, a batch at a time. */

#include "fanqi-library-private.h"
#include "fanqi-library-scan.h"

/* So that a comment is not written at every letter. */
#define DELAY_MS 700
#define RETRY_MS 15000

/* One game to add, or one open game's changes. */
typedef struct {
  FanqiGame *subject; /* The game in the library's hands, which the worker does not touch. */
  OpenGame *open;     /* NULL for a game to add. */
  FanqiGame *before;
  FanqiGame *after;
  GStrv paths; /* NULL if they are not known. */

  FanqiLocation location;
  GPtrArray *summaries; /* Of the file, if it was written. */
  GError *error;
} Write;

typedef struct {
  FanqiLibrary *library;
  GArray *writes;
} Batch;

static void
write_clear(gpointer data)
{
  Write *write = data;

  g_object_unref(write->subject);
  g_clear_object(&write->before);
  g_object_unref(write->after);
  g_strfreev(write->paths);
  g_free(write->location.path);
  g_clear_pointer(&write->summaries, g_ptr_array_unref);
  g_clear_error(&write->error);
}

/* Notes on a game that could not be added would otherwise be stored as a study. */
static const GError *
find_earlier_failure(GArray *writes, guint index)
{
  guint64 id = fanqi_game_get_id(g_array_index(writes, Write, index).after);

  for (guint i = 0; i < index; i++) {
    const Write *earlier = &g_array_index(writes, Write, i);

    if (earlier->error && !earlier->open && fanqi_game_get_id(earlier->after) == id)
      return earlier->error;
  }
  return NULL;
}

/* Until the library is loaded, only a scan finds a game in a file that is not named after it. */
static GStrv
scan_for_paths(FanqiLibrary *library, FanqiGame *game)
{
  g_autoptr(GPtrArray) summaries = fanqi_library_scan(library->folder, library->index, NULL, NULL);

  return fanqi_summaries_list_paths(summaries, game, NULL);
}

static void
run_batch(gpointer job)
{
  Batch *batch = job;

  for (guint i = 0; i < batch->writes->len; i++) {
    Write *write = &g_array_index(batch->writes, Write, i);
    const GError *failure = find_earlier_failure(batch->writes, i);
    FanqiSearch search;

    if (!write->paths)
      write->paths = scan_for_paths(batch->library, write->after);
    search = (FanqiSearch){ batch->library->folder, write->paths };
    if (failure)
      write->error = g_error_copy(failure);
    else if (write->open)
      fanqi_game_folder_change(&search, write->before, write->after, &write->location,
                               &write->error);
    else
      fanqi_game_folder_add(&search, write->after, &write->location, &write->error);
    if (!write->error && write->location.path)
      write->summaries = fanqi_library_summarize(write->location.path);
  }
}

static gboolean
is_refused(const Write *write)
{
  return g_error_matches(write->error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_TOO_LARGE);
}

static void
finish_changes(Write *write)
{
  OpenGame *open = write->open;

  open->is_being_saved = FALSE;
  if (is_refused(write)) {
    g_autoptr(FanqiGame) now = fanqi_game_copy(open->game);

    open->is_muted = TRUE;
    fanqi_game_apply_changes(open->game, now, open->base);
    open->is_muted = FALSE;
  } else if (write->error) {
    if (!open->has_changes)
      g_object_ref(open->game);
    open->has_changes = TRUE;
  } else {
    g_set_object(&open->base, write->after);
    g_free(open->location.path);
    open->location = (FanqiLocation){ g_strdup(write->location.path), write->location.index };
  }
}

static void
on_timer(gpointer data)
{
  FanqiLibrary *self = data;

  self->timer = 0;
  fanqi_library_save_now(self);
}

static void
save_after(FanqiLibrary *self, guint milliseconds)
{
  gint64 due = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;

  if (self->timer &&
      g_source_get_ready_time(g_main_context_find_source_by_id(NULL, self->timer)) <= due)
    return;
  g_clear_handle_id(&self->timer, g_source_remove);
  self->timer = g_timeout_add_once(milliseconds, on_timer, self);
}

static void
finish_batch(gpointer job)
{
  g_autofree Batch *batch = job;
  g_autoptr(GArray) writes = batch->writes;
  FanqiLibrary *self = batch->library;

  for (guint i = 0; i < writes->len; i++) {
    Write *write = &g_array_index(writes, Write, i);

    if (write->open)
      finish_changes(write);
    else if (!write->error || is_refused(write))
      g_ptr_array_remove(self->unfiled, write->subject);
    if (write->error && !is_refused(write))
      save_after(self, RETRY_MS);
    if (write->summaries)
      fanqi_library_relist(self, write->location.path, write->summaries);
    g_signal_emit_by_name(self, "saved", write->subject, write->error);
  }
  self->is_saving = FALSE;
  if (self->must_save_again)
    fanqi_library_save_now(self);
}

static GArray *
gather_writes(FanqiLibrary *self)
{
  GArray *writes = g_array_new(FALSE, FALSE, sizeof(Write));

  g_array_set_clear_func(writes, write_clear);
  for (guint i = 0; i < self->unfiled->len; i++) {
    FanqiGame *game = self->unfiled->pdata[i];
    Write write = { g_object_ref(game), .after = fanqi_game_copy(game),
                    .paths = fanqi_summaries_list_paths(self->summaries, game, NULL) };

    g_array_append_val(writes, write);
  }
  for (guint i = 0; i < self->open_games->len; i++) {
    OpenGame *open = self->open_games->pdata[i];
    Write write;

    if (!open->has_changes)
      continue;
    /* It takes over the reference that the changes held. */
    write =
        (Write){ open->game,
                 open,
                 fanqi_game_copy(open->base),
                 fanqi_game_copy(open->game),
                 self->loaded || open->location.path
                     ? fanqi_summaries_list_paths(self->summaries, open->game, open->location.path)
                     : NULL,
                 { g_strdup(open->location.path), open->location.index } };
    open->has_changes = FALSE;
    open->is_being_saved = TRUE;
    g_array_append_val(writes, write);
  }
  return writes;
}

void
fanqi_library_save_now(FanqiLibrary *self)
{
  g_autoptr(GArray) writes = NULL;
  Batch *batch;

  self->must_save_again = self->is_saving;
  if (self->is_saving)
    return;
  g_clear_handle_id(&self->timer, g_source_remove);
  writes = gather_writes(self);
  if (writes->len == 0)
    return;

  batch = g_new(Batch, 1);
  *batch = (Batch){ self, g_steal_pointer(&writes) };
  self->is_saving = TRUE;
  fanqi_worker_push(self->worker, run_batch, finish_batch, batch);
}

void
fanqi_library_save_soon(FanqiLibrary *self)
{
  save_after(self, DELAY_MS);
}

void
fanqi_library_store(FanqiLibrary *self, FanqiGame *game)
{
  g_ptr_array_add(self->unfiled, fanqi_game_copy(game));
  fanqi_library_save_now(self);
}

gboolean
fanqi_library_is_storing(FanqiLibrary *self)
{
  return self->unfiled->len > 0;
}

static void
unsaved_clear(gpointer data)
{
  FanqiUnsaved *unsaved = data;

  g_clear_object(&unsaved->before);
  g_clear_object(&unsaved->after);
}

GArray *
fanqi_unsaved_array_new(void)
{
  GArray *array = g_array_new(FALSE, FALSE, sizeof(FanqiUnsaved));

  g_array_set_clear_func(array, unsaved_clear);
  return array;
}

GArray *
fanqi_library_list_unsaved(FanqiLibrary *self)
{
  GArray *array = fanqi_unsaved_array_new();

  for (guint i = 0; i < self->unfiled->len; i++) {
    FanqiUnsaved unsaved = { NULL, g_object_ref(self->unfiled->pdata[i]) };

    g_array_append_val(array, unsaved);
  }
  for (guint i = 0; i < self->open_games->len; i++) {
    OpenGame *open = self->open_games->pdata[i];

    if (open->has_changes || open->is_being_saved) {
      FanqiUnsaved unsaved = { g_object_ref(open->base), g_object_ref(open->game) };

      g_array_append_val(array, unsaved);
    }
  }
  return array;
}

void
fanqi_library_take_unsaved(FanqiLibrary *self, const FanqiUnsaved *unsaved)
{
  g_autoptr(FanqiGame) game = NULL;

  if (!unsaved->before) {
    fanqi_library_store(self, unsaved->after);
    return;
  }
  game = fanqi_game_copy(unsaved->after);
  fanqi_library_mark_changed(
      fanqi_library_add_open_game(self, game, fanqi_game_copy(unsaved->before)));
}

gboolean
fanqi_library_flush(FanqiLibrary *self)
{
  g_autoptr(GArray) left = NULL;

  fanqi_library_save_now(self);
  fanqi_worker_wait(self->worker);
  left = fanqi_library_list_unsaved(self);
  return left->len == 0;
}
