/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-invite-page.h"

#include "fanqi-announce.h"
#include "fanqi-friend-form.h"
#include "fanqi-friend-page.h"
#include "fanqi-journal-folder.h"
#include "fanqi-lobby-helpers.h"
#include "fanqi-services.h"
#include "fanqi-session-words.h"
#include "fanqi-toast.h"
#include "fanqi-words.h"

#include <glib/gi18n.h>

/* In the order of the clock's row. */
static const int clocks[] = { 0, 10, 30, 60 };

struct _FanqiInvitePage {
  FanqiPage parent_instance;

  GtkStack *steps;
  AdwComboRow *game_row;
  AdwComboRow *clock_row;
  FanqiFriendForm *form;
  GtkWidget *invite_button;
  GtkWidget *copy_button;
  GtkLabel *code;
  GtkLabel *link;
  GtkLabel *advice;

  FanqiSession *session;
};

G_DEFINE_FINAL_TYPE(FanqiInvitePage, fanqi_invite_page, FANQI_TYPE_PAGE)

static void
on_session_changed(FanqiInvitePage *self)
{
  g_autofree char *advice = fanqi_session_advise(self->session);
  g_autoptr(FanqiSession) session = NULL;

  if (!fanqi_session_get_game(self->session)) {
    fanqi_friend_show_advice(self->advice, advice);
    return;
  }
  session = g_steal_pointer(&self->session);
  g_signal_handlers_disconnect_by_data(session, self);
  fanqi_friend_replace_page(FANQI_PAGE(self), fanqi_friend_page_new(session));
}

static void
show_invitation(FanqiInvitePage *self)
{
  const FanqiJournal *journal = fanqi_session_get_journal(self->session);
  g_autofree char *link = fanqi_invitation_to_link(journal->invitation);
  g_autofree char *terms = fanqi_words_terms(journal);

  g_object_set(self, "subtitle", terms, NULL);
  gtk_label_set_text(self->code, journal->invitation->code);
  gtk_label_set_text(self->link, link);
  gtk_stack_set_visible_child_name(self->steps, "waiting");
  gtk_widget_grab_focus(self->copy_button);
  gtk_widget_set_visible(self->invite_button, FALSE);
  fanqi_announce(GTK_WIDGET(self), journal->invitation->code);
}

static void
invite(FanqiInvitePage *self)
{
  g_autofree char *name = fanqi_friend_form_get_name(self->form);
  g_autofree char *path = fanqi_journal_folder_make_path();
  g_autoptr(GError) error = NULL;
  g_autoptr(GUri) relay = fanqi_friend_get_relay(&error);
  FanqiTerms terms = {
    .variant = fanqi_variant_get_nth((int)adw_combo_row_get_selected(self->game_row)),
    .clock = clocks[adw_combo_row_get_selected(self->clock_row)],
    .name = name,
    .listen = ":0",
    .relay = relay,
  };

  if (!error && !self->session)
    self->session = fanqi_session_host(path, &terms, &error);
  if (error) {
    fanqi_toast_show(GTK_WIDGET(self), error->message);
    return;
  }

  g_signal_connect_swapped(self->session, "changed", G_CALLBACK(on_session_changed), self);
  g_signal_connect_swapped(self->session, "refused", G_CALLBACK(fanqi_toast_show), self);
  show_invitation(self);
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

  return gtk_widget_grab_focus(self->session ? self->copy_button : self->invite_button);
}

/* The port closes with the page, however long something else holds on to the widget. */
static void
fanqi_invite_page_unroot(GtkWidget *widget)
{
  g_autoptr(FanqiSession) session = g_steal_pointer(&FANQI_INVITE_PAGE(widget)->session);

  if (session) {
    g_signal_handlers_disconnect_by_data(session, widget);
    fanqi_session_leave(session);
    fanqi_journal_folder_delete(fanqi_session_get_journal(session));
  }

  GTK_WIDGET_CLASS(fanqi_invite_page_parent_class)->unroot(widget);
}

static void
fanqi_invite_page_class_init(FanqiInvitePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = fanqi_invite_page_grab_focus;
  widget_class->unroot = fanqi_invite_page_unroot;

  g_type_ensure(FANQI_TYPE_FRIEND_FORM);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-invite-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, steps);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, game_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, clock_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, form);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, invite_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, copy_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, code);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, link);
  gtk_widget_class_bind_template_child(widget_class, FanqiInvitePage, advice);
  gtk_widget_class_bind_template_callback(widget_class, invite);
  gtk_widget_class_bind_template_callback(widget_class, copy_link);
}

static void
fanqi_invite_page_init(FanqiInvitePage *self)
{
  g_autoptr(GtkStringList) games = gtk_string_list_new(NULL);

  gtk_widget_init_template(GTK_WIDGET(self));
  adw_combo_row_set_model(self->game_row, G_LIST_MODEL(games));
  for (int i = 0; fanqi_variant_get_nth(i); i++) {
    gtk_string_list_append(games, fanqi_words_variant(fanqi_variant_get_nth(i)));
    if (fanqi_variant_get_nth(i) == fanqi_services_get_variant())
      adw_combo_row_set_selected(self->game_row, i);
  }
}

FanqiPage *
fanqi_invite_page_new(void)
{
  return g_object_new(FANQI_TYPE_INVITE_PAGE, NULL);
}
