/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-join-page.h"

#include "fanqi-announce.h"
#include "fanqi-friend-form.h"
#include "fanqi-friend-page.h"
#include "fanqi-game-chooser.h"
#include "fanqi-journal-folder.h"
#include "fanqi-kept-games.h"
#include "fanqi-open-sessions.h"
#include "fanqi-session-words.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>

struct _FanqiJoinPage {
  FanqiPage parent_instance;

  GtkStack *steps;
  GtkEditable *code_row;
  GtkLabel *destination;
  FanqiFriendForm *form;
  GtkWidget *connect_button;
  GtkWidget *accept_button;
  GtkWidget *cancel_button;
  AdwBin *picture;
  GtkLabel *heading;
  GtkLabel *terms;
  GtkLabel *advice;

  FanqiSession *session;
};

G_DEFINE_FINAL_TYPE(FanqiJoinPage, fanqi_join_page, FANQI_TYPE_PAGE)

static FanqiInvitation *
read_invitation(FanqiJoinPage *self, GError **error)
{
  return fanqi_invitation_parse(gtk_editable_get_text(self->code_row), error);
}

static void
show_destination(FanqiJoinPage *self)
{
  g_autoptr(FanqiInvitation) invitation = read_invitation(self, NULL);
  g_autofree char *destination = invitation ? fanqi_words_destination(invitation) : NULL;

  gtk_label_set_text(self->destination, destination ? destination : "");
  gtk_widget_set_visible(GTK_WIDGET(self->destination), destination != NULL);
  fanqi_friend_form_show_invitation(self->form, invitation);
  fanqi_friend_show_advice(self->advice, NULL);
}

static void
hang_up(FanqiJoinPage *self)
{
  g_autoptr(FanqiSession) session = g_steal_pointer(&self->session);

  if (!session)
    return;
  g_signal_handlers_disconnect_by_data(session, self);
  fanqi_open_sessions_release(session);
}

static void
cancel(FanqiJoinPage *self)
{
  hang_up(self);
  gtk_stack_set_visible_child_name(self->steps, "form");
  gtk_widget_grab_focus(GTK_WIDGET(self));
  fanqi_friend_show_advice(self->advice, NULL);
  gtk_widget_set_visible(self->connect_button, TRUE);
}

static void
show_progress(FanqiJoinPage *self)
{
  const FanqiJournal *journal = fanqi_session_get_journal(self->session);
  gboolean has_terms = fanqi_session_has_terms(self->session);
  /* Translators: %s is a friend's name. */
  g_autofree char *invites =
      g_strdup_printf(_("%s invites you to play"), fanqi_words_friend(journal));
  g_autofree char *terms = fanqi_words_terms(journal);

  gtk_label_set_text(self->heading, has_terms ? invites : _("Connecting…"));
  gtk_label_set_text(self->terms, has_terms ? terms : "");
  if (has_terms == gtk_widget_get_visible(self->accept_button))
    return;

  if (has_terms)
    adw_bin_set_child(self->picture, fanqi_game_picture_new(journal->variant, FALSE));
  gtk_widget_set_visible(self->accept_button, has_terms);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  fanqi_announce(GTK_WIDGET(self), gtk_label_get_text(self->heading));
  fanqi_announce(GTK_WIDGET(self), terms);
}

static void
on_session_changed(FanqiJoinPage *self)
{
  g_autoptr(FanqiSession) session = g_object_ref(self->session);
  g_autofree char *advice = fanqi_session_advise(session);

  if (fanqi_session_get_game(session)) {
    g_signal_handlers_disconnect_by_data(session, self);
    g_clear_object(&self->session);
    fanqi_friend_page_replace(FANQI_PAGE(self), session);
    return;
  }

  if (fanqi_session_is_closed(session))
    cancel(self);
  else
    show_progress(self);
  fanqi_friend_show_advice(self->advice, advice);
}

/* A link with the code of a kept game is a new way to that game. */
static FanqiSession *
open_session(FanqiJoinPage *self, const char *code, GError **error)
{
  g_autofree char *name = fanqi_friend_form_get_name(self->form);
  g_autofree char *path = fanqi_journal_folder_make_path();
  FanqiJournal *journal = fanqi_kept_games_find(code);

  if (!journal)
    journal = fanqi_journal_new(path, FANQI_GUEST, read_invitation(self, NULL), name);
  return fanqi_open_sessions_add(journal, error);
}

static gboolean
follow_link(FanqiJoinPage *self, FanqiSession *session, GError **error)
{
  FanqiJournal *journal = fanqi_session_get_journal(session);
  g_autoptr(GUri) login = NULL;

  fanqi_invitation_free(journal->invitation);
  journal->invitation = read_invitation(self, NULL);
  return fanqi_friend_form_apply(self->form, journal, &login, error) &&
         fanqi_session_connect(session, login, error);
}

static void
connect_to_friend(FanqiJoinPage *self)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiInvitation) invitation = read_invitation(self, &error);
  FanqiSession *shown = invitation ? fanqi_open_sessions_find(invitation->code) : NULL;

  hang_up(self);
  if (shown && fanqi_session_get_journal(shown)->side == FANQI_GUEST) {
    if (follow_link(self, shown, &error)) {
      fanqi_page_close(FANQI_PAGE(self));
      return;
    }
  } else if (invitation) {
    g_set_object(&self->session, open_session(self, invitation->code, &error));
    if (self->session && !follow_link(self, self->session, &error))
      hang_up(self);
  }
  fanqi_friend_show_advice(self->advice, error ? error->message : NULL);
  if (error)
    return;

  g_signal_connect_swapped(self->session, "changed", G_CALLBACK(on_session_changed), self);
  show_progress(self);
  gtk_stack_set_visible_child_name(self->steps, "offer");
  gtk_widget_grab_focus(GTK_WIDGET(self));
  gtk_widget_set_visible(self->connect_button, FALSE);
}

static void
accept_terms(FanqiJoinPage *self)
{
  fanqi_session_accept_terms(self->session);
}

static gboolean
fanqi_join_page_grab_focus(GtkWidget *widget)
{
  FanqiJoinPage *self = FANQI_JOIN_PAGE(widget);

  if (!self->session)
    return gtk_widget_grab_focus(GTK_WIDGET(self->code_row));
  return gtk_widget_grab_focus(fanqi_session_has_terms(self->session) ? self->accept_button
                                                                      : self->cancel_button);
}

static void
fanqi_join_page_unroot(GtkWidget *widget)
{
  hang_up(FANQI_JOIN_PAGE(widget));

  GTK_WIDGET_CLASS(fanqi_join_page_parent_class)->unroot(widget);
}

static void
fanqi_join_page_class_init(FanqiJoinPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = fanqi_join_page_grab_focus;
  widget_class->unroot = fanqi_join_page_unroot;

  g_type_ensure(FANQI_TYPE_FRIEND_FORM);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-join-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiJoinPage, steps);
  gtk_widget_class_bind_template_child(widget_class, FanqiJoinPage, code_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiJoinPage, destination);
  gtk_widget_class_bind_template_child(widget_class, FanqiJoinPage, form);
  gtk_widget_class_bind_template_child(widget_class, FanqiJoinPage, connect_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiJoinPage, accept_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiJoinPage, cancel_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiJoinPage, picture);
  gtk_widget_class_bind_template_child(widget_class, FanqiJoinPage, heading);
  gtk_widget_class_bind_template_child(widget_class, FanqiJoinPage, terms);
  gtk_widget_class_bind_template_child(widget_class, FanqiJoinPage, advice);
  gtk_widget_class_bind_template_callback(widget_class, show_destination);
  gtk_widget_class_bind_template_callback(widget_class, connect_to_friend);
  gtk_widget_class_bind_template_callback(widget_class, accept_terms);
  gtk_widget_class_bind_template_callback(widget_class, cancel);
}

static void
fanqi_join_page_init(FanqiJoinPage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  show_destination(self);
}

FanqiPage *
fanqi_join_page_new(const char *link)
{
  FanqiJoinPage *self = g_object_new(FANQI_TYPE_JOIN_PAGE, NULL);
  g_autofree char *text = fanqi_text_clean(link ? link : "", FANQI_LINK_MAX_SIZE);

  gtk_editable_set_text(self->code_row, text);
  return FANQI_PAGE(self);
}
