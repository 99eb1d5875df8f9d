/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-engines-page.h"

#include "fanqi-add-engine-page.h"
#include "fanqi-added-engines.h"
#include "fanqi-engine-page.h"
#include "fanqi-icon-button.h"
#include "fanqi-services.h"
#include "fanqi-widgets.h"

struct _FanqiEnginesPage {
  FanqiPage parent_instance;

  GtkWidget *add_button;
  GtkWidget *first_button;
  GtkWidget *empty;
  GtkWidget *scroller;
  GtkListBox *list;
  GListModel *engines;
};

G_DEFINE_FINAL_TYPE(FanqiEnginesPage, fanqi_engines_page, FANQI_TYPE_PAGE)

static void
add_engine(FanqiPage *page)
{
  fanqi_page_open(page, fanqi_add_engine_page_new());
}

static void
open_engine(FanqiEnginesPage *self, GtkListBoxRow *row)
{
  g_autoptr(FanqiOpponent) engine =
      g_list_model_get_item(self->engines, gtk_list_box_row_get_index(row));

  fanqi_page_open(FANQI_PAGE(self), fanqi_engine_page_new(engine));
}

static gboolean
is_added(gpointer opponent, gpointer data)
{
  return fanqi_opponent_is_added_engine(opponent);
}

static GtkWidget *
create_row(gpointer engine, gpointer data)
{
  g_autofree char *description = fanqi_describe_engine(engine);
  GtkWidget *row =
      g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set(row, "title", fanqi_opponent_get_name(engine), "subtitle", description, NULL);
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), fanqi_row_arrow_new());
  return row;
}

static void
show_list_or_welcome(FanqiEnginesPage *self)
{
  gboolean has_engines = g_list_model_get_n_items(self->engines) > 0;

  gtk_widget_set_visible(self->empty, !has_engines);
  gtk_widget_set_visible(self->scroller, has_engines);
  gtk_widget_set_visible(self->add_button, has_engines);
}

static gboolean
fanqi_engines_page_grab_focus(GtkWidget *widget)
{
  FanqiEnginesPage *self = FANQI_ENGINES_PAGE(widget);
  GtkListBoxRow *first = gtk_list_box_get_row_at_index(self->list, 0);

  return gtk_widget_grab_focus(first ? GTK_WIDGET(first) : self->first_button);
}

static void
fanqi_engines_page_dispose(GObject *object)
{
  g_clear_object(&FANQI_ENGINES_PAGE(object)->engines);

  G_OBJECT_CLASS(fanqi_engines_page_parent_class)->dispose(object);
}

static void
fanqi_engines_page_class_init(FanqiEnginesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_engines_page_dispose;
  widget_class->grab_focus = fanqi_engines_page_grab_focus;

  g_type_ensure(FANQI_TYPE_ICON_BUTTON);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-engines-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiEnginesPage, add_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiEnginesPage, first_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiEnginesPage, empty);
  gtk_widget_class_bind_template_child(widget_class, FanqiEnginesPage, scroller);
  gtk_widget_class_bind_template_child(widget_class, FanqiEnginesPage, list);
  gtk_widget_class_bind_template_callback(widget_class, add_engine);
  gtk_widget_class_bind_template_callback(widget_class, open_engine);
}

static void
fanqi_engines_page_init(FanqiEnginesPage *self)
{
  GListModel *catalog = G_LIST_MODEL(fanqi_services_get()->catalog);

  gtk_widget_init_template(GTK_WIDGET(self));
  self->engines = G_LIST_MODEL(gtk_filter_list_model_new(
      g_object_ref(catalog), GTK_FILTER(gtk_custom_filter_new(is_added, NULL, NULL))));
  gtk_list_box_bind_model(self->list, self->engines, create_row, NULL, NULL);
  g_signal_connect_object(self->engines, "items-changed", G_CALLBACK(show_list_or_welcome), self,
                          G_CONNECT_SWAPPED);
  show_list_or_welcome(self);
}

FanqiPage *
fanqi_engines_page_new(void)
{
  return g_object_new(FANQI_TYPE_ENGINES_PAGE, NULL);
}
