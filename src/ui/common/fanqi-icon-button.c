/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-icon-button.h"

struct _FanqiIconButton {
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE(FanqiIconButton, fanqi_icon_button, GTK_TYPE_BUTTON)

static void
name_by_tooltip(GtkWidget *widget)
{
  const char *text = gtk_widget_get_tooltip_text(widget);

  /* GTK 4.8 labels the button by its image, which Orca then calls "GtkImage". */
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 text ? text : "", -1);
}

static void
fanqi_icon_button_class_init(FanqiIconButtonClass *klass)
{
}

static void
fanqi_icon_button_init(FanqiIconButton *self)
{
  g_signal_connect(self, "notify::icon-name", G_CALLBACK(name_by_tooltip), NULL);
  g_signal_connect(self, "notify::tooltip-text", G_CALLBACK(name_by_tooltip), NULL);
}
