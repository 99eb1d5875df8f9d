/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-friend-page.h"

#include "fanqi-follower.h"
#include "fanqi-friend-actions.h"
#include "fanqi-game-view.h"
#include "fanqi-journal-folder.h"
#include "fanqi-lobby-helpers.h"
#include "fanqi-page-stack.h"
#include "fanqi-person.h"
#include "fanqi-replay-page.h"
#include "fanqi-services.h"
#include "fanqi-session-words.h"
#include "fanqi-shortcuts.h"
#include "fanqi-toast.h"

#include <glib/gi18n.h>

#define TURN_NOTIFICATION "your-turn"

struct _FanqiFriendPage {
  FanqiPage parent_instance;

  FanqiGameView *view;
  GMenu *phrases;

  FanqiReferee *referee;
  FanqiSession *session; /* NULL once the page has left the window. */
  FanqiFollower *follower;
  FanqiNews news;
  gboolean storing_failed;
  gboolean is_leaving;
};

G_DEFINE_FINAL_TYPE(FanqiFriendPage, fanqi_friend_page, FANQI_TYPE_PAGE)

static const FanqiShortcut shortcuts[] = {
  { NULL, "p|Pause", "friend.pause" },
  { NULL, "<Control>z", "friend.undo" },
};

static gboolean
is_over(FanqiFriendPage *self)
{
  FanqiGame *game = fanqi_session_get_game(self->session);

  return game && fanqi_game_is_over(game);
}

static void
on_recorded(FanqiFriendPage *self, FanqiGame *record)
{
  g_autoptr(GError) error = NULL;

  if (!fanqi_library_add(fanqi_services_get()->library, record, &error)) {
    self->storing_failed = TRUE;
    fanqi_toast_show_until_dismissed(GTK_WIDGET(self), error->message);
  }
}

static void
on_said(FanqiFriendPage *self, const char *phrase)
{
  /* Translators: a friend's name, and what they said. */
  g_autofree char *text = g_strdup_printf(
      _("%s: “%s”"), fanqi_words_friend(fanqi_session_get_journal(self->session)), phrase);

  fanqi_toast_show(GTK_WIDGET(self), text);
}

static void
on_session_changed(FanqiFriendPage *self)
{
  g_auto(FanqiNews) old = self->news;

  self->news = fanqi_session_get_news(self->session);
  if (g_strcmp0(old.heading, self->news.heading) != 0 ||
      g_strcmp0(old.detail, self->news.detail) != 0)
    fanqi_game_view_set_advice(self->view, self->news.heading, self->news.detail);

  /* During a game, a stray Escape must not leave the friend waiting. */
  g_object_set(self, "can-go-back", is_over(self), NULL);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "meeting.keep", !is_over(self));
  if (self->is_leaving)
    fanqi_page_close(FANQI_PAGE(self));
}

static void
update_notification(FanqiFriendPage *self)
{
  GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(self));
  GApplication *application = g_application_get_default();
  g_autoptr(GNotification) notification = g_notification_new(_("Your Turn"));

  if (!application || !window)
    return;
  if (self->session && fanqi_referee_awaits_person(self->referee) &&
      !gtk_window_is_active(GTK_WINDOW(window)))
    g_application_send_notification(application, TURN_NOTIFICATION, notification);
  else
    g_application_withdraw_notification(application, TURN_NOTIFICATION);
}

static gboolean
refuses_help(FanqiFriendPage *self)
{
  return !is_over(self);
}

/* The page closes once the session has told of its last record. */
static void
on_back(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiFriendPage *self = FANQI_FRIEND_PAGE(widget);

  self->is_leaving = TRUE;
  fanqi_session_leave(self->session);
}

static void
on_keep(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_journal_folder_set_put_aside(fanqi_session_get_journal(FANQI_FRIEND_PAGE(widget)->session),
                                     TRUE);
  fanqi_toast_show(widget, _("The game is kept under Invite a Friend and Join a Friend"));
  fanqi_page_close(FANQI_PAGE(widget));
}

static void
on_review(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiFriendPage *self = FANQI_FRIEND_PAGE(widget);
  g_autoptr(FanqiGame) game = fanqi_game_copy(fanqi_session_get_game(self->session));

  fanqi_game_set_local_seat(game, fanqi_game_get_local_seat(fanqi_referee_get_game(self->referee)));
  if (is_over(self))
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
  GTK_WIDGET_CLASS(fanqi_friend_page_parent_class)->root(widget);

  g_signal_connect_swapped(gtk_widget_get_ancestor(widget, FANQI_TYPE_PAGE_STACK), "help-asked",
                           G_CALLBACK(refuses_help), widget);
  g_signal_connect_swapped(gtk_widget_get_root(widget), "notify::is-active",
                           G_CALLBACK(update_notification), widget);
}

/* The connections close with the page. The journal stays, unless all that it holds is stored. */
static void
fanqi_friend_page_unroot(GtkWidget *widget)
{
  FanqiFriendPage *self = FANQI_FRIEND_PAGE(widget);

  g_signal_handlers_disconnect_by_data(gtk_widget_get_ancestor(widget, FANQI_TYPE_PAGE_STACK),
                                       self);
  g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), update_notification, self);
  g_signal_handlers_disconnect_by_data(self->session, self);
  gtk_widget_insert_action_group(widget, "friend", NULL);

  if (fanqi_session_is_settled(self->session) && !self->storing_failed) {
    fanqi_session_leave(self->session);
    fanqi_journal_folder_delete(fanqi_session_get_journal(self->session));
  }
  g_clear_object(&self->follower);
  g_clear_object(&self->session);
  update_notification(self);

  GTK_WIDGET_CLASS(fanqi_friend_page_parent_class)->unroot(widget);
}

static void
fanqi_friend_page_finalize(GObject *object)
{
  FanqiFriendPage *self = FANQI_FRIEND_PAGE(object);

  g_object_unref(self->referee);
  fanqi_news_clear(&self->news);

  G_OBJECT_CLASS(fanqi_friend_page_parent_class)->finalize(object);
}

static void
fanqi_friend_page_class_init(FanqiFriendPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = fanqi_friend_page_finalize;
  widget_class->grab_focus = fanqi_friend_page_grab_focus;
  widget_class->root = fanqi_friend_page_root;
  widget_class->unroot = fanqi_friend_page_unroot;

  gtk_widget_class_install_action(widget_class, "page.back", NULL, on_back);
  gtk_widget_class_install_action(widget_class, "meeting.keep", NULL, on_keep);
  gtk_widget_class_install_action(widget_class, "meeting.review", NULL, on_review);
  fanqi_shortcuts_install(widget_class, N_("Friend"), shortcuts, G_N_ELEMENTS(shortcuts));

  g_type_ensure(FANQI_TYPE_GAME_VIEW);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-friend-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendPage, view);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendPage, phrases);
}

static void
fanqi_friend_page_init(FanqiFriendPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  self->referee = fanqi_referee_new(NULL, NULL);

  for (FanqiPhrase phrase = 0; phrase < FANQI_N_PHRASES; phrase++) {
    g_autofree char *action = g_strdup_printf("friend.say(uint32 %u)", phrase);

    g_menu_append(self->phrases, fanqi_phrase_get_text(phrase), action);
  }
}

FanqiPage *
fanqi_friend_page_new(FanqiSession *session)
{
  FanqiFriendPage *self = g_object_new(FANQI_TYPE_FRIEND_PAGE, NULL);
  g_autoptr(GSimpleActionGroup) actions = fanqi_friend_actions_new(session);
  g_autoptr(FanqiPlayer) person = fanqi_person_new();

  self->session = g_object_ref(session);
  self->follower = fanqi_follower_new(session, self->referee, person);
  g_object_set(self->view, "referee", self->referee, NULL);
  gtk_widget_insert_action_group(GTK_WIDGET(self), "friend", G_ACTION_GROUP(actions));

  g_signal_connect_swapped(session, "changed", G_CALLBACK(on_session_changed), self);
  g_signal_connect_swapped(session, "recorded", G_CALLBACK(on_recorded), self);
  g_signal_connect_swapped(session, "said", G_CALLBACK(on_said), self);
  g_signal_connect_swapped(session, "refused", G_CALLBACK(fanqi_toast_show), self);
  g_signal_connect_object(self->referee, "notify::awaits-person", G_CALLBACK(update_notification),
                          self, G_CONNECT_SWAPPED);
  on_session_changed(self);
  return FANQI_PAGE(self);
}

FanqiPage *
fanqi_friend_page_resume(FanqiJournal *journal, GError **error)
{
  g_autoptr(GUri) relay = fanqi_friend_get_relay(NULL);
  g_autoptr(FanqiSession) session = NULL;

  fanqi_journal_folder_set_put_aside(journal, FALSE);
  session = fanqi_session_resume(journal, relay, error);
  return session ? fanqi_friend_page_new(session) : NULL;
}

FanqiPage *
fanqi_friend_resume_page_new(void)
{
  g_autoptr(GPtrArray) journals = fanqi_journal_folder_list();

  for (guint i = 0; i < journals->len; i++)
    if (!fanqi_journal_folder_is_put_aside(journals->pdata[i]))
      return fanqi_friend_page_resume(g_ptr_array_steal_index(journals, i), NULL);
  return NULL;
}
