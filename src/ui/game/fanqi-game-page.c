/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-game-page-private.h"

#include "fanqi-game-status.h"
#include "fanqi-page.h"
#include "fanqi-stage.h"
#include "fanqi-threats.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FanqiGamePage, fanqi_game_page, GTK_TYPE_BOX)

static gboolean
is_paused(FanqiGamePage *self)
{
  return fanqi_session_get_pause(self->session) != FANQI_PAUSE_NONE;
}

static void
set_holding(FanqiGamePage *self, gboolean holding)
{
  if (holding == self->holding)
    return;

  self->holding = holding;
  if (holding)
    fanqi_session_hold(self->session);
  else
    fanqi_session_release(self->session);
}

/* Nobody loses time to an animation or a banner, or while another page covers the board. */
static void
update_hold(FanqiGamePage *self)
{
  set_holding(self, fanqi_board_view_get_animating(self->view) ||
                        self->banner_kind == BANNER_COLORS ||
                        !gtk_widget_get_visible(GTK_WIDGET(self)));
}

static void
update_buttons(FanqiGamePage *self)
{
  gtk_widget_set_visible(self->new_button, !self->narrow);

  if (is_paused(self))
    fanqi_icon_button_update(self->pause_button, "media-playback-start-symbolic", _("Resume"));
  else
    fanqi_icon_button_update(self->pause_button, "media-playback-pause-symbolic", _("Pause"));

  if (g_settings_get_boolean(self->services->settings, "muted"))
    fanqi_icon_button_update(self->mute_button, "audio-volume-muted-symbolic", _("Unmute"));
  else
    fanqi_icon_button_update(self->mute_button, "audio-volume-high-symbolic", _("Mute"));
}

static void
update_board(FanqiGamePage *self)
{
  FanqiGame *game = fanqi_session_get_game(self->session);
  const FanqiPosition *position = fanqi_game_get_position(game);
  const FanqiHint *hint = fanqi_advisor_get_hint(self->advisor);
  gboolean choosing = fanqi_session_awaits_person(self->session);
  gboolean warn = choosing && g_settings_get_boolean(self->services->settings, "show-threats");

  fanqi_board_view_set_paused(self->view, is_paused(self));
  if (!is_paused(self))
    fanqi_board_view_set_interactive(self->view, choosing);
  fanqi_board_view_set_hint(self->view, hint ? &hint->action : NULL);
  fanqi_board_view_set_threats(
      self->view,
      warn ? fanqi_threats_get_attacked(position, fanqi_position_get_turn(position)) : 0);
}

static void
update_panels(FanqiGamePage *self)
{
  FanqiGame *game = fanqi_session_get_game(self->session);
  g_autofree char *title = fanqi_status_get_title(self->session);
  g_autofree char *last_turn = fanqi_status_get_last_turn(game);
  int near_seat = fanqi_status_get_near_seat(game);

  adw_window_title_set_title(self->title, title);
  adw_window_title_set_subtitle(self->title, is_paused(self) || self->narrow ? "" : last_turn);
  fanqi_player_card_update(self->near_card, near_seat);
  fanqi_player_card_update(self->far_card, fanqi_seat_get_other(near_seat));
  fanqi_quiet_meter_set_position(self->quiet_meter, fanqi_game_get_position(game));
  gtk_widget_set_child_visible(GTK_WIDGET(self->quiet_meter), !is_paused(self));
  fanqi_game_page_update_message(self);
}

void
fanqi_game_page_update(FanqiGamePage *self)
{
  /* The panels wait for a move to land: they would give a flip away, and slow its frames. */
  gboolean panels_wait = fanqi_board_view_get_animating(self->view) && !is_paused(self) &&
                         self->banner_kind != BANNER_PAUSE;

  g_object_set(self->services->sound, "paused",
               is_paused(self) && gtk_widget_get_visible(GTK_WIDGET(self)), NULL);
  update_buttons(self);
  update_board(self);
  fanqi_game_page_update_banner(self);
  if (!panels_wait)
    update_panels(self);
  fanqi_game_page_update_actions(self);
  update_hold(self);
}

static void
on_animating_changed(FanqiGamePage *self)
{
  /* An animation starts in the middle of a turn's signals, and "changed" is still to come. */
  if (fanqi_board_view_get_animating(self->view))
    update_hold(self);
  else
    fanqi_game_page_update(self);
}

static void
on_action_chosen(FanqiGamePage *self, const FanqiAction *action)
{
  fanqi_session_play(self->session, action, NULL);
}

static void
on_opponent_chosen(FanqiGamePage *self, int seat, const char *id)
{
  fanqi_session_set_player(self->session, seat, id);
  if (fanqi_mode_of_game(fanqi_session_get_game(self->session)) == FANQI_MODE_COMPUTER)
    g_settings_set_string(self->services->settings, "opponent", id);
}

static FanqiPlayerCard *
create_card(FanqiGamePage *self)
{
  FanqiPlayerCard *card = fanqi_player_card_new(self->services, self->session);

  g_signal_connect_swapped(card, "opponent-chosen", G_CALLBACK(on_opponent_chosen), self);
  fanqi_game_page_watch_menu(self, fanqi_player_card_get_chooser(card));
  return card;
}

static void
add_tool(GtkWidget *bar, const char *icon, const char *label, const char *action)
{
  GtkWidget *button = fanqi_icon_button_new(icon, label, action);

  g_object_set(button, "has-frame", FALSE, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER,
               NULL);
  gtk_box_append(GTK_BOX(bar), button);
}

static GtkWidget *
create_middle_panel(FanqiGamePage *self)
{
  GtkWidget *panel = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);

  self->message = fanqi_message_panel_new();
  self->finish_button = g_object_new(GTK_TYPE_BUTTON, "label", _("Finish Now"), "action-name",
                                     "game.finish", "halign", GTK_ALIGN_CENTER, NULL);
  fanqi_message_panel_append(self->message, self->finish_button);
  self->quiet_meter = fanqi_quiet_meter_new();

  add_tool(bar, "edit-undo-symbolic", _("Undo"), "game.undo");
  add_tool(bar, "edit-redo-symbolic", _("Redo"), "game.redo");
  gtk_box_append(GTK_BOX(bar), GTK_WIDGET(self->quiet_meter));
  add_tool(bar, "fanqi-hint-symbolic", _("Hint"), "game.hint");
  add_tool(bar, "view-list-symbolic", _("Moves"), "game.moves");

  gtk_box_append(GTK_BOX(panel), GTK_WIDGET(self->message));
  gtk_box_append(GTK_BOX(panel), bar);
  return panel;
}

static GtkWidget *
create_stage(FanqiGamePage *self)
{
  self->view = fanqi_board_view_new(fanqi_session_get_board(self->session),
                                    self->services->settings, self->services->sound);
  g_signal_connect_swapped(self->view, "action-chosen", G_CALLBACK(on_action_chosen), self);
  g_signal_connect_swapped(self->view, "notify::animating", G_CALLBACK(on_animating_changed), self);

  self->overlay = g_object_new(GTK_TYPE_OVERLAY, "child", self->view, NULL);
  self->far_card = create_card(self);
  self->near_card = create_card(self);
  return fanqi_stage_new(GTK_WIDGET(self->overlay), GTK_WIDGET(self->far_card),
                         create_middle_panel(self), GTK_WIDGET(self->near_card));
}

static gboolean
fanqi_game_page_grab_focus(GtkWidget *widget)
{
  FanqiGamePage *self = FANQI_GAME_PAGE(widget);

  return (self->banner && gtk_widget_grab_focus(GTK_WIDGET(self->banner))) ||
         gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void
fanqi_game_page_dispose(GObject *object)
{
  FanqiGamePage *self = FANQI_GAME_PAGE(object);

  if (self->session) {
    g_signal_handlers_disconnect_by_data(self->view, self);
    fanqi_game_page_clear_banner(self);
    set_holding(self, FALSE);
  }
  g_clear_handle_id(&self->refusal_timeout, g_source_remove);
  g_clear_handle_id(&self->resume_idle, g_source_remove);
  g_clear_pointer(&self->last_guidance, g_free);
  g_clear_object(&self->advisor);
  g_clear_object(&self->session);

  G_OBJECT_CLASS(fanqi_game_page_parent_class)->dispose(object);
}

static void
fanqi_game_page_class_init(FanqiGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_game_page_dispose;
  widget_class->grab_focus = fanqi_game_page_grab_focus;

  g_signal_new("open", FANQI_TYPE_GAME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
               FANQI_TYPE_PAGE);

  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-game-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiGamePage, header_bar);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamePage, title);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamePage, new_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamePage, pause_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamePage, mute_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiGamePage, menu_button);
  fanqi_game_page_install_actions(widget_class);
}

static void
fanqi_game_page_init(FanqiGamePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  fanqi_icon_button_update(self->new_button, "list-add-symbolic", _("New Game"));
  fanqi_menu_button_set_label(self->menu_button, _("Main Menu"));
  fanqi_game_page_watch_menu(self, self->menu_button);
  fanqi_game_page_init_shortcuts(self);
}

FanqiGamePage *
fanqi_game_page_new(const FanqiServices *services, FanqiSession *session)
{
  FanqiGamePage *self = g_object_new(FANQI_TYPE_GAME_PAGE, NULL);
  GCallback update = G_CALLBACK(fanqi_game_page_update);

  self->services = services;
  self->session = g_object_ref(session);
  /* The advisor listens first, so that it has forgotten a position before the page asks. */
  self->advisor = fanqi_advisor_new(session);
  fanqi_game_page_init_banner(self);
  gtk_box_append(GTK_BOX(self), create_stage(self));
  fanqi_game_page_init_speech(self);

  g_signal_connect(self, "notify::visible", update, NULL);
  g_signal_connect_object(session, "changed", update, self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->advisor, "changed", update, self, G_CONNECT_SWAPPED);
  g_signal_connect_object(services->settings, "changed::muted", update, self, G_CONNECT_SWAPPED);
  g_signal_connect_object(services->settings, "changed::show-threats", update, self,
                          G_CONNECT_SWAPPED);
  fanqi_game_page_update(self);
  return self;
}

/* On a phone the title needs the room. The close button stays on the side that it was. */
static char *
get_narrow_decorations(FanqiGamePage *self)
{
  g_autofree char *usual = NULL;
  GString *layout;

  g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-decoration-layout", &usual, NULL);
  layout = g_string_new(usual);
  g_string_replace(layout, "minimize", "", 0);
  g_string_replace(layout, "maximize", "", 0);
  return g_string_free(layout, FALSE);
}

void
fanqi_game_page_set_narrow(FanqiGamePage *self, gboolean narrow)
{
  if (narrow != self->narrow) {
    g_autofree char *decorations = narrow ? get_narrow_decorations(self) : NULL;

    self->narrow = narrow;
    adw_header_bar_set_decoration_layout(self->header_bar, decorations);
    fanqi_game_page_update(self);
  }
}
