/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-lobby-helpers.h"

#include "fanqi-announce.h"
#include "fanqi-invitation.h"
#include "fanqi-page-stack.h"
#include "fanqi-services.h"

GUri *
fanqi_friend_get_relay(GError **error)
{
  g_autofree char *text = g_settings_get_string(fanqi_services_get()->settings, "relay");

  return *g_strstrip(text) ? fanqi_relay_parse(text, error) : NULL;
}

void
fanqi_friend_show_advice(GtkLabel *label, const char *advice)
{
  if (advice && !g_str_equal(advice, gtk_label_get_text(label)))
    fanqi_announce(GTK_WIDGET(label), advice);
  gtk_label_set_text(label, advice ? advice : "");
  gtk_widget_set_visible(GTK_WIDGET(label), advice != NULL);
}

void
fanqi_friend_replace_page(FanqiPage *page, FanqiPage *next)
{
  GtkWidget *stack = gtk_widget_get_ancestor(GTK_WIDGET(page), FANQI_TYPE_PAGE_STACK);

  fanqi_page_close(page);
  fanqi_page_stack_push(FANQI_PAGE_STACK(stack), GTK_WIDGET(next));
}
