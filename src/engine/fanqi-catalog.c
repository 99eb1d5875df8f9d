/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-catalog.h"

#include "fanqi-opponent-private.h"
#include "fanqi-plugins.h"

/* A plugin is several files, so let the rest arrive before looking. */
#define SETTLE_MILLISECONDS 200

struct _FanqiCatalog {
  GObject parent_instance;

  GPtrArray *opponents;
  GPtrArray *monitors;
  guint settle_timer;
};

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(FanqiCatalog, fanqi_catalog, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type(GListModel *model)
{
  return FANQI_TYPE_OPPONENT;
}

static guint
get_n_items(GListModel *model)
{
  return FANQI_CATALOG(model)->opponents->len;
}

static gpointer
get_item(GListModel *model, guint position)
{
  GPtrArray *opponents = FANQI_CATALOG(model)->opponents;

  return position < opponents->len ? g_object_ref(opponents->pdata[position]) : NULL;
}

static void
list_model_init(GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
on_settled(gpointer user_data)
{
  FanqiCatalog *self = user_data;

  self->settle_timer = 0;
  fanqi_catalog_refresh(self);
}

static void
on_changed(GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event,
           FanqiCatalog *self)
{
  GFile *awaited = g_object_get_data(G_OBJECT(monitor), "awaited");

  if (awaited && !g_file_equal(awaited, file) && !g_file_has_prefix(awaited, file))
    return;
  if (!self->settle_timer)
    self->settle_timer = g_timeout_add_once(SETTLE_MILLISECONDS, on_settled, self);
}

/* GIO polls for a folder that is missing, so the nearest one that exists is watched instead. */
static void
watch(FanqiCatalog *self, const char *path)
{
  g_autoptr(GFile) wanted = g_file_new_for_path(path);
  g_autoptr(GFile) folder = g_object_ref(wanted);
  GFileMonitor *monitor;

  while (!g_file_test(g_file_peek_path(folder), G_FILE_TEST_IS_DIR)) {
    g_autoptr(GFile) parent = g_file_get_parent(folder);

    g_set_object(&folder, parent);
  }
  monitor = g_file_monitor_directory(folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (!monitor)
    return;
  if (folder != wanted)
    g_object_set_data_full(G_OBJECT(monitor), "awaited", g_object_ref(wanted), g_object_unref);
  g_signal_connect_object(monitor, "changed", G_CALLBACK(on_changed), self, 0);
  g_ptr_array_add(self->monitors, monitor);
}

static void
watch_folders(FanqiCatalog *self)
{
  g_auto(GStrv) folders = fanqi_plugins_get_search_path();

  g_ptr_array_set_size(self->monitors, 0);
  for (char **folder = folders; *folder; folder++) {
    g_autoptr(GPtrArray) paths = NULL;

    watch(self, *folder);
    paths = fanqi_plugins_list_folder(*folder);
    for (guint i = 0; i < paths->len; i++)
      if (g_file_test(paths->pdata[i], G_FILE_TEST_IS_DIR))
        watch(self, paths->pdata[i]);
  }
}

static gboolean
contains(GPtrArray *opponents, FanqiOpponent *opponent)
{
  return g_ptr_array_find_with_equal_func(opponents, opponent, (GEqualFunc)fanqi_opponent_equal,
                                          NULL);
}

/* Changes one item at a time, so that a view keeps its selection. */
void
fanqi_catalog_refresh(FanqiCatalog *self)
{
  g_autoptr(GPtrArray) found = NULL;

  watch_folders(self);
  found = fanqi_plugins_scan();

  for (guint i = 0; i < MAX(found->len, self->opponents->len);) {
    FanqiOpponent *old = i < self->opponents->len ? self->opponents->pdata[i] : NULL;
    FanqiOpponent *new = i < found->len ? found->pdata[i] : NULL;
    gboolean adds = new && !contains(self->opponents, new);
    gboolean removes = old && (!adds || !contains(found, old));

    if (old && new &&fanqi_opponent_equal(old, new)) {
      i++;
      continue;
    }
    if (removes)
      g_ptr_array_remove_index(self->opponents, i);
    if (adds)
      g_ptr_array_insert(self->opponents, (int)i, g_object_ref(new));
    g_list_model_items_changed(G_LIST_MODEL(self), i, removes, adds);
  }
}

static void
fanqi_catalog_finalize(GObject *object)
{
  FanqiCatalog *self = FANQI_CATALOG(object);

  g_clear_handle_id(&self->settle_timer, g_source_remove);
  g_ptr_array_unref(self->monitors);
  g_ptr_array_unref(self->opponents);

  G_OBJECT_CLASS(fanqi_catalog_parent_class)->finalize(object);
}

static void
fanqi_catalog_class_init(FanqiCatalogClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_catalog_finalize;
}

static void
fanqi_catalog_init(FanqiCatalog *self)
{
  self->monitors = g_ptr_array_new_with_free_func(g_object_unref);
  watch_folders(self);
  self->opponents = fanqi_plugins_scan();
}

FanqiCatalog *
fanqi_catalog_new(void)
{
  return g_object_new(FANQI_TYPE_CATALOG, NULL);
}

FanqiOpponent *
fanqi_catalog_lookup(FanqiCatalog *self, const char *id)
{
  return id ? fanqi_plugins_lookup(self->opponents, id) : NULL;
}

FanqiOpponent *
fanqi_catalog_find_usable(FanqiCatalog *self, const char *id, const FanqiVariant *variant,
                          GError **error)
{
  return fanqi_plugins_find_usable(self->opponents, id, variant, error);
}

int
fanqi_catalog_get_rating(FanqiCatalog *self, const char *id, const FanqiVariant *variant)
{
  FanqiOpponent *opponent = fanqi_catalog_lookup(self, id);
  int rating;

  g_free(fanqi_opponent_split_id(id, &rating));
  return rating == 0 && opponent ? fanqi_opponent_get_rating(opponent, variant) : rating;
}

GFile *
fanqi_catalog_ensure_user_folder(GError **error)
{
  g_autofree char *path = fanqi_plugins_get_user_folder();
  g_autoptr(GFile) folder = g_file_new_for_path(path);

  if (!g_file_test(path, G_FILE_TEST_IS_DIR) &&
      !g_file_make_directory_with_parents(folder, NULL, error))
    return NULL;
  return g_steal_pointer(&folder);
}
