/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pauses that the player did not ask for. Only that of a menu ends by itself. */

#include "fanqi-game-page-private.h"

void
fanqi_game_page_interrupt(FanqiGamePage *self, FanqiPause reason)
{
  /* An open menu can take the focus from its own window. */
  if (reason == FANQI_PAUSE_FOCUS && self->menu_open)
    return;

  self->paused_for_menu = FALSE;
  fanqi_session_auto_pause(self->session, reason);
}

/* By now the chosen item has acted, and may have opened a dialog. */
static gboolean
resume_after_menu(gpointer data)
{
  FanqiGamePage *self = data;

  self->resume_idle = 0;
  if (self->paused_for_menu && fanqi_session_get_pause(self->session) == FANQI_PAUSE_DIALOG)
    fanqi_session_resume(self->session);
  self->paused_for_menu = FALSE;
  if (gtk_widget_get_mapped(GTK_WIDGET(self)))
    gtk_widget_grab_focus(GTK_WIDGET(self));
  return G_SOURCE_REMOVE;
}

static void
on_menu_toggled(FanqiGamePage *self, GParamSpec *pspec, GtkToggleButton *toggle)
{
  self->menu_open = gtk_toggle_button_get_active(toggle);
  g_clear_handle_id(&self->resume_idle, g_source_remove);

  if (!self->menu_open) {
    self->resume_idle = g_idle_add(resume_after_menu, self);
  } else if (fanqi_session_get_pause(self->session) == FANQI_PAUSE_NONE) {
    self->paused_for_menu = TRUE;
    fanqi_session_auto_pause(self->session, FANQI_PAUSE_DIALOG);
  }
}

void
fanqi_game_page_watch_menu(FanqiGamePage *self, GtkMenuButton *button)
{
  /* The menu button itself has no "active" before GTK 4.10. */
  g_signal_connect_object(gtk_widget_get_first_child(GTK_WIDGET(button)), "notify::active",
                          G_CALLBACK(on_menu_toggled), self, G_CONNECT_SWAPPED);
}
