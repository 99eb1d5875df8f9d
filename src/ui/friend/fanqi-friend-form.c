/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-friend-form.h"

#include "fanqi-friend-page.h"
#include "fanqi-journal-folder.h"
#include "fanqi-lobby-helpers.h"
#include "fanqi-services.h"
#include "fanqi-session-words.h"
#include "fanqi-toast.h"

#include <glib/gi18n.h>

struct _FanqiFriendForm {
  GtkBox parent_instance;

  GtkEditable *name_row;
  GtkEditable *relay_row;
  AdwPreferencesGroup *kept_games;
};

G_DEFINE_FINAL_TYPE(FanqiFriendForm, fanqi_friend_form, GTK_TYPE_BOX)

static void
on_game_chosen(GtkWidget *row, const char *path)
{
  FanqiPage *page = FANQI_PAGE(gtk_widget_get_ancestor(row, FANQI_TYPE_PAGE));
  g_autoptr(GError) error = NULL;
  FanqiJournal *journal = fanqi_journal_load(path, &error);
  FanqiPage *next = journal ? fanqi_friend_page_resume(journal, &error) : NULL;

  if (next)
    fanqi_friend_replace_page(page, next);
  else
    fanqi_toast_show(row, error->message);
}

static void
add_kept_game(FanqiFriendForm *self, const FanqiJournal *journal)
{
  g_autofree char *terms = fanqi_words_terms(journal);
  GtkWidget *row =
      g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);

  g_object_set(row, "title", fanqi_words_friend(journal), "subtitle", terms, NULL);
  adw_action_row_add_suffix(
      ADW_ACTION_ROW(row), g_object_new(GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  g_object_set_data_full(G_OBJECT(row), "path", g_strdup(journal->path), g_free);
  g_signal_connect(row, "activated", G_CALLBACK(on_game_chosen),
                   g_object_get_data(G_OBJECT(row), "path"));
  adw_preferences_group_add(self->kept_games, row);
}

static void
fanqi_friend_form_class_init(FanqiFriendFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-friend-form.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, name_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, relay_row);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendForm, kept_games);
}

static void
fanqi_friend_form_init(FanqiFriendForm *self)
{
  GSettings *settings = fanqi_services_get()->settings;
  g_autoptr(GPtrArray) journals = fanqi_journal_folder_list();

  gtk_widget_init_template(GTK_WIDGET(self));
  g_settings_bind(settings, "player-name", self->name_row, "text", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(settings, "relay", self->relay_row, "text", G_SETTINGS_BIND_DEFAULT);

  for (guint i = 0; i < journals->len; i++)
    add_kept_game(self, journals->pdata[i]);
  gtk_widget_set_visible(GTK_WIDGET(self->kept_games), journals->len > 0);
}

char *
fanqi_friend_form_get_name(FanqiFriendForm *self)
{
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name_row)));

  /* Translators: stands for a player who has given no name. */
  return *name ? g_steal_pointer(&name) : g_strdup(_("Friend"));
}
