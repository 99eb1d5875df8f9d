/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-move-list.h"

#include "fanqi-archive-widgets.h"
#include "fanqi-move-row.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define STEPS_IN_A_PAGE 10

struct _FanqiMoveList {
  AdwBin parent_instance;

  FanqiReplay *replay;
  GSettings *settings;
  GtkSingleSelection *selection;
  GtkWidget *view;
  guint scroll_tick;
};

G_DEFINE_FINAL_TYPE(FanqiMoveList, fanqi_move_list, ADW_TYPE_BIN)

static void
on_setup(FanqiMoveList *self, GtkListItem *item)
{
  gtk_list_item_set_child(item, fanqi_move_row_new(self->replay, self->settings));
}

static void
on_bind(FanqiMoveList *self, GtkListItem *item)
{
  fanqi_move_row_set_step(FANQI_MOVE_ROW(gtk_list_item_get_child(item)),
                          (int)gtk_list_item_get_position(item));
}

/* A list can only scroll to a row once it has a size. */
static gboolean
scroll_when_sized(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  FanqiMoveList *self = FANQI_MOVE_LIST(widget);

  if (gtk_widget_get_mapped(widget) && gtk_widget_get_height(self->view) == 0)
    return G_SOURCE_CONTINUE;

  gtk_widget_activate_action(self->view, "list.scroll-to-item", "u",
                             gtk_single_selection_get_selected(self->selection));
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
reveal_selection(FanqiMoveList *self)
{
  if (self->scroll_tick == 0 && gtk_widget_get_mapped(GTK_WIDGET(self)))
    self->scroll_tick =
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_when_sized, NULL, NULL);
}

static void
on_moved(FanqiMoveList *self)
{
  gtk_single_selection_set_selected(self->selection, fanqi_replay_get_step(self->replay));
  reveal_selection(self);
}

static void
on_selected(FanqiMoveList *self)
{
  int step = (int)gtk_single_selection_get_selected(self->selection);

  if (step != fanqi_replay_get_step(self->replay)) {
    gtk_widget_grab_focus(GTK_WIDGET(self));
    fanqi_replay_go_to(self->replay, step);
  }
}

static gboolean
step_by(GtkWidget *widget, GVariant *steps, gpointer data)
{
  FanqiReplay *replay = FANQI_MOVE_LIST(widget)->replay;

  fanqi_replay_go_to(replay, fanqi_replay_get_step(replay) + g_variant_get_int32(steps));
  return TRUE;
}

static void
fanqi_move_list_dispose(GObject *object)
{
  FanqiMoveList *self = FANQI_MOVE_LIST(object);

  G_OBJECT_CLASS(fanqi_move_list_parent_class)->dispose(object);

  g_clear_object(&self->replay);
  g_clear_object(&self->settings);
}

static void
fanqi_move_list_class_init(FanqiMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_move_list_dispose;

  gtk_widget_class_add_binding(widget_class, GDK_KEY_Up, 0, step_by, "i", -1);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Down, 0, step_by, "i", 1);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Page_Up, 0, step_by, "i", -STEPS_IN_A_PAGE);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Page_Down, 0, step_by, "i", STEPS_IN_A_PAGE);
  gtk_widget_class_set_css_name(widget_class, "moves");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
fanqi_move_list_init(FanqiMoveList *self)
{
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class(GTK_WIDGET(self), "card");
  fanqi_widget_set_label(GTK_WIDGET(self), _("Moves"));
  g_signal_connect(self, "map", G_CALLBACK(reveal_selection), NULL);
}

/* A row needs only its position, so the items are blanks. */
static GListModel *
create_steps(FanqiReplay *replay)
{
  GtkStringList *steps = gtk_string_list_new(NULL);

  for (int step = 0; step <= fanqi_replay_get_last_step(replay); step++)
    gtk_string_list_append(steps, "");
  return G_LIST_MODEL(steps);
}

GtkWidget *
fanqi_move_list_new(FanqiReplay *replay, GSettings *settings)
{
  FanqiMoveList *self = g_object_new(FANQI_TYPE_MOVE_LIST, NULL);
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new();

  self->replay = g_object_ref(replay);
  self->settings = g_object_ref(settings);
  self->selection = gtk_single_selection_new(create_steps(replay));
  on_moved(self);

  g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);
  self->view = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
  /* The list is one stop for the Tab key: the selection moves, and the focus stays on the bin. */
  gtk_widget_set_can_focus(self->view, FALSE);
  fanqi_widget_set_label(self->view, _("Moves"));
  adw_bin_set_child(ADW_BIN(self), fanqi_scroller_new(self->view));

  g_signal_connect_object(self->selection, "notify::selected", G_CALLBACK(on_selected), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(replay, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}
