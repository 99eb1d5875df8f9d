/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-open-copy.h"

#include "fanqi-analysis-page.h"
#include "fanqi-toast.h"

#include <glib/gi18n.h>

#define COPY_KEY "fanqi-hidden-copy"

static void
on_answered(gboolean pressed, gpointer data)
{
  g_autoptr(FanqiPage) page = data;
  g_autoptr(FanqiGame) copy = g_object_steal_data(G_OBJECT(page), COPY_KEY);
  g_autoptr(FanqiCursor) cursor = NULL;

  if (!pressed || !copy)
    return;
  /* With an id of its own, whatever is written in it is stored beside the other. */
  fanqi_game_set_id(copy, (guint64)g_random_int() << 32 | g_random_int());
  fanqi_game_set_proof(copy, NULL);
  cursor = fanqi_cursor_new(copy);
  fanqi_page_open(page, fanqi_analysis_page_new_at(cursor));
}

static void
offer(GtkWidget *page, FanqiGame *copy)
{
  g_autoptr(FanqiGame) kept = g_object_ref(copy);

  g_signal_handlers_disconnect_by_func(page, offer, copy);
  /* Translators: "Games" is the page of stored games. The button shows the file's comments. */
  fanqi_toast_offer(page, _("Games has other comments on this game, and those are shown"),
                    _("Show This Copy"), on_answered, g_object_ref(page));
  g_object_set_data_full(G_OBJECT(page), COPY_KEY, g_steal_pointer(&kept), g_object_unref);
}

void
fanqi_offer_hidden_comments(FanqiPage *page, FanqiGame *shown, FanqiGame *copy)
{
  g_autoptr(FanqiGame) own = NULL;

  if (shown == copy || fanqi_game_has_comments_of(shown, copy))
    return;
  own = fanqi_game_copy(copy);
  if (gtk_widget_get_mapped(GTK_WIDGET(page)))
    offer(GTK_WIDGET(page), own);
  else
    g_signal_connect_data(page, "map", G_CALLBACK(offer), g_steal_pointer(&own),
                          (GClosureNotify)(GCallback)g_object_unref, G_CONNECT_AFTER);
}
