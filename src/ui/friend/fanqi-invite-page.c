/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-invite-page.h"

#include "fanqi-announce.h"
#include "fanqi-clock-row.h"
#include "fanqi-friend-form.h"
#include "fanqi-friend-page.h"
#include "fanqi-game-chooser.h"
#include "fanqi-journal-folder.h"
#include "fanqi-open-sessions.h"
#include "fanqi-relay-settings.h"
#include "fanqi-rules-chooser.h"
#include "fanqi-services.h"
#include "fanqi-session-words.h"
#include "fanqi-settings.h"
#include "fanqi-toast.h"

#include <glib/gi18n.h>

struct _FanqiInvitePage {
  FanqiPage parent_instance;

  GtkStack *steps;
  GtkWidget *terms;
  FanqiGameChooser *games;
  FanqiRulesChooser *rules;
  FanqiClockRow *clock_row;
  FanqiFriendForm *form;
  GtkWidget *invite_button;
  GtkWidget *copy_button;
  AdwBin *picture;
  GtkLabel *code_words;
  GtkLabel *code;
  GtkWidget *link_words;
  GtkLabel *link;
  GtkLabel *advice;

  const FanqiVariant *variant;
  FanqiSession *session; /* A weak pointer. */
  gboolean has_begun;    /* The session has a page of its own below this one. */
};

G_DEFINE_FINAL_TYPE(FanqiInvitePage, fanqi_invite_page, FANQI_TYPE_PAGE)

static const char *
describe_code(FanqiSession *session)
{
  GUri *relay = fanqi_session_get_journal(session)->invitation->relay;
  g_autoptr(GUri) own = fanqi_relay_settings_get_own();

  if (!fanqi_session_is_advertised(session))
    return _("Avahi is not running here, so a code is not enough. Send your friend the link.");
  if (!relay)
    return _("On this network, your friend chooses Join a Friend and types this code:");
  return own ? _("With the same broker, your friend chooses Join a Friend and types this code:")
             : _("Your friend chooses Join a Friend, then Anywhere, and types this code:");
}

static void
show_progress(FanqiInvitePage *self)
{
  g_autofree char *advice = fanqi_session_advise(self->session);
  gboolean is_advertised = fanqi_session_is_advertised(self->session);

  fanqi_friend_show_advice(self->advice, advice);
  gtk_label_set_text(self->code_words, describe_code(self->session));
  gtk_widget_set_visible(GTK_WIDGET(self->code), is_advertised);
  gtk_widget_set_visible(self->link_words, is_advertised);
}

static void
on_session_changed(FanqiInvitePage *self)
{
  FanqiSession *session = self->session;

  if (self->has_begun ? !fanqi_session_is_connected(session) : !fanqi_session_get_game(session)) {
    show_progress(self);
    return;
  }
  g_signal_handlers_disconnect_by_data(session, self);
  g_clear_weak_pointer(&self->session);
  if (self->has_begun)
    fanqi_page_close(FANQI_PAGE(self));
  else
    fanqi_friend_page_replace(FANQI_PAGE(self), session);
}

static void
show_invitation(FanqiInvitePage *self)
{
  const FanqiJournal *journal = fanqi_session_get_journal(self->session);
  g_autofree char *link = fanqi_invitation_to_link(journal->invitation);
  g_autofree char *terms = fanqi_words_terms(journal);

  g_object_set(self, "subtitle", terms, NULL);
  adw_bin_set_child(self->picture, fanqi_game_picture_new(journal->variant, FALSE));
  gtk_label_set_text(self->code, journal->invitation->code);
  gtk_label_set_text(self->link, link);
  gtk_stack_set_visible_child_name(self->steps, "waiting");
  gtk_widget_grab_focus(self->copy_button);
  gtk_widget_set_visible(self->invite_button, FALSE);
  show_progress(self);
  fanqi_announce(GTK_WIDGET(self), gtk_label_get_text(self->code_words));
  if (fanqi_session_is_advertised(self->session))
    fanqi_announce(GTK_WIDGET(self), journal->invitation->code);
}

static FanqiSession *
start_session(FanqiInvitePage *self)
{
  g_autofree char *name = fanqi_friend_form_get_name(self->form);
  g_autofree char *path = fanqi_journal_folder_make_path();
  FanqiJournal *journal = fanqi_journal_new(path, FANQI_HOST, fanqi_invitation_new(), name);
  g_autofree char *clock = NULL;

  journal->variant = self->variant;
  journal->clock = fanqi_clock_row_get_clock(self->clock_row);
  clock = fanqi_time_control_to_string(journal->clock);
  g_settings_set_string(fanqi_services_get()->settings, "friend-clock", clock);
  fanqi_settings_set_variant(fanqi_services_get()->settings, self->variant);
  return fanqi_open_sessions_add(journal, NULL);
}

static void
invite(FanqiInvitePage *self)
{
  FanqiSession *session = self->session ? self->session : start_session(self);
  g_autoptr(GError) error = NULL;
  g_autoptr(GUri) login = NULL;

  if (!fanqi_friend_form_apply(self->form, fanqi_session_get_journal(session), &login, &error) ||
      !fanqi_session_connect(session, login, &error)) {
    fanqi_friend_show_advice(self->advice, error->message);
    if (session != self->session)
      fanqi_open_sessions_release(session);
    return;
  }

  g_set_weak_pointer(&self->session, session);
  g_signal_connect_swapped(session, "changed", G_CALLBACK(on_session_changed), self);
  g_signal_connect_swapped(session, "refused", G_CALLBACK(fanqi_toast_show), self);
  show_invitation(self);
}

static void
choose_rules(FanqiInvitePage *self, const FanqiVariant *variant)
{
  self->variant = variant;
  fanqi_clock_row_show(self->clock_row, variant, fanqi_clock_row_get_clock(self->clock_row));
}

static void
choose_game(FanqiInvitePage *self, const FanqiVariant *standard)
{
  choose_rules(self, fanqi_settings_get_rules(fanqi_services_get()->settings, standard));
  fanqi_rules_chooser_show(self->rules, self->variant);
}

static void
copy_link(FanqiInvitePage *self)
{
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)),
                         gtk_label_get_text(self->link));
  fanqi_toast_show(GTK_WIDGET(self), _("Link copied"));
}

static gboolean
fanqi_invite_page_grab_focus(GtkWidget *widget)
{
  FanqiInvitePage *self = FANQI_INVITE_PAGE(widget);

  return gtk_widget_grab_focus(gtk_widget_get_visible(self->invite_button) ? self->invite_button
                                                                           : self->copy_button);
}

/* The port closes with the page, however long something else holds on to the widget. */
static void
fanqi_invite_page_unroot(GtkWidget *widget)
{
  FanqiInvitePage *self = FANQI_INVITE_PAGE(widget);
  FanqiSession *session = self->session;

  g_clear_weak_pointer(&self->session);

  if (session)
    g_signal_handlers_disconnect_by_data(session, self);
  if (session && !self->has_begun)
    fanqi_open_sessions_release(session);

  GTK_WIDGET_CLASS(fanqi_invite_page_parent_class)->unroot(widget);
}

static void
fanqi_invite_page_class_init(FanqiInvitePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = fanqi_invite_page_grab_focus;
  widget_class->unroot = fanqi_invite_page_unroot;

  g_type_ensure(FANQI_TYPE_CLOCK_ROW);
  g_type_ensure(FANQI_TYPE_FRIEND_FORM);
  g_type_ensure(FANQI_TYPE_GAME_CHOOSER);
  g_type_ensure(FANQI_TYPE_RULES_CHOOSER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-invite-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, steps);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, terms);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, games);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, rules);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, code_words);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, link_words);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, clock_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, form);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, invite_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, copy_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, picture);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, code);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, link);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, advice);
  gtk_widget_class_bind_template_callback(widget_class, invite);
  gtk_widget_class_bind_template_callback(widget_class, choose_game);
  gtk_widget_class_bind_template_callback(widget_class, choose_rules);
  gtk_widget_class_bind_template_callback(widget_class, copy_link);
}

static void
fanqi_invite_page_init(FanqiInvitePage *self)
{
  g_autofree char *text = g_settings_get_string(fanqi_services_get()->settings, "friend-clock");
  FanqiTimeControl clock = FANQI_NO_CLOCK;
  const FanqiVariant *standard = fanqi_variant_get_standard(fanqi_services_get_variant());

  gtk_widget_init_template(GTK_WIDGET(self));
  fanqi_time_control_parse(text, &clock, NULL);
  fanqi_clock_row_show(self->clock_row, standard, clock);
  for (int i = 0; fanqi_variant_get_nth(i); i++)
    fanqi_game_chooser_add(self->games, fanqi_variant_get_nth(i));
  fanqi_game_chooser_select(self->games, standard);
  choose_game(self, standard);
}

FanqiPage *
fanqi_invite_page_new(void)
{
  return g_object_new(FANQI_TYPE_INVITE_PAGE, NULL);
}

FanqiPage *
fanqi_invite_page_new_for_session(FanqiSession *session)
{
  FanqiInvitePage *self = g_object_new(FANQI_TYPE_INVITE_PAGE, NULL);

  g_set_weak_pointer(&self->session, session);
  self->has_begun = TRUE;
  gtk_widget_set_visible(self->terms, FALSE);
  fanqi_friend_form_show_place_only(self->form);
  return FANQI_PAGE(self);
}
