/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-practice.h"

#include "fanqi-announce.h"
#include "fanqi-layout.h"
#include "fanqi-message-panel.h"
#include "fanqi-stage.h"
#include "fanqi-tally.h"
#include "fanqi-words.h"

#define PAUSE_MS 800

struct _FanqiPractice {
  AdwBin parent_instance;

  FanqiBoard *board;
  FanqiBoardView *view;
  FanqiMessagePanel *message;
  GtkWidget *tally;

  gboolean waiting;
  guint timeout;
};

G_DEFINE_FINAL_TYPE(FanqiPractice, fanqi_practice, ADW_TYPE_BIN)

static void
on_timeout(gpointer data)
{
  FanqiPractice *self = data;

  self->timeout = 0;
  self->waiting = FALSE;
  g_signal_emit_by_name(self, "settled");
}

static void
restart_timeout(FanqiPractice *self)
{
  g_clear_handle_id(&self->timeout, g_source_remove);
  if (self->waiting && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
      !fanqi_board_view_get_animating(self->view))
    self->timeout = g_timeout_add_once(PAUSE_MS, on_timeout, self);
}

static gboolean
fanqi_practice_grab_focus(GtkWidget *widget)
{
  return gtk_widget_grab_focus(GTK_WIDGET(FANQI_PRACTICE(widget)->view));
}

static void
fanqi_practice_dispose(GObject *object)
{
  FanqiPractice *self = FANQI_PRACTICE(object);

  self->waiting = FALSE;
  g_clear_handle_id(&self->timeout, g_source_remove);
  g_clear_object(&self->board);

  G_OBJECT_CLASS(fanqi_practice_parent_class)->dispose(object);
}

static void
fanqi_practice_class_init(FanqiPracticeClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_practice_dispose;
  GTK_WIDGET_CLASS(klass)->grab_focus = fanqi_practice_grab_focus;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "practice");

  g_signal_new("settled", FANQI_TYPE_PRACTICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
}

static void
fanqi_practice_init(FanqiPractice *self)
{
  self->board = fanqi_board_new();
  self->message = fanqi_message_panel_new();
  gtk_widget_add_css_class(GTK_WIDGET(self->message), "card");
  gtk_widget_set_can_focus(GTK_WIDGET(self->message), FALSE);

  g_signal_connect_after(self, "map", G_CALLBACK(restart_timeout), NULL);
  g_signal_connect_after(self, "unmap", G_CALLBACK(restart_timeout), NULL);
}

/* Kept together, so that in a large window the eye and the pointer have not far to go. */
static GtkWidget *
make_panel(FanqiPractice *self, GtkWidget *progress, GtkWidget *help, GtkWidget *next)
{
  GtkWidget *panel = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  gtk_box_append(GTK_BOX(buttons), help);
  gtk_box_append(GTK_BOX(buttons), next);
  if (progress)
    gtk_box_append(GTK_BOX(panel), progress);
  gtk_box_append(GTK_BOX(panel), self->tally);
  gtk_box_append(GTK_BOX(panel), GTK_WIDGET(self->message));
  gtk_box_append(GTK_BOX(panel), buttons);
  return fanqi_centred_panel_new(panel);
}

FanqiPractice *
fanqi_practice_new(const FanqiServices *services, GtkWidget *progress, GtkWidget *help,
                   GtkWidget *next)
{
  FanqiPractice *self = g_object_new(FANQI_TYPE_PRACTICE, NULL);

  self->view = fanqi_board_view_new(self->board, services->settings, services->sound);
  self->tally = fanqi_tally_new(self->board, services->settings);
  g_signal_connect_object(self->view, "notify::animating", G_CALLBACK(restart_timeout), self,
                          G_CONNECT_SWAPPED);
  adw_bin_set_child(ADW_BIN(self), fanqi_stage_new(GTK_WIDGET(self->view), NULL,
                                                   make_panel(self, progress, help, next), NULL));
  return self;
}

FanqiBoardView *
fanqi_practice_get_view(FanqiPractice *self)
{
  return self->view;
}

const FanqiPosition *
fanqi_practice_get_position(FanqiPractice *self)
{
  return fanqi_board_get_position(self->board);
}

void
fanqi_practice_show_tally(FanqiPractice *self, gboolean visible)
{
  gtk_widget_set_visible(self->tally, visible);
}

void
fanqi_practice_set_up(FanqiPractice *self, const FanqiPosition *position)
{
  self->waiting = FALSE;
  restart_timeout(self);
  fanqi_board_reset(self->board, position, NULL);
  fanqi_board_view_set_interactive(self->view, TRUE);
}

void
fanqi_practice_play(FanqiPractice *self, const FanqiAction *action, FanqiPiece revealed)
{
  g_autofree char *words = fanqi_words_action(fanqi_practice_get_position(self), action, revealed);

  fanqi_board_play(self->board, action, revealed);
  fanqi_board_view_set_interactive(self->view, FALSE);
  fanqi_announce(GTK_WIDGET(self), words);
}

void
fanqi_practice_wait(FanqiPractice *self)
{
  self->waiting = TRUE;
  restart_timeout(self);
}

void
fanqi_practice_show(FanqiPractice *self, const char *heading, const char *detail, const char *tone)
{
  fanqi_message_panel_set(self->message, heading, detail, tone);
}

void
fanqi_practice_say(FanqiPractice *self, const char *heading, const char *detail, const char *tone)
{
  fanqi_practice_show(self, heading, detail, tone);
  fanqi_announce(GTK_WIDGET(self), heading);
  if (detail)
    fanqi_announce(GTK_WIDGET(self), detail);
}

void
fanqi_practice_announce_tally(FanqiPractice *self)
{
  g_autofree char *words = fanqi_tally_describe(fanqi_practice_get_position(self));

  if (gtk_widget_get_visible(self->tally))
    fanqi_announce(GTK_WIDGET(self), words);
}
