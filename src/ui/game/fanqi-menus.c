/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-menus.h"

static void
on_visible_changed(GtkWidget *menu, GParamSpec *pspec, FanqiReferee *referee)
{
  if (gtk_widget_get_visible(menu))
    fanqi_referee_auto_pause(referee, FANQI_PAUSE_MENU);
  else
    fanqi_referee_resume(referee, FANQI_PAUSE_MENU);
}

void
fanqi_pause_for_menu(GtkPopover *menu, FanqiReferee *referee)
{
  g_signal_connect_object(menu, "notify::visible", G_CALLBACK(on_visible_changed), referee, 0);
}

static void
build_menu(GtkMenuButton *button, gpointer referee)
{
  g_autoptr(GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_popover(button))
    return;
  builder = gtk_builder_new_from_resource(RESOURCE_PATH "/fanqi-menus.ui");
  g_object_set(button, "menu-model",
               gtk_builder_get_object(builder, g_object_get_data(G_OBJECT(button), "menu")), NULL);
  fanqi_pause_for_menu(gtk_menu_button_get_popover(button), referee);
}

void
fanqi_menu_attach(GtkMenuButton *button, const char *id, FanqiReferee *referee)
{
  g_object_set_data_full(G_OBJECT(button), "menu", g_strdup(id), g_free);
  gtk_menu_button_set_create_popup_func(button, build_menu, g_object_ref(referee), g_object_unref);
}
