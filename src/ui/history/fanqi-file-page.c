/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-file-page.h"

#include "fanqi-game-list.h"
#include "fanqi-replay-page.h"

#include <glib/gi18n.h>

/* Each summary carries its game. */
#define GAME_KEY "fanqi-game"

struct _FanqiFilePage {
  FanqiPage parent_instance;

  FanqiGameList *list;
};

G_DEFINE_FINAL_TYPE(FanqiFilePage, fanqi_file_page, FANQI_TYPE_PAGE)

static void
on_open(FanqiPage *page, GObject *summary)
{
  fanqi_page_open(page,
                  fanqi_replay_page_new(g_object_get_data(summary, GAME_KEY), FANQI_REPLAY_STORED));
}

static gboolean
fanqi_file_page_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(FANQI_FILE_PAGE(widget)->list));
}

static void
fanqi_file_page_class_init(FanqiFilePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  widget_class->grab_focus = fanqi_file_page_grab_focus;

  g_type_ensure(FANQI_TYPE_GAME_LIST);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-file-page.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiFilePage, list);
  gtk_widget_class_bind_template_callback(widget_class, on_open);
}

static void
fanqi_file_page_init(FanqiFilePage *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

FanqiPage *
fanqi_file_page_new(GPtrArray *games)
{
  g_autofree char *count = g_strdup_printf(ngettext("%u game", "%u games", games->len), games->len);
  FanqiFilePage *self = g_object_new(FANQI_TYPE_FILE_PAGE, "subtitle", count, NULL);
  g_autoptr(GListStore) summaries = g_list_store_new(FANQI_TYPE_SUMMARY);

  for (guint i = 0; i < games->len; i++) {
    g_autoptr(FanqiSummary) summary = fanqi_summary_new(games->pdata[i]);

    g_object_set_data_full(G_OBJECT(summary), GAME_KEY, g_object_ref(games->pdata[i]),
                           g_object_unref);
    g_list_store_append(summaries, summary);
  }
  fanqi_game_list_set_games(self->list, G_LIST_MODEL(summaries), NULL);
  return FANQI_PAGE(self);
}
