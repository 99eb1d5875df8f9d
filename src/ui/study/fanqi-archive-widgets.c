/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-archive-widgets.h"

#include "fanqi-widgets.h"

GtkWidget *
fanqi_scroller_new(GtkWidget *child)
{
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                      TRUE, "focusable", FALSE, "child", child, NULL);
}

void
fanqi_widget_hide_from_readers(GtkWidget *widget)
{
  gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

gboolean
fanqi_widget_holds_focus(GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root(widget);
  GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;

  return focus && (focus == widget || gtk_widget_is_ancestor(focus, widget));
}

GtkWidget *
fanqi_notice_new(const char *icon, const char *title, const char *text)
{
  g_autofree char *markup = g_markup_escape_text(text, -1);
  GtkWidget *notice =
      g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", icon, "title", title, "description", markup,
                   "vexpand", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  fanqi_widget_set_label(notice, title);
  return notice;
}
