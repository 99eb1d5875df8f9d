/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-game-list.h"

#include "fanqi-game-row.h"
#include "fanqi-trash.h"

struct _FanqiGameList {
  AdwBin parent_instance;

  FanqiLibrary *library;
  GtkWidget *view;
  GtkNoSelection *selection;
  GtkWidget *opener; /* Weak: the row that was opened last. */
};

G_DEFINE_FINAL_TYPE(FanqiGameList, fanqi_game_list, ADW_TYPE_BIN)

static void
on_open(FanqiGameList *self, FanqiSummary *summary, GtkWidget *row)
{
  g_set_weak_pointer(&self->opener, row);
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

  if (neighbor && gtk_widget_get_focus_child(row))
    gtk_widget_grab_focus(neighbor);
  fanqi_trash_delete(GTK_WIDGET(self), self->library, summary);
}

static void
on_setup(FanqiGameList *self, GtkListItem *item)
{
  GtkWidget *row = GTK_WIDGET(fanqi_game_row_new(self->library != NULL));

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

static gboolean
fanqi_game_list_grab_focus(GtkWidget *widget)
{
  FanqiGameList *self = FANQI_GAME_LIST(widget);

  return (self->opener && gtk_widget_grab_focus(self->opener)) ||
         gtk_widget_child_focus(self->view, GTK_DIR_TAB_FORWARD);
}

static void
fanqi_game_list_dispose(GObject *object)
{
  g_clear_object(&FANQI_GAME_LIST(object)->library);
  g_clear_weak_pointer(&FANQI_GAME_LIST(object)->opener);

  G_OBJECT_CLASS(fanqi_game_list_parent_class)->dispose(object);
}

static void
fanqi_game_list_class_init(FanqiGameListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_game_list_dispose;
  widget_class->focus = fanqi_game_list_focus;
  widget_class->grab_focus = fanqi_game_list_grab_focus;
  gtk_widget_class_set_css_name(widget_class, "games");

  g_signal_new("open", FANQI_TYPE_GAME_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               FANQI_TYPE_SUMMARY);

  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-game-list.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiGameList, view);
  gtk_widget_class_bind_template_child(widget_class, FanqiGameList, selection);
  gtk_widget_class_bind_template_callback(widget_class, on_setup);
  gtk_widget_class_bind_template_callback(widget_class, on_bind);
}

static void
fanqi_game_list_init(FanqiGameList *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

void
fanqi_game_list_set_games(FanqiGameList *self, GListModel *summaries, FanqiLibrary *library)
{
  g_set_object(&self->library, library);
  gtk_no_selection_set_model(self->selection, summaries);
}
