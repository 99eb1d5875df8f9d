/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-friend-page.h"

#include "fanqi-friend-actions.h"
#include "fanqi-friend-bar.h"
#include "fanqi-game-view.h"
#include "fanqi-invite-page.h"
#include "fanqi-join-page.h"
#include "fanqi-journal-folder.h"
#include "fanqi-open-sessions.h"
#include "fanqi-replay-page.h"
#include "fanqi-session-words.h"
#include "fanqi-shortcuts.h"
#include "fanqi-status.h"
#include "fanqi-toast.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define NOTIFICATION "friend"

struct _FanqiFriendPage {
  FanqiPage parent_instance;

  FanqiGameView *view;
  GMenu *phrases;
  GtkButton *accept_button;

  FanqiFriendBar *bar;
  FanqiSession *session; /* This and the actions are NULL once the page has left the window. */
  FanqiFriendActions *actions;
  FanqiSessionStatus status;
  char *notified;
  gboolean has_shown_end;
};

G_DEFINE_FINAL_TYPE(FanqiFriendPage, fanqi_friend_page, FANQI_TYPE_PAGE)

static const FanqiShortcut shortcuts[] = {
  { NULL, "p|Pause", "friend.pause" },
  { NULL, "<Control>z", "friend.undo" },
};

static void
on_said(FanqiFriendPage *self, const char *phrase)
{
  /* Translators: a friend's name, and what they said. */
  g_autofree char *text = g_strdup_printf(
      _("%s: “%s”"), fanqi_words_friend(fanqi_session_get_journal(self->session)), phrase);

  fanqi_toast_show(GTK_WIDGET(self), text);
}

static void
on_declined(FanqiFriendPage *self, int seat)
{
  /* Translators: %s is a friend's name. */
  g_autofree char *text = g_strdup_printf(
      _("%s would rather play on"), fanqi_words_friend(fanqi_session_get_journal(self->session)));

  if (seat != fanqi_game_get_local_seat(fanqi_session_get_game(self->session)))
    fanqi_toast_show(GTK_WIDGET(self), text);
}

static void
notify_desktop(FanqiFriendPage *self, const char *text)
{
  GApplication *application = g_application_get_default();
  g_autoptr(GNotification) notification = text ? g_notification_new(text) : NULL;

  if (!application || g_strcmp0(text, self->notified) == 0)
    return;
  g_free(self->notified);
  self->notified = g_strdup(text);
  if (notification)
    g_application_send_notification(application, NOTIFICATION, notification);
  else
    g_application_withdraw_notification(application, NOTIFICATION);
}

/* What needs the player is told wherever they are: on another page, or in another window. */
static void
update_elsewhere(FanqiFriendPage *self)
{
  FanqiReferee *referee = fanqi_session_get_referee(self->session);
  gboolean is_asked = fanqi_friend_actions_get_question(self->actions) != FANQI_N_OFFERS;
  gboolean is_urgent = is_asked || fanqi_referee_awaits_person(referee);
  gboolean is_reviewed = fanqi_session_has_ended(self->session) && self->has_shown_end;
  g_autofree char *title = fanqi_status_get_title(referee);
  const char *heading = self->status.heading ? self->status.heading : title;
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));

  if (!window)
    return;
  if (!is_asked && (is_urgent || fanqi_game_is_over(fanqi_referee_get_game(referee))))
    heading = title;
  fanqi_friend_bar_show(self->bar, heading,
                        is_asked ? fanqi_friend_actions_get_accept_label(self->actions) : NULL,
                        is_urgent);
  gtk_widget_set_visible(GTK_WIDGET(self->bar),
                         fanqi_page_stack_get_top(fanqi_page_stack_of(self)) != GTK_WIDGET(self) &&
                             (is_asked || !is_reviewed));
  notify_desktop(self, is_urgent && !gtk_window_is_active(GTK_WINDOW(window)) ? heading : NULL);
}

static void
update(FanqiFriendPage *self)
{
  g_auto(FanqiSessionStatus) old = self->status;
  FanqiOffer question = fanqi_friend_actions_get_question(self->actions);
  gboolean has_ended = fanqi_session_has_ended(self->session);

  self->status = fanqi_session_get_status(self->session, question);
  if (g_strcmp0(old.heading, self->status.heading) != 0 ||
      g_strcmp0(old.detail, self->status.detail) != 0)
    fanqi_game_view_set_prompt(self->view, self->status.heading, self->status.detail);
  gtk_button_set_label(self->accept_button, fanqi_friend_actions_get_accept_label(self->actions));
  gtk_widget_set_visible(GTK_WIDGET(self->accept_button), question < FANQI_OFFER_REMATCH);

  /* During a game, a stray Escape must not leave the friend waiting. */
  g_object_set(self, "can-go-back", has_ended, NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "session.keep", !has_ended);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "session.resign",
                                fanqi_session_can_offer(self->session, FANQI_OFFER_RESIGN));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "session.relink",
                                !has_ended && !fanqi_session_is_connected(self->session));
  self->has_shown_end =
      has_ended && (self->has_shown_end || gtk_widget_get_mapped(GTK_WIDGET(self)));
  update_elsewhere(self);
}

/* A game with no result has nothing more to show. */
static void
on_session_changed(FanqiFriendPage *self)
{
  g_autofree char *text = NULL;

  update(self);
  if (!fanqi_session_has_ended(self->session) ||
      fanqi_game_is_over(fanqi_session_get_game(self->session)))
    return;
  text = g_strjoin("\n", self->status.heading, self->status.detail, NULL);
  fanqi_toast_show_until_dismissed(GTK_WIDGET(self), text);
  fanqi_page_close(FANQI_PAGE(self));
}

static gboolean
refuses_help(FanqiFriendPage *self)
{
  return !fanqi_session_has_ended(self->session);
}

static void
come_to_top(FanqiFriendPage *self)
{
  fanqi_page_stack_return_to(fanqi_page_stack_of(self), GTK_WIDGET(self));
}

static void
resign(GtkWidget *widget)
{
  gtk_widget_activate_action(widget, "friend.resign", NULL);
}

static void
on_resign(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_confirm(widget, _("Resign this game?"), NULL, _("Resign"), G_CALLBACK(resign));
}

static void
on_keep(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_journal_folder_set_put_aside(
      fanqi_session_get_journal(FANQI_FRIEND_PAGE(widget)->session)->path, TRUE);
  fanqi_toast_show(widget, _("The game is kept under Invite a Friend and Join a Friend"));
  fanqi_page_close(FANQI_PAGE(widget));
}

static void
on_relink(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiSession *session = FANQI_FRIEND_PAGE(widget)->session;
  const FanqiJournal *journal = fanqi_session_get_journal(session);
  g_autofree char *link = fanqi_invitation_to_link(journal->invitation);

  fanqi_page_open(FANQI_PAGE(widget), journal->side == FANQI_HOST
                                          ? fanqi_invite_page_new_for_session(session)
                                          : fanqi_join_page_new(link));
}

static void
on_review(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiFriendPage *self = FANQI_FRIEND_PAGE(widget);
  g_autoptr(FanqiGame) game = fanqi_game_copy(fanqi_session_get_game(self->session));

  if (fanqi_game_is_over(game))
    fanqi_page_open(FANQI_PAGE(self), fanqi_replay_page_new(game, FANQI_REPLAY_REVIEW));
}

static gboolean
fanqi_friend_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(FANQI_FRIEND_PAGE(widget)->view));
}

static void
fanqi_friend_page_root(GtkWidget *widget)
{
  FanqiFriendPage *self = FANQI_FRIEND_PAGE(widget);

  GTK_WIDGET_CLASS(fanqi_friend_page_parent_class)->root(widget);

  fanqi_page_stack_add_bar(fanqi_page_stack_of(self), GTK_WIDGET(self->bar));
  g_signal_connect_swapped(fanqi_page_stack_of(self), "help-asked", G_CALLBACK(refuses_help), self);
  g_signal_connect_swapped(fanqi_page_stack_of(self), "notify::top", G_CALLBACK(update), self);
  g_signal_connect_swapped(gtk_widget_get_root(widget), "notify::is-active",
                           G_CALLBACK(update_elsewhere), self);
}

/* The session is let go with the page, however long something else holds on to the widget. */
static void
fanqi_friend_page_unroot(GtkWidget *widget)
{
  FanqiFriendPage *self = FANQI_FRIEND_PAGE(widget);

  g_signal_handlers_disconnect_by_data(fanqi_page_stack_of(self), self);
  g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), update_elsewhere, self);
  g_signal_handlers_disconnect_by_data(fanqi_session_get_referee(self->session), self);
  g_signal_handlers_disconnect_by_data(self->session, self);
  notify_desktop(self, NULL);

  gtk_widget_insert_action_group(widget, "friend", NULL);
  gtk_widget_insert_action_group(GTK_WIDGET(self->bar), "friend", NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->bar), FALSE);
  g_clear_object(&self->actions);
  fanqi_session_status_clear(&self->status);
  fanqi_open_sessions_release(self->session);
  g_clear_object(&self->session);

  GTK_WIDGET_CLASS(fanqi_friend_page_parent_class)->unroot(widget);
}

/* Not sooner, since a window that closes is walking its children when the page leaves it. */
static void
fanqi_friend_page_dispose(GObject *object)
{
  g_autoptr(FanqiFriendBar) bar = g_steal_pointer(&FANQI_FRIEND_PAGE(object)->bar);

  if (bar)
    gtk_widget_unparent(GTK_WIDGET(bar));

  G_OBJECT_CLASS(fanqi_friend_page_parent_class)->dispose(object);
}

static void
fanqi_friend_page_class_init(FanqiFriendPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_friend_page_dispose;
  widget_class->grab_focus = fanqi_friend_page_grab_focus;
  widget_class->root = fanqi_friend_page_root;
  widget_class->unroot = fanqi_friend_page_unroot;

  gtk_widget_class_install_action(widget_class, "session.relink", NULL, on_relink);
  gtk_widget_class_install_action(widget_class, "session.resign", NULL, on_resign);
  gtk_widget_class_install_action(widget_class, "session.keep", NULL, on_keep);
  gtk_widget_class_install_action(widget_class, "session.review", NULL, on_review);
  fanqi_shortcuts_install(widget_class, N_("Friend"), shortcuts, G_N_ELEMENTS(shortcuts));

  g_type_ensure(FANQI_TYPE_GAME_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-friend-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendPage, view);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendPage, phrases);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendPage, accept_button);
}

static void
fanqi_friend_page_init(FanqiFriendPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));

  for (FanqiPhrase phrase = 0; phrase < FANQI_N_PHRASES; phrase++) {
    g_autofree char *action = g_strdup_printf("friend.say(uint32 %u)", phrase);

    g_menu_append(self->phrases, fanqi_phrase_get_text(phrase), action);
  }
}

static FanqiPage *
friend_page_new(FanqiSession *session)
{
  FanqiFriendPage *self = g_object_new(FANQI_TYPE_FRIEND_PAGE, NULL);
  FanqiReferee *referee = fanqi_session_get_referee(session);

  self->session = g_object_ref(session);
  self->actions = fanqi_friend_actions_new(session);
  self->bar = g_object_ref_sink(fanqi_friend_bar_new(fanqi_referee_get_clock(referee)));
  g_object_set(self->view, "referee", referee, NULL);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "friend", G_ACTION_GROUP(self->actions));
  gtk_widget_insert_action_group(GTK_WIDGET(self->bar), "friend", G_ACTION_GROUP(self->actions));
  fanqi_journal_folder_set_put_aside(fanqi_session_get_journal(session)->path, FALSE);

  g_signal_connect_swapped(session, "changed", G_CALLBACK(on_session_changed), self);
  g_signal_connect_swapped(session, "said", G_CALLBACK(on_said), self);
  g_signal_connect_swapped(session, "refused", G_CALLBACK(fanqi_toast_show), self);
  g_signal_connect_swapped(referee, "declined", G_CALLBACK(on_declined), self);
  g_signal_connect_swapped(self->bar, "return-asked", G_CALLBACK(come_to_top), self);
  update(self);
  return FANQI_PAGE(self);
}

void
fanqi_friend_page_replace(FanqiPage *page, FanqiSession *session)
{
  FanqiPageStack *stack = fanqi_page_stack_of(page);

  fanqi_page_close(page);
  fanqi_page_stack_push(stack, GTK_WIDGET(friend_page_new(session)));
}

void
fanqi_friend_page_restore(FanqiPageStack *stack)
{
  FanqiSession *session = fanqi_open_sessions_restore(stack);

  if (session)
    fanqi_page_stack_push(stack, GTK_WIDGET(friend_page_new(session)));
}
