/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-menu-pause.h"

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
