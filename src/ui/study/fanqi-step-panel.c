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
  GtkWidget *chances;
  GtkLabel *percents[FANQI_N_SEATS];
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
    both = g_strdup_printf(_("In the game: %s"), what);
    fanqi_message_panel_set(self->message, best, both, "accent");
  } else if (verdict && verdict->grade != FANQI_GRADE_BEST) {
    both = g_strjoin("\n", detail, best, NULL);
    fanqi_message_panel_set(self->message, what, both, fanqi_grade_get_tone(verdict->grade));
  } else {
    fanqi_message_panel_set(self->message, what, detail, NULL);
  }
}

static void
show_percents(FanqiStepPanel *self)
{
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    int percent = fanqi_replay_get_percent(self->replay, seat);
    g_autofree char *text = percent < 0 ? g_strdup("…") : fanqi_words_percent(percent);

    gtk_label_set_label(self->percents[seat], text);
  }
}

static void
refresh(FanqiStepPanel *self)
{
  FanqiReplayState state = fanqi_replay_get_state(self->replay);

  show_words(self);
  show_percents(self);
  fanqi_quiet_meter_set_position(self->quiet,
                                 fanqi_board_get_position(fanqi_replay_get_board(self->replay)));
  gtk_widget_set_visible(GTK_WIDGET(self->quiet), state == FANQI_REPLAY_UNREVIEWED);
  gtk_widget_set_visible(self->chances, state != FANQI_REPLAY_UNREVIEWED);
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
  self->progress =
      g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_END, "can-target", FALSE, NULL);
  gtk_widget_add_css_class(self->progress, "osd");
  fanqi_widget_set_label(self->progress, _("Reviewing…"));
}

/* Each seat's colour and chances, on its side of the graph. */
static GtkWidget *
create_legend(FanqiStepPanel *self, GSettings *settings)
{
  GtkGrid *legend = g_object_new(GTK_TYPE_GRID, "row-homogeneous", TRUE, "margin-start", 6,
                                 "tooltip-text", _("Winning chances"), NULL);

  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    int row = seat == fanqi_replay_get_viewpoint(self->replay) ? 0 : 1;
    FanqiBadge *badge = fanqi_badge_new(settings);

    fanqi_badge_set_color(badge, fanqi_game_get_color(fanqi_replay_get_game(self->replay), seat));
    self->percents[seat] =
        g_object_new(GTK_TYPE_LABEL, "width-chars", 5, "css-classes",
                     (const char *[]){ "caption-heading", "numeric", NULL }, NULL);
    gtk_grid_attach(legend, GTK_WIDGET(badge), 0, row, 1, 1);
    gtk_grid_attach(legend, GTK_WIDGET(self->percents[seat]), 1, row, 1, 1);
  }
  return GTK_WIDGET(legend);
}

static GtkWidget *
create_chances(FanqiStepPanel *self, GSettings *settings)
{
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  GtkOverlay *card = g_object_new(GTK_TYPE_OVERLAY, "child", box, "overflow", GTK_OVERFLOW_HIDDEN,
                                  "css-classes", (const char *[]){ "card", NULL }, NULL);

  gtk_box_append(box, create_legend(self, settings));
  gtk_box_append(box, fanqi_chances_graph_new(self->replay));
  gtk_overlay_add_overlay(card, self->progress);
  return GTK_WIDGET(card);
}

GtkWidget *
fanqi_step_panel_new(FanqiReplay *replay, GSettings *settings)
{
  FanqiStepPanel *self = g_object_new(FANQI_TYPE_STEP_PANEL, "orientation",
                                      GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->replay = g_object_ref(replay);
  self->chances = create_chances(self, settings);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->message));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->quiet));
  gtk_box_append(GTK_BOX(self), self->chances);

  g_signal_connect_object(replay, "moved", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(replay, "reviewed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}
