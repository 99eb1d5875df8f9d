/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-list.h"

#include "fanqi-archive-widgets.h"
#include "fanqi-game-row.h"
#include "fanqi-trash.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

struct _FanqiGameList {
  AdwBin parent_instance;

  FanqiLibrary *library;
  GtkWidget *view;
};

G_DEFINE_FINAL_TYPE(FanqiGameList, fanqi_game_list, ADW_TYPE_BIN)

static void
on_open(FanqiGameList *self, FanqiSummary *summary)
{
  g_signal_emit_by_name(self, "open", summary);
}

/* The row after @row or, failing that, the one before; NULL if it is alone. */
static GtkWidget *
find_neighbor(GtkWidget *row)
{
  GtkWidget *item = gtk_widget_get_parent(row);
  GtkWidget *next = gtk_widget_get_next_sibling(item);
  GtkWidget *neighbor = next ? next : gtk_widget_get_prev_sibling(item);

  return neighbor ? gtk_widget_get_first_child(neighbor) : NULL;
}

static void
on_delete(FanqiGameList *self, FanqiSummary *summary, GtkWidget *row)
{
  GtkWidget *neighbor = find_neighbor(row);

  if (neighbor && fanqi_widget_holds_focus(row))
    gtk_widget_grab_focus(neighbor);
  fanqi_trash_delete(GTK_WIDGET(self), self->library, summary);
}

static void
on_setup(FanqiGameList *self, GtkListItem *item)
{
  GtkWidget *row = fanqi_game_row_new();

  g_signal_connect_swapped(row, "open", G_CALLBACK(on_open), self);
  g_signal_connect_swapped(row, "delete", G_CALLBACK(on_delete), self);
  gtk_list_item_set_activatable(item, FALSE);
  gtk_list_item_set_child(item, row);
}

static void
on_bind(FanqiGameList *self, GtkListItem *item)
{
  fanqi_game_row_set_summary(FANQI_GAME_ROW(gtk_list_item_get_child(item)),
                             gtk_list_item_get_item(item));
}

/* Tab goes through one row's buttons and then leaves; the arrows go from row to row. */
static gboolean
fanqi_game_list_focus(GtkWidget *widget, GtkDirectionType direction)
{
  FanqiGameList *self = FANQI_GAME_LIST(widget);
  GtkWidget *item = gtk_widget_get_focus_child(self->view);

  if (item && (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD))
    return gtk_widget_child_focus(gtk_widget_get_first_child(item), direction);
  return GTK_WIDGET_CLASS(fanqi_game_list_parent_class)->focus(widget, direction);
}

static void
fanqi_game_list_dispose(GObject *object)
{
  g_clear_object(&FANQI_GAME_LIST(object)->library);

  G_OBJECT_CLASS(fanqi_game_list_parent_class)->dispose(object);
}

static void
fanqi_game_list_class_init(FanqiGameListClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_game_list_dispose;
  GTK_WIDGET_CLASS(klass)->focus = fanqi_game_list_focus;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "games");

  g_signal_new("open", FANQI_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               FANQI_TYPE_SUMMARY);
}

static void
fanqi_game_list_init(FanqiGameList *self)
{
}

GtkWidget *
fanqi_game_list_new(FanqiLibrary *library)
{
  FanqiGameList *self = g_object_new(FANQI_TYPE_GAME_LIST, NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
  GtkNoSelection *games = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(library)));

  self->library = g_object_ref(library);
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);
  self->view = gtk_list_view_new(GTK_SELECTION_MODEL(games), factory);
  fanqi_widget_set_label(self->view, _("Games"));

  adw_bin_set_child(ADW_BIN(self), fanqi_scroller_new(g_object_new(ADW_TYPE_CLAMP_SCROLLABLE,
                                                                   "child", self->view, NULL)));
  return GTK_WIDGET(self);
}
