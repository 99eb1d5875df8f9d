/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-autosave.h"

#include "fanqi-disk.h"
#include "fanqi-record.h"
#include "fanqi-save.h"
#include "fanqi-slot.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

struct _FanqiAutosave {
  GObject parent_instance;

  FanqiReferee *referee;
  FanqiLibrary *library;
  FanqiSlot *slot;      /* NULL until the game has been restored. */
  char *saved;          /* What was written last. */
  gboolean has_unsaved; /* That holds something that the library has yet to write. */
  gboolean was_over;
  gboolean has_complained;
  gboolean is_blocked; /* A damaged save could not be moved, and must not be written over. */
};

G_DEFINE_FINAL_TYPE(FanqiAutosave, fanqi_autosave, G_TYPE_OBJECT)

static void
fanqi_autosave_finalize(GObject *object)
{
  FanqiAutosave *self = FANQI_AUTOSAVE(object);

  g_object_unref(self->referee);
  g_object_unref(self->library);
  g_clear_object(&self->slot);
  g_free(self->saved);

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
}

FanqiAutosave *
fanqi_autosave_new(FanqiReferee *referee, FanqiLibrary *library)
{
  FanqiAutosave *self = g_object_new(FANQI_TYPE_AUTOSAVE, NULL);

  self->referee = g_object_ref(referee);
  self->library = g_object_ref(library);
  return self;
}

/* Reports that saving fails. Returns FALSE, for the caller to return. */
static gboolean
complain(FanqiAutosave *self, const GError *error)
{
  g_autofree char *message = NULL;

  if (self->has_complained)
    return FALSE;
  self->has_complained = TRUE;
  /* Translators: %s is the system's reason, such as "No space left on device". */
  message = g_strdup_printf(_("Games cannot be saved, but you can play on: %s"), error->message);
  g_signal_emit_by_name(self, "problem", message);
  return FALSE;
}

static gboolean
is_between_friends(FanqiGame *game)
{
  return fanqi_game_is_friend(game, 0) || fanqi_game_is_friend(game, 1);
}

/* Turns that were all undone are still worth keeping. */
static gboolean
is_under_way(FanqiGame *game)
{
  return !fanqi_game_is_over(game) && fanqi_node_get_child(fanqi_game_get_root(game), 0);
}

static void
file_present_game(FanqiAutosave *self)
{
  FanqiGame *game = fanqi_referee_get_game(self->referee);

  if (!is_between_friends(game))
    fanqi_library_store(self->library, game);
}

/* A game that was loaded finished may be anybody's, so only one seen to end is filed. */
static void
file_if_just_ended(FanqiAutosave *self)
{
  gboolean was_over = self->was_over;

  self->was_over = fanqi_game_is_over(fanqi_referee_get_game(self->referee));
  if (self->was_over && !was_over)
    file_present_game(self);
}

static void
on_replacing(FanqiAutosave *self)
{
  file_if_just_ended(self);
  if (is_under_way(fanqi_referee_get_game(self->referee)))
    file_present_game(self);
  self->was_over = TRUE;
}

static gboolean
write_save(FanqiAutosave *self, gboolean durable)
{
  g_autoptr(GArray) unsaved = fanqi_library_list_unsaved(self->library);
  FanqiSave content = {
    .game = fanqi_referee_get_game(self->referee),
    .time_left = MAX(fanqi_clock_get_time_left(fanqi_referee_get_clock(self->referee)), 0),
    .unsaved = unsaved,
  };
  g_autofree char *text = NULL;
  g_autoptr(GError) error = NULL;

  if (self->is_blocked || is_between_friends(content.game))
    return FALSE;
  text = fanqi_save_to_string(&content);
  if (g_strcmp0(text, self->saved) == 0)
    return TRUE;

  g_clear_pointer(&self->saved, g_free);
  if (strlen(text) > FANQI_SAVE_MAX_SIZE)
    g_set_error_literal(&error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, g_strerror(EFBIG));
  if (error || !(durable ? fanqi_slot_write : fanqi_slot_write_quickly)(self->slot, text, &error))
    return complain(self, error);
  self->saved = durable ? g_steal_pointer(&text) : NULL;
  self->has_unsaved = unsaved->len > 0 || (self->has_unsaved && !durable);
  return TRUE;
}

static void
on_changed(FanqiAutosave *self)
{
  file_if_just_ended(self);
  write_save(self, TRUE);
}

/* So that a kill gives back a second of the game's time at most. */
static void
on_tick(FanqiAutosave *self)
{
  if (fanqi_game_get_time_control(fanqi_referee_get_game(self->referee)).kind ==
      FANQI_TIME_PER_GAME)
    write_save(self, FALSE);
}

/* The save also holds what the library has yet to write, so it changes once that is written. */
static void
on_library_saved(FanqiAutosave *self, FanqiGame *game, const GError *error)
{
  if (error && error->domain != FANQI_RECORD_ERROR)
    complain(self, error);
  if (error || self->has_unsaved)
    write_save(self, TRUE);
}

static gboolean
save_now(FanqiAutosave *self)
{
  g_autoptr(GError) error = NULL;
  gboolean is_saved;

  fanqi_library_flush(self->library);
  g_clear_pointer(&self->saved, g_free);
  is_saved = write_save(self, TRUE);
  return fanqi_slot_wait(self->slot, &error) ? is_saved : complain(self, error);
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

static FanqiSave *
read_slot(FanqiAutosave *self, FanqiSlot *slot)
{
  g_autoptr(FanqiSave) durable = read_copy(self, fanqi_slot_get_durable_path(slot));
  FanqiSave *quick = read_copy(self, fanqi_slot_get_quick_path(slot));

  return quick ? quick : g_steal_pointer(&durable);
}

/* The first save with a game under way, or else the first of all. Other such games are stored. */
static FanqiSave *
gather(FanqiAutosave *self, GPtrArray *slots, gboolean *has_moved_games)
{
  g_autoptr(FanqiSave) chosen = NULL;

  for (guint i = 0; i < slots->len; i++) {
    g_autoptr(FanqiSave) save = read_slot(self, slots->pdata[i]);

    if (!save)
      continue;
    *has_moved_games |= i > 0;
    self->has_unsaved |= save->unsaved->len > 0;
    for (guint j = 0; j < save->unsaved->len; j++)
      fanqi_library_take_unsaved(self->library, &g_array_index(save->unsaved, FanqiUnsaved, j));
    if (!chosen || (is_under_way(save->game) && !is_under_way(chosen->game))) {
      g_clear_pointer(&chosen, fanqi_save_free);
      chosen = g_steal_pointer(&save);
    } else if (is_under_way(save->game)) {
      fanqi_library_store(self->library, save->game);
    }
  }
  return g_steal_pointer(&chosen);
}

gboolean
fanqi_autosave_restore(FanqiAutosave *self)
{
  g_autoptr(GPtrArray) slots = fanqi_slot_claim_all();
  gboolean has_moved_games = FALSE;
  g_autoptr(FanqiSave) save = gather(self, slots, &has_moved_games);

  self->slot = g_object_ref(slots->pdata[0]);
  self->was_over = save && fanqi_game_is_over(save->game);
  if (save)
    fanqi_referee_restore(self->referee, save->game, save->deal, save->time_left);
  if (has_moved_games && save_now(self)) {
    for (guint i = 1; i < slots->len; i++)
      fanqi_slot_empty(slots->pdata[i]);
  }

  g_signal_connect_object(self->library, "saved", G_CALLBACK(on_library_saved), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(fanqi_referee_get_clock(self->referee), "tick", G_CALLBACK(on_tick), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->referee, "replacing", G_CALLBACK(on_replacing), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->referee, "ended", G_CALLBACK(file_if_just_ended), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->referee, "changed", G_CALLBACK(on_changed), self,
                          G_CONNECT_SWAPPED);
  return save != NULL;
}

void
fanqi_autosave_flush(FanqiAutosave *self)
{
  if (self->slot)
    save_now(self);
}
