/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives each stored game one FanqiGame, however many pages and copies it is opened from. */

#include "fanqi-library-private.h"
#include "fanqi-summary-private.h"

#define OPEN_KEY "fanqi-open-game"

void
fanqi_library_mark_changed(OpenGame *open)
{
  if (open->is_muted)
    return;
  if (!open->has_changes)
    g_object_ref(open->game);
  open->has_changes = TRUE;
  fanqi_library_save_soon(open->library);
}

static void
open_game_free(gpointer data)
{
  OpenGame *open = data;

  g_ptr_array_remove(open->library->open_games, open);
  g_object_unref(open->base);
  g_free(open->location.path);
  g_free(open);
}

/* It takes @base. */
OpenGame *
fanqi_library_add_open_game(FanqiLibrary *self, FanqiGame *game, FanqiGame *base)
{
  OpenGame *open = g_new(OpenGame, 1);

  *open = (OpenGame){ self, game, base };
  g_ptr_array_add(self->open_games, open);
  g_object_set_data_full(G_OBJECT(game), OPEN_KEY, open, open_game_free);
  g_signal_connect_swapped(game, "changed", G_CALLBACK(fanqi_library_mark_changed), open);
  return open;
}

void
fanqi_library_forget_open_games(FanqiLibrary *self)
{
  while (self->open_games->len > 0) {
    OpenGame *open = self->open_games->pdata[0];
    g_autoptr(FanqiGame) game = open->has_changes ? open->game : g_object_ref(open->game);

    g_signal_handlers_disconnect_by_data(game, open);
    g_object_set_data(G_OBJECT(game), OPEN_KEY, NULL);
  }
}

void
fanqi_library_adopt(FanqiLibrary *self, FanqiGame *game)
{
  if (!g_object_get_data(G_OBJECT(game), OPEN_KEY))
    fanqi_library_add_open_game(self, game, fanqi_game_copy(game));
}

/* A game that has yet to be written has no location, and nor has one that was deleted. */
static OpenGame *
find_open_game(FanqiLibrary *self, FanqiGame *game, const FanqiLocation *location)
{
  for (guint i = 0; i < self->open_games->len; i++) {
    OpenGame *open = self->open_games->pdata[i];

    if (open->location.path && !(location && g_str_equal(open->location.path, location->path) &&
                                 open->location.index == location->index))
      continue;
    if (location
            ? fanqi_game_is_stored_as(open->base, game) || fanqi_game_is_stored_as(open->game, game)
            : fanqi_game_is_stored_as(game, open->game))
      return open;
  }
  return NULL;
}

/* Takes in what another program, or the end of the game, has written since it was opened. */
static void
catch_up(OpenGame *open, FanqiGame *stored)
{
  g_autoptr(FanqiGame) old_base = fanqi_game_copy(open->base);

  fanqi_game_apply_changes(open->base, old_base, stored);
  open->is_muted = TRUE;
  fanqi_game_apply_changes(open->game, old_base, stored);
  open->is_muted = FALSE;
}

/* Returns a new reference. If it opens @stored, it takes the fields of @copy, so that a game which
 * is stored as a study of itself still looks like the game that it is. */
static FanqiGame *
open_stored(FanqiLibrary *self, const FanqiStoredGame *stored, FanqiGame *copy)
{
  OpenGame *open = find_open_game(self, stored->game, &stored->location);
  FanqiGame *game;

  if (open) {
    game = g_object_ref(open->game);
    if (!open->is_being_saved)
      catch_up(open, stored->game);
  } else {
    game = fanqi_game_copy_main_line(
        fanqi_game_is_study(copy) == fanqi_game_is_study(stored->game) ? stored->game : copy);
    fanqi_game_merge(game, stored->game);
    open = fanqi_library_add_open_game(self, game, fanqi_game_copy(game));
  }
  if (!open->location.path)
    open->location = (FanqiLocation){ g_strdup(stored->location.path), stored->location.index };
  return game;
}

/* Opening a copy writes nothing. New notes on a game that was played here, such as a friend's, are
 * stored with the next change. A study was made from the copy itself, so what it lacks was deleted
 * on purpose, and is only shown. */
static void
show_notes_of(OpenGame *open, FanqiGame *copy, gboolean is_stored_as_study)
{
  open->is_muted = TRUE;
  fanqi_game_merge(open->game, copy);
  open->is_muted = FALSE;
  if (is_stored_as_study)
    fanqi_game_merge(open->base, copy);
}

FanqiGame *
fanqi_library_open(FanqiLibrary *self, FanqiGame *game, gboolean add_notes)
{
  g_auto(GStrv) paths = NULL;
  g_autoptr(FanqiStoredGame) stored = NULL;
  OpenGame *unstored;
  FanqiGame *opened;

  if (g_object_get_data(G_OBJECT(game), OPEN_KEY))
    return g_object_ref(game);

  paths = fanqi_summaries_list_paths(self->summaries, game, NULL);
  stored = fanqi_game_folder_find(&(FanqiSearch){ self->folder, paths }, game);
  unstored = stored ? NULL : find_open_game(self, game, NULL);
  if (stored)
    opened = open_stored(self, stored, game);
  else
    opened = unstored ? g_object_ref(unstored->game) : fanqi_game_copy(game);

  if (!stored && !unstored)
    fanqi_library_adopt(self, opened);
  else if (add_notes)
    show_notes_of(g_object_get_data(G_OBJECT(opened), OPEN_KEY), game,
                  stored && fanqi_game_is_study(stored->game));
  return opened;
}

FanqiGame *
fanqi_library_read(FanqiSummary *summary)
{
  g_autoptr(FanqiStoredGame) stored =
      fanqi_summary_get_path(summary)
          ? fanqi_game_folder_read(summary, fanqi_summary_get_index(summary), NULL)
          : NULL;

  return stored ? g_object_ref(stored->game) : NULL;
}

typedef struct {
  GTask *task;
  FanqiSummary *summary;
  guint index;
  FanqiStoredGame *stored;
  GError *error;
} Reading;

static void
run_reading(gpointer job)
{
  Reading *reading = job;

  reading->stored = fanqi_game_folder_read(reading->summary, reading->index, &reading->error);
}

static void
finish_reading(gpointer job)
{
  g_autofree Reading *reading = job;
  g_autoptr(GTask) task = reading->task;
  g_autoptr(FanqiStoredGame) stored = reading->stored;

  g_object_unref(reading->summary);
  if (!stored) {
    g_task_return_error(task, reading->error);
    return;
  }
  g_task_set_task_data(task, fanqi_game_file_dup_warning(stored->file), g_free);
  g_task_return_pointer(task, open_stored(g_task_get_source_object(task), stored, stored->game),
                        g_object_unref);
}

/* The worker reads it, so that it comes after any write that is under way. */
void
fanqi_library_open_listed_async(FanqiLibrary *self, FanqiSummary *summary,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer user_data)
{
  Reading *reading = g_new(Reading, 1);

  *reading = (Reading){ g_task_new(self, cancellable, callback, user_data), g_object_ref(summary),
                        fanqi_summary_get_index(summary) };
  fanqi_worker_push(self->worker, run_reading, finish_reading, reading);
}

FanqiGame *
fanqi_library_open_listed_finish(FanqiLibrary *self, GAsyncResult *result, char **warning,
                                 GError **error)
{
  FanqiGame *game = g_task_propagate_pointer(G_TASK(result), error);

  if (game && warning)
    *warning = g_strdup(g_task_get_task_data(G_TASK(result)));
  return game;
}
