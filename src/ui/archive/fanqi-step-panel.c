/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-step-panel.h"

#include "fanqi-archive-words.h"
#include "fanqi-badge.h"
#include "fanqi-chances-graph.h"
#include "fanqi-message-panel.h"
#include "fanqi-quiet-meter.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

struct _FanqiStepPanel {
  GtkBox parent_instance;

  FanqiReplay *replay;
  FanqiMessagePanel *message;
  FanqiQuietMeter *quiet;
  GtkWidget *graph;
  GtkWidget *progress;
};

G_DEFINE_FINAL_TYPE(FanqiStepPanel, fanqi_step_panel, GTK_TYPE_BOX)

static void
show_words(FanqiStepPanel *self)
{
  int step = fanqi_replay_get_step(self->replay);
  const FanqiReviewTurn *verdict = fanqi_replay_get_verdict(self->replay, step);
  g_autofree char *what = fanqi_words_step(self->replay, step);
  g_autofree char *detail = fanqi_words_step_detail(self->replay, step);
  g_autofree char *best = verdict ? fanqi_words_best(self->replay, step) : NULL;
  g_autofree char *both = NULL;

  if (fanqi_replay_get_shown_best(self->replay)) {
    /* Translators: %s is the action that was really played, such as "Red 3 turns up on c2". */
    both = g_strdup_printf(_("Played: %s"), what);
    fanqi_message_panel_set(self->message, best, both, "accent");
  } else if (verdict && verdict->grade != FANQI_GRADE_BEST) {
    both = g_strjoin("\n", detail, best, NULL);
    fanqi_message_panel_set(self->message, what, both, fanqi_grade_get_tone(verdict->grade));
  } else {
    fanqi_message_panel_set(self->message, what, detail, NULL);
  }
}

static void
refresh(FanqiStepPanel *self)
{
  FanqiReplayState state = fanqi_replay_get_state(self->replay);

  show_words(self);
  fanqi_quiet_meter_set_position(self->quiet,
                                 fanqi_board_get_position(fanqi_replay_get_board(self->replay)));
  gtk_widget_set_visible(GTK_WIDGET(self->quiet), state == FANQI_REPLAY_UNREVIEWED);
  gtk_widget_set_visible(gtk_widget_get_parent(self->graph), state != FANQI_REPLAY_UNREVIEWED);
  gtk_widget_set_visible(self->progress, state == FANQI_REPLAY_REVIEWING);
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                fanqi_review_get_progress(fanqi_replay_get_review(self->replay)));
}

static void
fanqi_step_panel_dispose(GObject *object)
{
  g_clear_object(&FANQI_STEP_PANEL(object)->replay);

  G_OBJECT_CLASS(fanqi_step_panel_parent_class)->dispose(object);
}

static void
fanqi_step_panel_class_init(FanqiStepPanelClass *klass)
{
  G_OBJECT_CLASS(klass)->dispose = fanqi_step_panel_dispose;
}

static void
fanqi_step_panel_init(FanqiStepPanel *self)
{
  self->message = fanqi_message_panel_new();
  self->quiet = fanqi_quiet_meter_new();
  self->progress = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_END, "can-target", FALSE,
                                "margin-start", 12, "margin-end", 12, NULL);
  gtk_widget_add_css_class(self->progress, "osd");
  fanqi_widget_set_label(self->progress, _("Reviewing…"));
}

GtkWidget *
fanqi_step_panel_new(FanqiReplay *replay)
{
  FanqiStepPanel *self = g_object_new(FANQI_TYPE_STEP_PANEL, "orientation",
                                      GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  GtkOverlay *overlay = GTK_OVERLAY(gtk_overlay_new());

  self->replay = g_object_ref(replay);
  self->graph = fanqi_chances_graph_new(replay);
  gtk_overlay_set_child(overlay, self->graph);
  gtk_overlay_add_overlay(overlay, self->progress);

  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->message));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->quiet));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(overlay));

  g_signal_connect_object(replay, "moved", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(replay, "reviewed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}
