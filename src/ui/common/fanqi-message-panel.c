/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-message-panel.h"

#include "fanqi-widgets.h"

#define LEAST_HEIGHT 62

struct _FanqiMessagePanel {
  AdwBin parent_instance;

  GtkWidget *box;
  GtkWidget *heading;
  GtkWidget *detail;
};

G_DEFINE_FINAL_TYPE(FanqiMessagePanel, fanqi_message_panel, ADW_TYPE_BIN)

static void
fanqi_message_panel_class_init(FanqiMessagePanelClass *klass)
{
}

static void
fanqi_message_panel_init(FanqiMessagePanel *self)
{
  self->heading = fanqi_paragraph_new("", "heading");
  self->detail = fanqi_paragraph_new("", "detail");
  self->box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
  gtk_widget_set_valign(self->box, GTK_ALIGN_CENTER);
  gtk_box_append(GTK_BOX(self->box), self->heading);
  gtk_box_append(GTK_BOX(self->box), self->detail);

  adw_bin_set_child(ADW_BIN(self),
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "min-content-height", LEAST_HEIGHT, "vexpand", TRUE, "child",
                                 self->box, NULL));
}

FanqiMessagePanel *
fanqi_message_panel_new(void)
{
  return g_object_new(FANQI_TYPE_MESSAGE_PANEL, NULL);
}

void
fanqi_message_panel_set(FanqiMessagePanel *self, const char *heading, const char *detail,
                        const char *tone)
{
  g_autofree char *text = g_strjoin("\n", heading, detail, NULL);

  /* The scroller is a stop for the Tab key, where a screen reader says the message. */
  fanqi_widget_set_label(adw_bin_get_child(ADW_BIN(self)), text);
  gtk_label_set_label(GTK_LABEL(self->heading), heading);
  gtk_widget_set_css_classes(self->heading, (const char *[]){ "heading", tone, NULL });
  gtk_label_set_label(GTK_LABEL(self->detail), detail ? detail : "");
  gtk_widget_set_visible(self->detail, detail != NULL);
}

void
fanqi_message_panel_append(FanqiMessagePanel *self, GtkWidget *child)
{
  gtk_box_append(GTK_BOX(self->box), child);
}
