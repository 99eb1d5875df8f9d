/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-step-bar.h"

#include "fanqi-widgets.h"

#include <glib/gi18n.h>

#define ALL_THE_WAY (G_MAXINT / 2)

enum {
  FIRST,
  PREVIOUS,
  NEXT,
  LAST,
  N_BUTTONS,
};

static const struct {
  const char *icon;
  const char *label;
  int steps;
} buttons[N_BUTTONS] = {
  [FIRST] = { "go-first-symbolic", N_("Go to Start"), -ALL_THE_WAY },
  [PREVIOUS] = { "go-previous-symbolic", N_("Previous Turn"), -1 },
  [NEXT] = { "go-next-symbolic", N_("Next Turn"), 1 },
  [LAST] = { "go-last-symbolic", N_("Go to End"), ALL_THE_WAY },
};

struct _FanqiStepBar {
  GtkBox parent_instance;

  FanqiReplay *replay;
  GtkWidget *buttons[N_BUTTONS];
};

G_DEFINE_FINAL_TYPE(FanqiStepBar, fanqi_step_bar, GTK_TYPE_BOX)

static void
step(FanqiStepBar *self, int button)
{
  fanqi_replay_go_to(self->replay, fanqi_replay_get_step(self->replay) + buttons[button].steps);
}

static void
on_clicked(FanqiStepBar *self, GtkWidget *button)
{
  for (int i = 0; i < N_BUTTONS; i++)
    if (self->buttons[i] == button)
      step(self, i);
}

/* At an end the buttons only fade: an insensitive one would drop the focus, and the keys with it.
 */
static void
refresh(FanqiStepBar *self)
{
  for (int i = 0; i < N_BUTTONS; i++) {
    int end = buttons[i].steps < 0 ? 0 : fanqi_replay_get_last_step(self->replay);

    fanqi_widget_set_css_class(gtk_button_get_child(GTK_BUTTON(self->buttons[i])), "dim-label",
                               fanqi_replay_get_step(self->replay) == end);
  }
}

static gboolean
fanqi_step_bar_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(FANQI_STEP_BAR(widget)->buttons[PREVIOUS]);
}

static void
fanqi_step_bar_dispose(GObject *object)
{
  g_clear_object(&FANQI_STEP_BAR(object)->replay);

  G_OBJECT_CLASS(fanqi_step_bar_parent_class)->dispose(object);
}

static void
fanqi_step_bar_class_init(FanqiStepBarClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_step_bar_dispose;
  GTK_WIDGET_CLASS(klass)->grab_focus = fanqi_step_bar_grab_focus;
}

static void
fanqi_step_bar_init(FanqiStepBar *self)
{
  for (int i = 0; i < N_BUTTONS; i++) {
    self->buttons[i] = fanqi_icon_button_new(buttons[i].icon, _(buttons[i].label), NULL);
    gtk_widget_set_hexpand(self->buttons[i], TRUE);
    g_signal_connect_swapped(self->buttons[i], "clicked", G_CALLBACK(on_clicked), self);
    gtk_box_append(GTK_BOX(self), self->buttons[i]);
  }
  gtk_widget_set_css_classes(GTK_WIDGET(self),
                             (const char *[]){ "linked", "horizontal", "step-bar", NULL });
}

FanqiStepBar *
fanqi_step_bar_new(FanqiReplay *replay)
{
  FanqiStepBar *self = g_object_new(FANQI_TYPE_STEP_BAR, NULL);

  self->replay = g_object_ref(replay);
  g_signal_connect_object(replay, "moved", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  return self;
}

gboolean
fanqi_step_bar_press(FanqiStepBar *self, guint key)
{
  gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;

  if (key == GDK_KEY_Left || key == GDK_KEY_KP_Left)
    step(self, mirrored ? NEXT : PREVIOUS);
  else if (key == GDK_KEY_Right || key == GDK_KEY_KP_Right)
    step(self, mirrored ? PREVIOUS : NEXT);
  else if (key == GDK_KEY_Home || key == GDK_KEY_KP_Home)
    step(self, FIRST);
  else if (key == GDK_KEY_End || key == GDK_KEY_KP_End)
    step(self, LAST);
  else
    return FALSE;
  return TRUE;
}
