/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-turn-panel.h"

#include "fanqi-chances-graph.h"
#include "fanqi-message-panel.h"
#include "fanqi-quiet-meter.h"
#include "fanqi-replay-words.h"

struct _FanqiTurnPanel {
  GtkBox parent_instance;

  FanqiMessagePanel *message;
  GtkWidget *quiet;
  GtkWidget *card;
  GtkWidget *graph;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE(FanqiTurnPanel, fanqi_turn_panel, GTK_TYPE_BOX)

static void
refresh(FanqiReplay *replay, FanqiTurnPanel *self)
{
  FanqiReview *review = fanqi_replay_get_review(replay);
  g_autofree char *heading = fanqi_words_replay_heading(replay);
  g_autofree char *detail = fanqi_words_replay_detail(replay);

  fanqi_message_panel_set(self->message, heading, detail, fanqi_replay_get_tone(replay));
  g_object_set(self->quiet, "state", fanqi_cursor_get_state(fanqi_replay_get_cursor(replay)), NULL);
  gtk_progress_bar_set_fraction(self->progress, review ? fanqi_review_get_progress(review) : 0);
}

static void
fanqi_turn_panel_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiTurnPanel *self = FANQI_TURN_PANEL(object);
  FanqiReplay *replay = g_value_get_object(value);

  g_object_set(self->graph, "replay", replay, NULL);
  g_object_bind_property(replay, "begun", self->card, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property(replay, "reviewing", self->progress, "visible", G_BINDING_SYNC_CREATE);
  g_signal_connect_object(replay, "changed", G_CALLBACK(refresh), self, 0);
}

static void
fanqi_turn_panel_class_init(FanqiTurnPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->set_property = fanqi_turn_panel_set_property;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  g_param_spec_object("replay", NULL, NULL, FANQI_TYPE_REPLAY,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure(FANQI_TYPE_CHANCES_GRAPH);
  g_type_ensure(FANQI_TYPE_QUIET_METER);
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-turn-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiTurnPanel, message);
  gtk_widget_class_bind_template_child(widget_class, FanqiTurnPanel, quiet);
  gtk_widget_class_bind_template_child(widget_class, FanqiTurnPanel, card);
  gtk_widget_class_bind_template_child(widget_class, FanqiTurnPanel, graph);
  gtk_widget_class_bind_template_child(widget_class, FanqiTurnPanel, progress);
}

static void
fanqi_turn_panel_init(FanqiTurnPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
}
