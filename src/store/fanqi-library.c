/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-library.h"

#include "fanqi-disk.h"
#include "fanqi-library-scan.h"
#include "fanqi-record.h"
#include "fanqi-summary-private.h"

#include <string.h>

/* What a deleted game's file held, as data on its summary. */
#define CONTENTS_KEY "fanqi-deleted-contents"

struct _FanqiLibrary {
  GObject parent_instance;

  char *folder;
  char *index;
  GPtrArray *summaries;
  gboolean loaded;
  guint revision; /* Counts writes, so that a scan which one overtook can be run again. */
};

static GType
get_item_type(GListModel *model)
{
  return FANQI_TYPE_SUMMARY;
}

static guint
get_n_items(GListModel *model)
{
  return FANQI_LIBRARY(model)->summaries->len;
}

static gpointer
get_item(GListModel *model, guint position)
{
  GPtrArray *summaries = FANQI_LIBRARY(model)->summaries;

  return position < summaries->len ? g_object_ref(summaries->pdata[position]) : NULL;
}

static void
list_model_init(GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(FanqiLibrary, fanqi_library, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void
fanqi_library_finalize(GObject *object)
{
  FanqiLibrary *self = FANQI_LIBRARY(object);

  g_free(self->folder);
  g_free(self->index);
  g_ptr_array_unref(self->summaries);

  G_OBJECT_CLASS(fanqi_library_parent_class)->finalize(object);
}

static void
fanqi_library_class_init(FanqiLibraryClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_library_finalize;
}

static void
fanqi_library_init(FanqiLibrary *self)
{
  self->folder = g_build_filename(g_get_user_data_dir(), "fanqi", "games", NULL);
  self->index = g_build_filename(g_get_user_cache_dir(), "fanqi", "games.index", NULL);
  self->summaries = g_ptr_array_new_with_free_func(g_object_unref);
}

FanqiLibrary *
fanqi_library_new(void)
{
  return g_object_new(FANQI_TYPE_LIBRARY, NULL);
}

static void
scan_in_thread(GTask *scan, gpointer source, gpointer data, GCancellable *cancellable)
{
  FanqiLibrary *self = source;
  GError *error = NULL;
  GPtrArray *summaries = fanqi_library_scan(self->folder, self->index, cancellable, &error);

  if (summaries)
    g_task_return_pointer(scan, summaries, (GDestroyNotify)g_ptr_array_unref);
  else
    g_task_return_error(scan, error);
}

static gboolean
lists_the_same(GPtrArray *summaries, GPtrArray *others)
{
  if (summaries->len != others->len)
    return FALSE;
  for (guint i = 0; i < summaries->len; i++)
    if (!fanqi_summary_equal(summaries->pdata[i], others->pdata[i]))
      return FALSE;
  return TRUE;
}

static void start_scan(FanqiLibrary *self, GTask *load);

static void
on_scanned(GObject *source, GAsyncResult *result, gpointer user_data)
{
  FanqiLibrary *self = FANQI_LIBRARY(source);
  g_autoptr(GTask) load = user_data;
  GError *error = NULL;
  g_autoptr(GPtrArray) found = g_task_propagate_pointer(G_TASK(result), &error);
  g_autoptr(GPtrArray) previous = NULL;

  if (!found) {
    g_task_return_error(load, error);
    return;
  }
  if (*(guint *)g_task_get_task_data(G_TASK(result)) != self->revision) {
    start_scan(self, load);
    return;
  }

  /* A needless change would make a list on the screen lose its place and its focus. */
  if (!self->loaded || !lists_the_same(self->summaries, found)) {
    previous = self->summaries;
    self->summaries = g_steal_pointer(&found);
    self->loaded = TRUE;
    g_list_model_items_changed(G_LIST_MODEL(self), 0, previous->len, self->summaries->len);
  }
  g_task_return_boolean(load, TRUE);
}

static void
start_scan(FanqiLibrary *self, GTask *load)
{
  g_autoptr(GTask) scan =
      g_task_new(self, g_task_get_cancellable(load), on_scanned, g_object_ref(load));

  g_task_set_task_data(scan, g_memdup2(&self->revision, sizeof self->revision), g_free);
  g_task_run_in_thread(scan, scan_in_thread);
}

void
fanqi_library_load_async(FanqiLibrary *self, GCancellable *cancellable,
                         GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr(GTask) load = g_task_new(self, cancellable, callback, user_data);

  start_scan(self, load);
}

gboolean
fanqi_library_load_finish(FanqiLibrary *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean(G_TASK(result), error);
}

gboolean
fanqi_library_is_loaded(FanqiLibrary *self)
{
  return self->loaded;
}

static void
list_insert(FanqiLibrary *self, FanqiSummary *summary)
{
  guint position = 0;

  self->revision++;
  if (!self->loaded)
    return;
  while (position < self->summaries->len &&
         fanqi_summary_compare(self->summaries->pdata[position], summary) < 0)
    position++;
  g_ptr_array_insert(self->summaries, (int)position, g_object_ref(summary));
  g_list_model_items_changed(G_LIST_MODEL(self), position, 0, 1);
}

static gboolean
has_path(gconstpointer summary, gconstpointer path)
{
  return g_str_equal(fanqi_summary_get_path((FanqiSummary *)summary), path);
}

static void
list_remove(FanqiLibrary *self, const char *path)
{
  guint position;

  self->revision++;
  if (g_ptr_array_find_with_equal_func(self->summaries, path, has_path, &position)) {
    g_ptr_array_remove_index(self->summaries, position);
    g_list_model_items_changed(G_LIST_MODEL(self), position, 1, 0);
  }
}

static gboolean
remove_file(FanqiLibrary *self, const char *path, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(path);

  if (!g_file_delete(file, NULL, error))
    return FALSE;
  list_remove(self, path);
  return TRUE;
}

static char *
make_stem(FanqiGame *game)
{
  return g_strdup_printf("%016" G_GINT64_MODIFIER "x", fanqi_game_get_id(game));
}

/* A NULL @path is a new file. */
static gboolean
write_game(FanqiLibrary *self, FanqiGame *game, const char *path, GError **error)
{
  g_autofree char *stem = make_stem(game);
  g_autofree char *target =
      path ? g_strdup(path) : fanqi_disk_find_free_path(self->folder, stem, FANQI_RECORD_SUFFIX);
  g_autofree char *text = fanqi_record_to_string(game);
  g_autoptr(FanqiSummary) summary = fanqi_summary_new_for_file(target, game);

  if (!fanqi_disk_write(target, text, TRUE, error))
    return FALSE;
  list_remove(self, target);
  list_insert(self, summary);
  return TRUE;
}

static gboolean
is_study(FanqiGame *game)
{
  return (fanqi_game_get_assists(game) & FANQI_ASSIST_STUDY) != 0;
}

/* From the path to the game, for each stored version of @game, or else each study of it. */
static GHashTable *
load_versions(FanqiLibrary *self, FanqiGame *game, gboolean studies)
{
  GHashTable *versions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
  g_autoptr(GDir) dir = g_dir_open(self->folder, 0, NULL);
  g_autofree char *stem = make_stem(game);
  const char *name;

  while (dir && (name = g_dir_read_name(dir))) {
    g_autoptr(GFile) file = NULL;
    g_autoptr(FanqiGame) version = NULL;

    if (!g_str_has_prefix(name, stem) || !g_str_has_suffix(name, FANQI_RECORD_SUFFIX))
      continue;
    file = g_file_new_build_filename(self->folder, name, NULL);
    version = fanqi_record_load(file, NULL, NULL);
    if (version && is_study(version) == studies &&
        fanqi_state_equal(fanqi_game_get_state_at(version, 0), fanqi_game_get_state_at(game, 0)))
      g_hash_table_insert(versions, g_strconcat(self->folder, "/", name, NULL),
                          g_steal_pointer(&version));
  }
  return versions;
}

/* Adds to @version, which @game leads to, the turns and comments that it lacks. An unfinished one
 * also takes the marks, or resuming it would wipe them. */
static gboolean
top_up(FanqiLibrary *self, FanqiGame *version, const char *path, FanqiGame *game, GError **error)
{
  g_autofree char *before = fanqi_record_to_string(version);
  g_autofree char *after = NULL;

  fanqi_game_merge(version, game);
  if (!fanqi_game_is_over(version))
    fanqi_game_add_assists(version, fanqi_game_get_assists(game));
  after = fanqi_record_to_string(version);
  return g_str_equal(before, after) || write_game(self, version, path, error);
}

gboolean
fanqi_library_add(FanqiLibrary *self, FanqiGame *game, GError **error)
{
  g_autoptr(GHashTable) versions = load_versions(self, game, is_study(game));
  g_autoptr(FanqiGame) copy = fanqi_game_copy(game);
  const char *replaced = NULL;
  gpointer path, version;
  GHashTableIter iter;

  g_hash_table_iter_init(&iter, versions);
  while (g_hash_table_iter_next(&iter, &path, &version)) {
    if (fanqi_game_leads_to(game, version))
      return top_up(self, version, path, game, error);
    fanqi_game_add_assists(copy, fanqi_game_get_assists(version));
    if (fanqi_game_leads_to(version, game)) {
      fanqi_game_merge(copy, version);
      replaced = path;
    } else {
      /* Going on another way from a saved copy is an undo by other means. */
      fanqi_game_add_assists(copy, FANQI_ASSIST_UNDO);
    }
  }
  return write_game(self, copy, replaced, error);
}

gboolean
fanqi_library_annotate(FanqiLibrary *self, FanqiGame *game, GError **error)
{
  g_autoptr(GHashTable) versions = load_versions(self, game, is_study(game));
  g_autoptr(GHashTable) studies = NULL;
  g_autoptr(FanqiGame) copy = fanqi_game_copy(game);
  gpointer path, version;
  GHashTableIter iter;

  g_hash_table_iter_init(&iter, versions);
  while (g_hash_table_iter_next(&iter, &path, &version)) {
    if (fanqi_game_leads_to(game, version) && fanqi_game_leads_to(version, game)) {
      fanqi_game_add_assists(copy, fanqi_game_get_assists(version));
      return write_game(self, copy, path, error);
    }
  }

  fanqi_game_add_assists(copy, FANQI_ASSIST_STUDY);
  studies = load_versions(self, game, TRUE);
  g_hash_table_iter_init(&iter, studies);
  return write_game(self, copy, g_hash_table_iter_next(&iter, &path, NULL) ? path : NULL, error);
}

void
fanqi_library_recall_notes(FanqiLibrary *self, FanqiGame *game)
{
  for (int studies = FALSE; studies <= TRUE; studies++) {
    g_autoptr(GHashTable) versions = load_versions(self, game, studies);
    GHashTableIter iter;
    gpointer version;

    g_hash_table_iter_init(&iter, versions);
    while (g_hash_table_iter_next(&iter, NULL, &version))
      fanqi_game_merge(game, version);
  }
}

gboolean
fanqi_library_delete(FanqiLibrary *self, FanqiSummary *summary, GError **error)
{
  g_autoptr(FanqiSummary) kept = g_object_ref(summary);

  /* A mapping outlives its file, and costs nothing however large a damaged one is. */
  g_autoptr(GMappedFile) contents = g_mapped_file_new(fanqi_summary_get_path(kept), FALSE, error);

  if (!contents || !remove_file(self, fanqi_summary_get_path(kept), error))
    return FALSE;
  g_object_set_data_full(G_OBJECT(kept), CONTENTS_KEY, g_mapped_file_get_bytes(contents),
                         (GDestroyNotify)g_bytes_unref);
  return TRUE;
}

gboolean
fanqi_library_put_back(FanqiLibrary *self, FanqiSummary *summary, GError **error)
{
  const char *name = fanqi_summary_get_file_name(summary);
  g_autofree char *stem = g_strndup(name, strlen(name) - strlen(FANQI_RECORD_SUFFIX));
  g_autofree char *path = fanqi_disk_find_free_path(self->folder, stem, FANQI_RECORD_SUFFIX);
  g_autoptr(FanqiSummary) restored = fanqi_summary_new_moved(summary, path);
  GBytes *contents = g_object_get_data(G_OBJECT(summary), CONTENTS_KEY);

  g_return_val_if_fail(contents != NULL, FALSE);

  if (!fanqi_disk_write_bytes(path, contents, TRUE, error))
    return FALSE;
  g_object_set_data(G_OBJECT(summary), CONTENTS_KEY, NULL);
  list_insert(self, restored);
  return TRUE;
}
