/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-friend-form.h"

#include "fanqi-announce.h"
#include "fanqi-kept-games.h"
#include "fanqi-relay-settings.h"
#include "fanqi-services.h"
#include "fanqi-session-words.h"

#include <glib/gi18n.h>

struct _FanqiFriendForm {
  GtkBox parent_instance;

  GtkWidget *name_group;
  GtkEditable *name_row;
  GtkWidget *place_group;
  GtkWidget *near_row;
  AdwActionRow *anywhere_row;
  GtkCheckButton *anywhere_button;
  GtkWidget *port_row;
  GtkAdjustment *port;
  AdwExpanderRow *own_row;
  GtkEditable *relay_row;
  GtkEditable *user_row;
  GtkEditable *password_row;
  GtkWidget *kept_games;

  gboolean is_guest;
  gboolean has_link;
  gboolean link_has_relay;
  gboolean has_sought_password;
};

G_DEFINE_FINAL_TYPE(FanqiFriendForm, fanqi_friend_form, GTK_TYPE_BOX)

/* With an empty field it returns NULL, and sets no error. A login in the address wins. */
static GUri *
read_own_relay(FanqiFriendForm *self, GError **error)
{
  g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(self->relay_row)));
  g_autoptr(GUri) relay = *text ? fanqi_relay_parse(text, error) : NULL;

  if (!relay || g_uri_get_user(relay))
    return g_steal_pointer(&relay);
  return fanqi_relay_with_login(relay, gtk_editable_get_text(self->user_row),
                                gtk_editable_get_text(self->password_row));
}

static gboolean
uses_relay(FanqiFriendForm *self)
{
  return self->has_link ? self->link_has_relay : gtk_check_button_get_active(self->anywhere_button);
}

static void
on_login_found(gpointer form, GUri *login)
{
  FanqiFriendForm *self = form;
  g_autoptr(GUri) typed = gtk_widget_get_first_child(form) ? read_own_relay(self, NULL) : NULL;

  if (login && typed && g_uri_get_password(login) && !g_uri_get_password(typed) &&
      fanqi_relay_equal(login, typed))
    gtk_editable_set_text(self->password_row, g_uri_get_password(login));
}

static void
update(FanqiFriendForm *self)
{
  g_autoptr(GUri) own = read_own_relay(self, NULL);
  g_autoptr(GUri) relay = own ? g_uri_ref(own) : fanqi_relay_settings_get_public(NULL);
  g_autofree char *words = relay ? fanqi_words_relay(relay) : NULL;

  adw_action_row_set_subtitle(self->anywhere_row, words ? words : "");
  gtk_widget_set_visible(self->place_group, !self->has_link || uses_relay(self));
  gtk_widget_set_visible(self->near_row, !self->has_link);
  gtk_widget_set_visible(GTK_WIDGET(self->anywhere_row), !self->has_link);
  gtk_widget_set_visible(self->port_row, !self->is_guest && !uses_relay(self));
  gtk_widget_set_visible(GTK_WIDGET(self->own_row), uses_relay(self));

  if (uses_relay(self) && !self->has_sought_password) {
    self->has_sought_password = TRUE;
    fanqi_relay_settings_find_login(on_login_found, self);
  }
}

static void
fanqi_friend_form_class_init(FanqiFriendFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_type_ensure(FANQI_TYPE_KEPT_GAMES);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-friend-form.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, name_group);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, name_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, place_group);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, near_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, anywhere_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, anywhere_button);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, port_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, port);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, own_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, relay_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, user_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, password_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, kept_games);
}

static void
fanqi_friend_form_init(FanqiFriendForm *self)
{
  GSettings *settings = fanqi_services_get()->settings;
  g_autoptr(GUri) own = fanqi_relay_settings_get_own();
  g_autofree char *address = own ? g_uri_to_string_partial(own, G_URI_HIDE_USERINFO) : NULL;

  gtk_widget_init_template(GTK_WIDGET(self));
  g_settings_bind(settings, "player-name", self->name_row, "text", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "port", self->port, "value", G_SETTINGS_BIND_DEFAULT);
  if (own) {
    gtk_editable_set_text(self->relay_row, address);
    gtk_editable_set_text(self->user_row, g_uri_get_user(own) ? g_uri_get_user(own) : "");
    gtk_check_button_set_active(self->anywhere_button, TRUE);
  }

  g_signal_connect_object(self->relay_row, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->anywhere_button, "toggled", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  update(self);
}

void
fanqi_friend_form_show_invitation(FanqiFriendForm *self, const FanqiInvitation *invitation)
{
  self->is_guest = TRUE;
  self->link_has_relay = invitation && invitation->relay;
  self->has_link = self->link_has_relay || (invitation && invitation->addresses->len > 0);
  update(self);
}

void
fanqi_friend_form_show_place_only(FanqiFriendForm *self)
{
  gtk_widget_set_visible(self->name_group, FALSE);
  gtk_widget_set_visible(self->kept_games, FALSE);
}

char *
fanqi_friend_form_get_name(FanqiFriendForm *self)
{
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name_row)));

  /* Translators: stands for a player who has given no name. */
  return *name ? g_steal_pointer(&name) : g_strdup(_("Friend"));
}

static gboolean
check_login(FanqiFriendForm *self, GUri *own, GError **error)
{
  if (!g_uri_get_user(own) || g_uri_get_password(own))
    return fanqi_relay_check_login(own, error);
  adw_expander_row_set_expanded(self->own_row, TRUE);
  gtk_widget_grab_focus(GTK_WIDGET(self->password_row));
  return fanqi_net_fail(error, FANQI_NET_ERROR_INVITATION, _("Enter your password for the broker"));
}

gboolean
fanqi_friend_form_apply(FanqiFriendForm *self, FanqiJournal *journal, GUri **login, GError **error)
{
  g_autofree char *port = g_strdup_printf(":%d", (int)gtk_adjustment_get_value(self->port));
  GUri *named = self->has_link ? journal->invitation->relay : NULL;
  GError *failure = NULL;
  g_autoptr(GUri) own = NULL;
  g_autoptr(GUri) relay = NULL;

  if (!uses_relay(self)) {
    fanqi_journal_set_place(journal, self->is_guest ? NULL : port, NULL);
    return TRUE;
  }

  own = read_own_relay(self, &failure);
  if (own && (!named || fanqi_relay_equal(own, named)))
    check_login(self, own, &failure);
  if (!failure)
    relay =
        named || own ? g_uri_ref(named ? named : own) : fanqi_relay_settings_get_public(&failure);
  if (failure) {
    g_propagate_error(error, failure);
    return FALSE;
  }

  fanqi_relay_settings_set_own(own);
  fanqi_journal_set_place(journal, NULL, relay);
  *login = g_steal_pointer(&own);
  return TRUE;
}

void
fanqi_friend_show_advice(GtkLabel *label, const char *advice)
{
  if (advice && !g_str_equal(advice, gtk_label_get_text(label)))
    fanqi_announce(GTK_WIDGET(label), advice);
  gtk_label_set_text(label, advice ? advice : "");
  gtk_widget_set_visible(GTK_WIDGET(label), advice != NULL);
}
