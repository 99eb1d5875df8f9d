/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The object, and its list of summaries. */

#include "fanqi-library-private.h"
#include "fanqi-library-scan.h"
#include "fanqi-summary-private.h"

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
fanqi_library_dispose(GObject *object)
{
  FanqiLibrary *self = FANQI_LIBRARY(object);

  fanqi_library_flush(self);
  g_clear_handle_id(&self->timer, g_source_remove);
  fanqi_library_forget_open_games(self);

  G_OBJECT_CLASS(fanqi_library_parent_class)->dispose(object);
}

static void
fanqi_library_finalize(GObject *object)
{
  FanqiLibrary *self = FANQI_LIBRARY(object);

  fanqi_worker_free(self->worker);
  g_ptr_array_unref(self->open_games);
  g_ptr_array_unref(self->unfiled);
  g_free(self->folder);
  g_free(self->index);
  g_ptr_array_unref(self->summaries);

  G_OBJECT_CLASS(fanqi_library_parent_class)->finalize(object);
}

static void
fanqi_library_class_init(FanqiLibraryClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_library_dispose;
  G_OBJECT_CLASS(klass)->finalize = fanqi_library_finalize;

  g_signal_new("saved", FANQI_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
               FANQI_TYPE_GAME, G_TYPE_ERROR);
}

static void
fanqi_library_init(FanqiLibrary *self)
{
  self->folder = g_build_filename(g_get_user_data_dir(), "fanqi", "games", NULL);
  self->index = g_build_filename(g_get_user_cache_dir(), "fanqi", "games.index", NULL);
  self->summaries = g_ptr_array_new_with_free_func(g_object_unref);
  self->worker = fanqi_worker_new();
  self->open_games = g_ptr_array_new();
  self->unfiled = g_ptr_array_new_with_free_func(g_object_unref);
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
    if (!fanqi_summary_equal(summaries->pdata[i], others->pdata[i]) ||
        fanqi_summary_compare(summaries->pdata[i], others->pdata[i]) != 0)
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

  while (position < self->summaries->len &&
         fanqi_summary_compare(self->summaries->pdata[position], summary) < 0)
    position++;
  g_ptr_array_insert(self->summaries, (int)position, g_object_ref(summary));
  g_list_model_items_changed(G_LIST_MODEL(self), position, 0, 1);
}

void
fanqi_library_unlist(FanqiLibrary *self, FanqiSummary *summary)
{
  guint position;

  if (g_ptr_array_find(self->summaries, summary, &position)) {
    g_ptr_array_remove_index(self->summaries, position);
    g_list_model_items_changed(G_LIST_MODEL(self), position, 1, 0);
  }
}

static gboolean
is_equal(gconstpointer summary, gconstpointer other)
{
  return fanqi_summary_equal((FanqiSummary *)summary, (FanqiSummary *)other);
}

/* A row whose game is as it was stays, and so keeps its place and its focus. */
void
fanqi_library_relist(FanqiLibrary *self, const char *path, GPtrArray *summaries)
{
  guint position = 0, twin;

  self->revision++;
  while (position < self->summaries->len) {
    FanqiSummary *listed = self->summaries->pdata[position];

    if (!g_str_equal(fanqi_summary_get_path(listed), path)) {
      position++;
    } else if (g_ptr_array_find_with_equal_func(summaries, listed, is_equal, &twin)) {
      fanqi_summary_set_index(listed, fanqi_summary_get_index(summaries->pdata[twin]));
      g_ptr_array_remove_index(summaries, twin);
      position++;
    } else {
      fanqi_library_unlist(self, listed);
    }
  }
  for (guint i = 0; self->loaded && i < summaries->len; i++)
    list_insert(self, summaries->pdata[i]);
}

GStrv
fanqi_summaries_list_paths(GPtrArray *summaries, FanqiGame *game, const char *first)
{
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();

  if (first)
    g_strv_builder_add(paths, first);
  for (guint i = 0; summaries && i < summaries->len; i++) {
    if (fanqi_summary_get_id(summaries->pdata[i]) == fanqi_game_get_id(game))
      g_strv_builder_add(paths, fanqi_summary_get_path(summaries->pdata[i]));
  }
  return g_strv_builder_end(paths);
}
