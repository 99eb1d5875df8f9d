/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-opponent-list.h"

#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define ID_KEY "opponent-id"

struct _FanqiOpponentList {
  GtkBox parent_instance;

  FanqiCatalog *catalog;
  GtkWidget *buttons;
  char *current;
};

G_DEFINE_FINAL_TYPE(FanqiOpponentList, fanqi_opponent_list, GTK_TYPE_BOX)

static guint chosen_signal;

static GtkWidget *
create_text(const char *text, const char *css_class)
{
  GtkWidget *label = fanqi_prose_new(text, css_class);

  g_object_set(label, "max-width-chars", 28, "visible", *text != '\0', NULL);
  return label;
}

static void
mark_current(FanqiOpponentList *self)
{
  for (GtkWidget *button = gtk_widget_get_first_child(self->buttons); button;
       button = gtk_widget_get_next_sibling(button))
    gtk_toggle_button_set_active(
        GTK_TOGGLE_BUTTON(button),
        g_strcmp0(g_object_get_data(G_OBJECT(button), ID_KEY), self->current) == 0);
}

static void
on_clicked(FanqiOpponentList *self, GObject *button)
{
  g_autofree char *id = g_strdup(g_object_get_data(button, ID_KEY));

  fanqi_opponent_list_set_current(self, id);
  g_signal_emit(self, chosen_signal, 0, id);
}

static GtkWidget *
create_button(FanqiOpponentList *self, FanqiOpponent *opponent)
{
  const char *name = fanqi_opponent_get_name(opponent);
  const char *problem = fanqi_opponent_get_problem(opponent);
  const char *detail = problem ? problem : fanqi_opponent_get_description(opponent);
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *texts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", row, "has-frame", FALSE,
                                   "sensitive", problem == NULL, NULL);

  gtk_box_append(GTK_BOX(texts), create_text(name, "heading"));
  gtk_box_append(GTK_BOX(texts), create_text(detail, "caption"));
  gtk_box_append(GTK_BOX(row), texts);
  gtk_box_append(GTK_BOX(row),
                 g_object_new(GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                              "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, detail, -1);

  g_object_set_data_full(G_OBJECT(button), ID_KEY, g_strdup(fanqi_opponent_get_id(opponent)),
                         g_free);
  g_signal_connect_object(button, "clicked", G_CALLBACK(on_clicked), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return button;
}

static void
fill(FanqiOpponentList *self)
{
  GListModel *opponents = G_LIST_MODEL(self->catalog);

  while (gtk_widget_get_first_child(self->buttons))
    gtk_box_remove(GTK_BOX(self->buttons), gtk_widget_get_first_child(self->buttons));

  for (guint i = 0; i < g_list_model_get_n_items(opponents); i++) {
    g_autoptr(FanqiOpponent) opponent = g_list_model_get_item(opponents, i);

    gtk_box_append(GTK_BOX(self->buttons), create_button(self, opponent));
  }
  mark_current(self);
}

static void
fanqi_opponent_list_finalize(GObject *object)
{
  FanqiOpponentList *self = FANQI_OPPONENT_LIST(object);

  g_clear_object(&self->catalog);
  g_free(self->current);

  G_OBJECT_CLASS(fanqi_opponent_list_parent_class)->finalize(object);
}

static void
fanqi_opponent_list_class_init(FanqiOpponentListClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = fanqi_opponent_list_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "opponents");

  chosen_signal = g_signal_new("chosen", FANQI_TYPE_OPPONENT_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
fanqi_opponent_list_init(FanqiOpponentList *self)
{
  const char *fairness =
      _("No opponent can peek. Each is told only what you can see, never what lies face down.");

  self->buttons = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append(GTK_BOX(self), self->buttons);
  gtk_box_append(GTK_BOX(self), create_text(fairness, "caption"));
}

FanqiOpponentList *
fanqi_opponent_list_new(FanqiCatalog *catalog)
{
  FanqiOpponentList *self = g_object_new(FANQI_TYPE_OPPONENT_LIST, NULL);

  self->catalog = g_object_ref(catalog);
  g_signal_connect_object(catalog, "items-changed", G_CALLBACK(fill), self, G_CONNECT_SWAPPED);
  fill(self);
  return self;
}

void
fanqi_opponent_list_set_current(FanqiOpponentList *self, const char *id)
{
  g_free(self->current);
  self->current = g_strdup(id);
  mark_current(self);
}
