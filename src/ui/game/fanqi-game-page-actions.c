/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-game-page-private.h"

#include "fanqi-game-files.h"
#include "fanqi-replay-page.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

static FanqiGame *
get_game(FanqiGamePage *self)
{
  return fanqi_session_get_game(self->session);
}

static gboolean
is_under_way(FanqiGamePage *self)
{
  return fanqi_game_get_n_turns(get_game(self)) > 0 && !fanqi_game_is_over(get_game(self));
}

static gboolean
is_paused(FanqiGamePage *self)
{
  return fanqi_session_get_pause(self->session) != FANQI_PAUSE_NONE;
}

static void
tell_if_shelved(FanqiGamePage *self)
{
  if (is_under_way(self) && fanqi_mode_of_game(get_game(self)) != FANQI_MODE_WATCH)
    fanqi_toast_show(GTK_WIDGET(self), _("The unfinished game is kept in Games"));
}

void
fanqi_game_page_start_game(FanqiGamePage *self, FanqiMode mode)
{
  tell_if_shelved(self);
  fanqi_setup_start_game(self->session, self->services->settings, mode);
}

static void
start_again(FanqiGamePage *self)
{
  fanqi_game_page_start_game(self, fanqi_mode_of_game(get_game(self)));
}

static void
rematch(FanqiGamePage *self)
{
  tell_if_shelved(self);
  fanqi_session_rematch(self->session);
}

static void
toggle_pause(FanqiGamePage *self)
{
  if (is_paused(self))
    fanqi_session_resume(self->session);
  else
    fanqi_session_pause(self->session, FANQI_PAUSE_ASKED);
}

static void
undo(FanqiGamePage *self)
{
  fanqi_session_undo(self->session);
}

static void
redo(FanqiGamePage *self)
{
  fanqi_session_redo(self->session);
}

static void
resign(FanqiGamePage *self)
{
  fanqi_session_resign(self->session);
}

static void
hint(FanqiGamePage *self)
{
  /* Asking again has it said again. */
  g_clear_pointer(&self->last_guidance, g_free);
  fanqi_advisor_ask_hint(self->advisor);
}

static void
finish(FanqiGamePage *self)
{
  fanqi_session_finish_now(self->session, fanqi_advisor_get_proved(self->advisor));
}

static void
dismiss(FanqiGamePage *self)
{
  self->result_dismissed = TRUE;
  fanqi_game_page_update(self);
}

static void
open_replay(FanqiGamePage *self, FanqiReplayMode mode)
{
  g_autoptr(FanqiPage) page =
      g_object_ref_sink(fanqi_replay_page_new(self->services, get_game(self), mode));

  g_signal_emit_by_name(self, "open", page);
}

static void
show_moves(FanqiGamePage *self)
{
  open_replay(self,
              fanqi_game_is_over(get_game(self)) ? FANQI_REPLAY_STORED : FANQI_REPLAY_IN_PROGRESS);
}

static void
review(FanqiGamePage *self)
{
  open_replay(self, FANQI_REPLAY_REVIEW);
}

static void
save_as(FanqiGamePage *self)
{
  fanqi_game_page_interrupt(self, FANQI_PAUSE_DIALOG);
  fanqi_game_files_save_as(GTK_WIDGET(self), get_game(self));
}

static void
copy(FanqiGamePage *self)
{
  fanqi_game_files_copy(GTK_WIDGET(self), get_game(self));
}

static const struct {
  const char *name;
  void (*activate)(FanqiGamePage *self);
  const char *keys;
} actions[] = {
  { "game.new", start_again, "<Control>n" },
  { "game.rematch", rematch, NULL },
  { "game.pause", toggle_pause, "p|<Control>p|Pause" },
  { "game.undo", undo, "<Control>z" },
  { "game.redo", redo, "<Control><Shift>z|<Control>y" },
  { "game.resign", resign, NULL },
  { "game.hint", hint, "h|<Control>h" },
  { "game.finish", finish, "<Control>f" },
  { "game.dismiss", dismiss, "Escape" },
  { "game.moves", show_moves, "<Control>l" },
  { "game.review", review, "<Control>r" },
  { "game.save-as", save_as, "<Control>s|<Control><Shift>s" },
  { "game.copy", copy, "<Control>c" },
  { "game.describe", fanqi_game_page_describe, "s|<Control>i" },
};

static void
on_action(GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    if (g_str_equal(name, actions[i].name))
      actions[i].activate(FANQI_GAME_PAGE(widget));
}

static void
on_challenge(GtkWidget *widget, const char *name, GVariant *opponent)
{
  FanqiGamePage *self = FANQI_GAME_PAGE(widget);

  g_settings_set_value(self->services->settings, "opponent", opponent);
  fanqi_game_page_start_game(self, FANQI_MODE_COMPUTER);
}

void
fanqi_game_page_install_actions(GtkWidgetClass *widget_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    gtk_widget_class_install_action(widget_class, actions[i].name, NULL, on_action);
  gtk_widget_class_install_action(widget_class, "game.challenge", "s", on_challenge);
}

void
fanqi_game_page_init_shortcuts(FanqiGamePage *self)
{
  GtkShortcutController *shortcuts = GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new());

  /* Managed shortcuts work wherever the focus is, but only while this page is showing. */
  gtk_shortcut_controller_set_scope(shortcuts, GTK_SHORTCUT_SCOPE_MANAGED);
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
    g_auto(GStrv) keys = g_strsplit(actions[i].keys ? actions[i].keys : "", "|", -1);

    /* A menu shows the one added last. */
    for (guint key = g_strv_length(keys); key > 0; key--)
      gtk_shortcut_controller_add_shortcut(
          shortcuts, gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[key - 1]),
                                      gtk_named_action_new(actions[i].name)));
  }
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(shortcuts));
}

void
fanqi_game_page_update_actions(FanqiGamePage *self)
{
  GtkWidget *widget = GTK_WIDGET(self);
  gboolean over = fanqi_game_is_over(get_game(self));
  gboolean begun = fanqi_game_get_n_turns(get_game(self)) > 0;
  gboolean choosing = fanqi_session_awaits_person(self->session);
  gboolean proved = choosing && fanqi_advisor_get_proved(self->advisor) != FANQI_RESULT_PLAYING;

  gtk_widget_action_set_enabled(widget, "game.rematch", begun);
  gtk_widget_action_set_enabled(widget, "game.pause", !over);
  gtk_widget_action_set_enabled(widget, "game.undo", fanqi_session_can_undo(self->session));
  gtk_widget_action_set_enabled(widget, "game.redo", fanqi_session_can_redo(self->session));
  gtk_widget_action_set_enabled(widget, "game.resign", fanqi_session_can_resign(self->session));
  gtk_widget_action_set_enabled(widget, "game.hint", choosing);
  gtk_widget_action_set_enabled(widget, "game.finish", proved);
  gtk_widget_action_set_enabled(widget, "game.dismiss", self->banner_kind == BANNER_RESULT);
  gtk_widget_action_set_enabled(widget, "game.moves", begun && !is_paused(self));
  gtk_widget_action_set_enabled(widget, "game.review", begun && over);
  gtk_widget_set_visible(self->finish_button, proved);
}
