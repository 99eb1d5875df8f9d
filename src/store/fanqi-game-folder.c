/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-folder.h"

#include "fanqi-disk.h"
#include "fanqi-summary-private.h"

#include <glib/gi18n.h>
#include <string.h>

void
fanqi_stored_game_free(FanqiStoredGame *self)
{
  g_free(self->location.path);
  fanqi_game_file_unref(self->file);
  g_free(self);
}

static FanqiStoredGame *
stored_game_new(const char *path, FanqiGameFile *file, guint index)
{
  FanqiStoredGame *self = g_new(FanqiStoredGame, 1);

  *self = (FanqiStoredGame){ { g_strdup(path), index },
                             fanqi_game_file_ref(file),
                             file->games->pdata[index] };
  return self;
}

static FanqiGameFile *
load(const char *path, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);

  return fanqi_game_file_load(file, NULL, error);
}

static gboolean
have_same_origin(FanqiGame *game, FanqiGame *other)
{
  return fanqi_game_get_id(game) == fanqi_game_get_id(other) &&
         fanqi_state_equal(fanqi_game_get_state_at(game, 0), fanqi_game_get_state_at(other, 0));
}

static gboolean
have_same_players(FanqiGame *game, FanqiGame *other)
{
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    const char *plugin = fanqi_game_get_plugin(game, seat);

    /* A computer's name follows the language. */
    if (g_strcmp0(plugin, fanqi_game_get_plugin(other, seat)) != 0 ||
        (!plugin &&
         g_strcmp0(fanqi_game_get_name(game, seat), fanqi_game_get_name(other, seat)) != 0))
      return FALSE;
  }
  return TRUE;
}

gboolean
fanqi_game_is_stored_as(FanqiGame *game, FanqiGame *stored)
{
  if (!have_same_origin(game, stored) || !have_same_players(game, stored) ||
      fanqi_game_is_study(game) > fanqi_game_is_study(stored))
    return FALSE;
  if (fanqi_game_leads_to(game, stored) && fanqi_game_leads_to(stored, game))
    return TRUE;
  return fanqi_game_is_study(game) && fanqi_game_get_date(game) == fanqi_game_get_date(stored) &&
         (fanqi_game_find_twin(stored, fanqi_game_get_last(game)) ||
          fanqi_game_find_twin(game, fanqi_game_get_last(stored)));
}

static char *
make_stem(FanqiGame *game)
{
  return g_strdup_printf("%016" G_GINT64_MODIFIER "x", fanqi_game_get_id(game));
}

static void
add_versions(GPtrArray *versions, GHashTable *seen, const char *path, FanqiGame *game)
{
  g_autoptr(FanqiGameFile) file = g_hash_table_add(seen, g_strdup(path)) ? load(path, NULL) : NULL;

  for (guint i = 0; file && fanqi_game_file_is_editable(file) && i < file->games->len; i++) {
    if (have_same_origin(game, file->games->pdata[i]))
      g_ptr_array_add(versions, stored_game_new(path, file, i));
  }
}

/* Every FanqiStoredGame with the id and the start of @game. */
static GPtrArray *
list_versions(const FanqiSearch *search, FanqiGame *game)
{
  GPtrArray *versions = g_ptr_array_new_with_free_func((GDestroyNotify)fanqi_stored_game_free);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GDir) dir = g_dir_open(search->folder, 0, NULL);
  g_autofree char *stem = make_stem(game);
  const char *name;

  for (char **path = search->paths; *path; path++)
    add_versions(versions, seen, *path, game);
  while (dir && (name = g_dir_read_name(dir))) {
    if (g_str_has_prefix(name, stem) && g_str_has_suffix(name, FANQI_RECORD_SUFFIX)) {
      g_autofree char *path = g_strconcat(search->folder, "/", name, NULL);

      add_versions(versions, seen, path, game);
    }
  }
  return versions;
}

/* How well @version serves as the stored form of @game; 0 if not at all. A stored game may have
 * been played on since its notes were begun at @location. */
static int
rank_version(const FanqiStoredGame *version, FanqiGame *game, const FanqiLocation *location)
{
  gboolean in_file = location && g_strcmp0(location->path, version->location.path) == 0;
  gboolean is_same = fanqi_game_is_stored_as(game, version->game);
  int kind;

  if (is_same)
    kind = fanqi_game_is_study(version->game) ? 2 : 3;
  else if (in_file && fanqi_game_is_study(game) == fanqi_game_is_study(version->game) &&
           fanqi_game_leads_to(game, version->game))
    kind = 1;
  else
    return 0;
  return kind + (in_file ? 10 : 0) +
         (in_file && location->index == version->location.index ? 10 : 0);
}

static FanqiStoredGame *
find(const FanqiSearch *search, FanqiGame *game, const FanqiLocation *location)
{
  g_autoptr(GPtrArray) versions = list_versions(search, game);
  int best_rank = 0;
  guint best = 0;

  for (guint i = 0; i < versions->len; i++) {
    int rank = rank_version(versions->pdata[i], game, location);

    if (rank > best_rank) {
      best_rank = rank;
      best = i;
    }
  }
  return best_rank > 0 ? g_ptr_array_steal_index(versions, best) : NULL;
}

FanqiStoredGame *
fanqi_game_folder_find(const FanqiSearch *search, FanqiGame *game)
{
  return find(search, game, NULL);
}

FanqiStoredGame *
fanqi_game_folder_read(FanqiSummary *summary, guint index, GError **error)
{
  const char *path = fanqi_summary_get_path(summary);
  g_autoptr(FanqiGameFile) file = load(path, error);

  if (!file)
    return NULL;
  /* Deleting a game moves those after it forward. */
  for (guint i = 0; i < file->games->len; i++) {
    guint at = (MIN(index, file->games->len - 1) + file->games->len - i) % file->games->len;
    g_autoptr(FanqiSummary) found = fanqi_summary_new_for_file(path, file->games->pdata[at]);

    if (fanqi_summary_equal(summary, found))
      return stored_game_new(path, file, at);
  }
  g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                      _("The file has changed since it was listed"));
  return NULL;
}

static gboolean
write_at(const char *path, guint index, const char *text, FanqiLocation *location, GError **error)
{
  if (!text || !fanqi_record_check_size(strlen(text), error) ||
      !fanqi_disk_write(path, text, TRUE, error))
    return FALSE;
  g_free(location->path);
  *location = (FanqiLocation){ g_strdup(path), index };
  return TRUE;
}

static gboolean
write_new(const char *folder, FanqiGame *game, FanqiLocation *location, GError **error)
{
  g_autofree char *stem = make_stem(game);
  g_autofree char *path = fanqi_disk_find_free_path(folder, stem, FANQI_RECORD_SUFFIX);
  g_autofree char *text = fanqi_record_to_string(game);

  return write_at(path, 0, text, location, error);
}

static gboolean
replace(const FanqiStoredGame *stored, FanqiGame *game, FanqiLocation *location, GError **error)
{
  g_autofree char *text = fanqi_game_file_edit(stored->file, stored->location.index, game, error);

  return write_at(stored->location.path, stored->location.index, text, location, error);
}

/* Adds to @version, which @game leads to, the turns and comments that it lacks. An unfinished one
 * also takes the marks, or resuming it would wipe them. */
static gboolean
top_up(const FanqiStoredGame *version, FanqiGame *game, FanqiLocation *location, GError **error)
{
  g_autofree char *before = fanqi_record_to_string(version->game);
  g_autofree char *after = NULL;

  fanqi_game_merge(version->game, game);
  /* A friend's signature can arrive after the game was stored. */
  if (fanqi_game_get_proof(game) && fanqi_game_leads_to(version->game, game))
    fanqi_game_set_proof(version->game, fanqi_game_get_proof(game));
  if (!fanqi_game_is_over(version->game))
    fanqi_game_add_assists(version->game, fanqi_game_get_assists(game));
  after = fanqi_record_to_string(version->game);
  return g_str_equal(before, after) || replace(version, version->game, location, error);
}

static gboolean
add_whole(const FanqiSearch *search, FanqiGame *game, FanqiLocation *location, GError **error)
{
  g_autoptr(GPtrArray) versions = list_versions(search, game);
  g_autoptr(FanqiGame) result = NULL;
  const FanqiStoredGame *earlier = NULL;
  FanqiAssist assists = FANQI_ASSIST_NONE;

  for (guint i = 0; i < versions->len; i++) {
    const FanqiStoredGame *version = versions->pdata[i];

    if (fanqi_game_is_study(version->game) != fanqi_game_is_study(game))
      continue;
    if (fanqi_game_leads_to(game, version->game))
      return top_up(version, game, location, error);
    assists |= fanqi_game_get_assists(version->game);
    if (fanqi_game_leads_to(version->game, game))
      earlier = version;
    else /* Going on another way from a saved copy is an undo by other means. */
      assists |= FANQI_ASSIST_UNDO;
  }

  /* The stored comments come first, since they may have been edited after the game was resumed. */
  result = fanqi_game_copy_main_line(game);
  if (earlier)
    fanqi_game_merge(result, earlier->game);
  fanqi_game_merge(result, game);
  fanqi_game_add_assists(result, assists);
  return earlier ? replace(earlier, result, location, error)
                 : write_new(search->folder, result, location, error);
}

static gboolean
is_too_large(const GError *error)
{
  return g_error_matches(error, FANQI_RECORD_ERROR, FANQI_RECORD_ERROR_TOO_LARGE);
}

gboolean
fanqi_game_folder_add(const FanqiSearch *search, FanqiGame *game, FanqiLocation *location,
                      GError **error)
{
  g_autoptr(GError) failure = NULL;
  g_autoptr(FanqiGame) plain = NULL;
  g_autoptr(FanqiStoredGame) stored = NULL;

  if (add_whole(search, game, location, &failure))
    return TRUE;
  if (!is_too_large(failure)) {
    g_propagate_error(error, g_steal_pointer(&failure));
    return FALSE;
  }

  /* Its notes stay in the full file that they came from, and its turns go beside that. */
  plain = fanqi_game_copy_main_line(game);
  stored = find(search, plain, NULL);
  return (stored && fanqi_game_is_study(stored->game) == fanqi_game_is_study(game)) ||
         write_new(search->folder, plain, location, error);
}

gboolean
fanqi_game_folder_change(const FanqiSearch *search, FanqiGame *before, FanqiGame *after,
                         FanqiLocation *location, GError **error)
{
  g_autoptr(FanqiStoredGame) stored = find(search, before, location);
  g_autoptr(FanqiGame) study = NULL;

  if (stored) {
    fanqi_game_apply_changes(stored->game, before, after);
    return replace(stored, stored->game, location, error);
  }
  study = fanqi_game_copy(after);
  fanqi_game_add_assists(study, FANQI_ASSIST_STUDY);
  return write_new(search->folder, study, location, error);
}

static gboolean
delete_file(const char *path, FanqiDeleted *deleted, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);
  /* A mapping outlives its file, and costs nothing however large a damaged one is. */
  g_autoptr(GMappedFile) contents = g_mapped_file_new(path, FALSE, error);

  if (!contents || !g_file_delete(file, NULL, error))
    return FALSE;
  deleted->file = g_mapped_file_get_bytes(contents);
  return TRUE;
}

gboolean
fanqi_game_folder_delete(FanqiSummary *summary, guint *index, FanqiDeleted *deleted, GError **error)
{
  const char *path = fanqi_summary_get_path(summary);
  g_autoptr(FanqiStoredGame) stored = NULL;
  g_autofree char *text = NULL;

  if (fanqi_summary_is_damaged(summary))
    return delete_file(path, deleted, error);
  stored = fanqi_game_folder_read(summary, *index, error);
  if (!stored)
    return FALSE;
  *index = stored->location.index;
  if (stored->file->games->len == 1 && !stored->file->damage)
    return delete_file(path, deleted, error);

  text = fanqi_game_file_edit(stored->file, *index, NULL, error);
  if (!text || !fanqi_disk_write(path, text, TRUE, error))
    return FALSE;
  deleted->game = g_object_ref(stored->game);
  return TRUE;
}

gboolean
fanqi_game_folder_put_back(FanqiSummary *summary, const FanqiDeleted *deleted,
                           FanqiLocation *location, GError **error)
{
  const char *old_path = fanqi_summary_get_path(summary);
  const char *name = fanqi_summary_get_file_name(summary);
  g_autofree char *folder = g_path_get_dirname(old_path);
  g_autofree char *stem = g_strndup(name, strlen(name) - strlen(FANQI_RECORD_SUFFIX));
  g_autoptr(FanqiGameFile) file = deleted->game ? load(old_path, NULL) : NULL;
  g_autofree char *text = file && fanqi_game_file_is_editable(file)
                              ? fanqi_game_file_edit(file, file->games->len, deleted->game, NULL)
                              : NULL;

  if (text)
    return write_at(old_path, file->games->len, text, location, error);
  if (deleted->game)
    return write_new(folder, deleted->game, location, error);
  location->path = fanqi_disk_find_free_path(folder, stem, FANQI_RECORD_SUFFIX);
  return fanqi_disk_write_bytes(location->path, deleted->file, TRUE, error);
}
