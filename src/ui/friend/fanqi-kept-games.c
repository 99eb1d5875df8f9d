/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-kept-games.h"

#include "fanqi-friend-page.h"
#include "fanqi-icon-button.h"
#include "fanqi-journal-folder.h"
#include "fanqi-open-sessions.h"
#include "fanqi-session-words.h"
#include "fanqi-toast.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

struct _FanqiKeptGames {
  AdwPreferencesGroup parent_instance;
};

G_DEFINE_FINAL_TYPE(FanqiKeptGames, fanqi_kept_games, ADW_TYPE_PREFERENCES_GROUP)

static void
on_chosen(GtkWidget *row)
{
  g_autoptr(GError) error = NULL;
  FanqiJournal *journal = fanqi_journal_load(g_object_get_data(G_OBJECT(row), "path"), &error);
  FanqiSession *session = journal ? fanqi_open_sessions_add(journal, &error) : NULL;

  if (!session) {
    fanqi_toast_show(row, error->message);
    return;
  }
  fanqi_open_sessions_reconnect(session);
  fanqi_friend_page_replace(FANQI_PAGE(gtk_widget_get_ancestor(row, FANQI_TYPE_PAGE)), session);
}

static void
on_trash(GtkWidget *row)
{
  const char *path = g_object_get_data(G_OBJECT(row), "path");
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;

  if (g_file_trash(file, NULL, &error)) {
    fanqi_journal_folder_set_put_aside(path, FALSE);
    gtk_widget_set_visible(row, FALSE);
  } else {
    fanqi_toast_show(row, error->message);
  }
}

static void
add_row(FanqiKeptGames *self, const char *path)
{
  g_autoptr(GError) error = NULL;
  g_autoptr(FanqiJournal) journal = fanqi_journal_load(path, &error);
  g_autofree char *terms = journal ? fanqi_words_terms(journal) : NULL;
  GtkWidget *row, *suffix;

  if (journal ? !journal->is_seated : g_error_matches(error, G_IO_ERROR, G_IO_ERROR_BUSY))
    return;

  row =
      g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", journal != NULL, NULL);
  g_object_set_data_full(G_OBJECT(row), "path", g_strdup(path), g_free);
  if (journal) {
    g_object_set(row, "title", fanqi_words_friend(journal), "subtitle", terms, NULL);
    g_signal_connect(row, "activated", G_CALLBACK(on_chosen), NULL);
    suffix = fanqi_row_arrow_new();
  } else {
    g_object_set(row, "title", error->message, NULL);
    suffix = g_object_new(FANQI_TYPE_ICON_BUTTON, "icon-name", "user-trash-symbolic",
                          "tooltip-text", _("Move to Trash"), "valign", GTK_ALIGN_CENTER, NULL);
    g_signal_connect_swapped(suffix, "clicked", G_CALLBACK(on_trash), row);
  }
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), suffix);
  adw_preferences_group_add(ADW_PREFERENCES_GROUP(self), row);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

static void
fanqi_kept_games_class_init(FanqiKeptGamesClass *klass)
{
}

static void
fanqi_kept_games_init(FanqiKeptGames *self)
{
  g_autoptr(GPtrArray) paths = fanqi_journal_folder_list();

  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  for (guint i = 0; i < paths->len; i++)
    add_row(self, paths->pdata[i]);
}

FanqiJournal *
fanqi_kept_games_find(const char *code)
{
  g_autoptr(GPtrArray) paths = fanqi_journal_folder_list();

  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(FanqiJournal) journal = fanqi_journal_load(paths->pdata[i], NULL);

    if (journal && journal->side == FANQI_GUEST && g_str_equal(journal->invitation->code, code))
      return g_steal_pointer(&journal);
  }
  return NULL;
}
