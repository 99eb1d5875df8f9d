/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-result-panel.h"

#include "fanqi-announce.h"
#include "fanqi-game-words.h"
#include "fanqi-scroller-layout.h"
#include "fanqi-services.h"
#include "fanqi-status.h"
#include "fanqi-widgets.h"

struct _FanqiResultPanel {
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *content;
  GtkLabel *heading;
  GtkLabel *reason;
  GtkLabel *rating_note;
  GtkLabel *rating;
  GtkBox *controls;
  FanqiGame *game;
};

G_DEFINE_FINAL_TYPE(FanqiResultPanel, fanqi_result_panel, ADW_TYPE_BIN)

gboolean
fanqi_result_is_win(FanqiGame *game)
{
  int winner = fanqi_game_get_winner(game);
  int you = fanqi_game_get_lone_person(game);

  if (winner == FANQI_NO_SEAT)
    return FALSE;
  return you == FANQI_NO_SEAT ? !fanqi_game_get_plugin(game, winner) : winner == you;
}

static void
say(FanqiResultPanel *self, GtkLabel *label, const char *text)
{
  gtk_widget_set_visible(GTK_WIDGET(label), text != NULL);
  if (text && !g_str_equal(text, gtk_label_get_label(label)))
    fanqi_announce(GTK_WIDGET(self), text);
  gtk_label_set_label(label, text ? text : "");
}

static void
update_rating(FanqiResultPanel *self)
{
  FanqiRatings *ratings = fanqi_services_get()->ratings;
  g_autofree char *note = self->game ? fanqi_status_get_rating_note(self->game, ratings) : NULL;
  g_autofree char *rating = self->game ? fanqi_status_get_rating(self->game, ratings) : NULL;

  say(self, self->rating_note, note);
  say(self, self->rating, rating);
}

static void
show_result(FanqiResultPanel *self)
{
  FanqiLibrary *library = fanqi_services_get()->library;
  FanqiOutcome outcome = fanqi_outcome_of_game(self->game);
  g_autofree char *heading = fanqi_words_result(&outcome);
  g_autofree char *reason = fanqi_words_ending(self->game);

  say(self, self->heading, heading);
  say(self, self->reason, reason);
  update_rating(self);
  fanqi_widget_set_css_class(GTK_WIDGET(self), "won", fanqi_result_is_win(self->game));
  if (!fanqi_library_is_loaded(library))
    fanqi_library_load_async(library, NULL, NULL, NULL);
}

void
fanqi_result_panel_set_game(FanqiResultPanel *self, FanqiGame *game)
{
  if (!g_set_object(&self->game, game))
    return;

  say(self, self->heading, NULL);
  say(self, self->reason, NULL);
  say(self, self->rating_note, NULL);
  say(self, self->rating, NULL);
  gtk_widget_set_visible(GTK_WIDGET(self), game != NULL);
  if (game)
    show_result(self);
}

void
fanqi_result_panel_append(FanqiResultPanel *self, GtkWidget *controls)
{
  gtk_box_append(self->controls, controls);
}

void
fanqi_result_panel_set_least_height(FanqiResultPanel *self, int height)
{
  gtk_scrolled_window_set_min_content_height(self->scroller, height);
}

void
fanqi_result_panel_set_two_columns(FanqiResultPanel *self, gboolean two)
{
  fanqi_box_set_side_by_side(GTK_BOX(self->content), two);
}

static gboolean
fanqi_result_panel_grab_focus(GtkWidget *widget)
{
  GtkWidget *controls = GTK_WIDGET(FANQI_RESULT_PANEL(widget)->controls);

  return gtk_widget_get_focus_child(controls) ||
         gtk_widget_child_focus(controls, GTK_DIR_TAB_FORWARD);
}

static void
fanqi_result_panel_dispose(GObject *object)
{
  g_clear_object(&FANQI_RESULT_PANEL(object)->game);

  G_OBJECT_CLASS(fanqi_result_panel_parent_class)->dispose(object);
}

static void
fanqi_result_panel_class_init(FanqiResultPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_result_panel_dispose;
  widget_class->grab_focus = fanqi_result_panel_grab_focus;

  gtk_widget_class_set_css_name(widget_class, "resultpanel");
  gtk_widget_class_set_template_from_resource(widget_class, RESOURCE_PATH "/fanqi-result-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiResultPanel, scroller);
  gtk_widget_class_bind_template_child(widget_class, FanqiResultPanel, content);
  gtk_widget_class_bind_template_child(widget_class, FanqiResultPanel, heading);
  gtk_widget_class_bind_template_child(widget_class, FanqiResultPanel, reason);
  gtk_widget_class_bind_template_child(widget_class, FanqiResultPanel, rating_note);
  gtk_widget_class_bind_template_child(widget_class, FanqiResultPanel, rating);
  gtk_widget_class_bind_template_child(widget_class, FanqiResultPanel, controls);
}

static void
fanqi_result_panel_init(FanqiResultPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_layout_manager(GTK_WIDGET(self), fanqi_scroller_layout_new());
  g_signal_connect_object(fanqi_services_get()->ratings, "changed", G_CALLBACK(update_rating), self,
                          G_CONNECT_SWAPPED);
}
