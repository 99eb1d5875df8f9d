/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-friend-bar.h"

#include "fanqi-announce.h"
#include "fanqi-widgets.h"

struct _FanqiFriendBar {
  GtkBox parent_instance;

  GtkLabel *heading;
  GtkLabel *time;
  GtkWidget *answers;
  GtkButton *accept_button;
};

G_DEFINE_FINAL_TYPE(FanqiFriendBar, fanqi_friend_bar, GTK_TYPE_BOX)

static void
show_time(FanqiFriendBar *self, GParamSpec *pspec, FanqiClock *clock)
{
  int seconds = fanqi_clock_get_seconds_left(clock);
  g_autofree char *text = g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);

  gtk_label_set_text(self->time, text);
  gtk_widget_set_visible(GTK_WIDGET(self->time), seconds >= 0);
}

static void
ask_to_return(FanqiFriendBar *self)
{
  g_signal_emit_by_name(self, "return-asked");
}

static void
fanqi_friend_bar_class_init(FanqiFriendBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  g_signal_new("return-asked", FANQI_TYPE_FRIEND_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-friend-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendBar, heading);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendBar, time);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendBar, answers);
  gtk_widget_class_bind_template_child(widget_class, FanqiFriendBar, accept_button);
  gtk_widget_class_bind_template_callback(widget_class, ask_to_return);
}

static void
fanqi_friend_bar_init(FanqiFriendBar *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}

FanqiFriendBar *
fanqi_friend_bar_new(FanqiClock *clock)
{
  FanqiFriendBar *self = g_object_new(FANQI_TYPE_FRIEND_BAR, NULL);

  g_signal_connect_object(clock, "notify::seconds-left", G_CALLBACK(show_time), self,
                          G_CONNECT_SWAPPED);
  show_time(self, NULL, clock);
  return self;
}

void
fanqi_friend_bar_show(FanqiFriendBar *self, const char *heading, const char *accept_label,
                      gboolean is_urgent)
{
  if (is_urgent && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
      !g_str_equal(heading, gtk_label_get_text(self->heading)))
    fanqi_announce(GTK_WIDGET(self), heading);
  gtk_label_set_text(self->heading, heading);
  gtk_button_set_label(self->accept_button, accept_label ? accept_label : "");
  gtk_widget_set_visible(self->answers, accept_label != NULL);
  fanqi_widget_set_css_class(GTK_WIDGET(self), "urgent", is_urgent);
}
