/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fanqi-summary-panel.h"

#include "fanqi-exercise-page.h"
#include "fanqi-move-row.h"
#include "fanqi-replay-words.h"
#include "fanqi-retry.h"
#include "fanqi-review-tables.h"
#include "fanqi-review-words.h"
#include "fanqi-study-widgets.h"
#include "fanqi-turn-words.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

struct _FanqiSummaryPanel {
  AdwBin parent_instance;

  FanqiReplay *replay;
  gboolean two_columns;

  GtkWidget *columns;
  GtkLabel *heading;
  GtkWidget *progress;
  GtkLabel *failure;
  GtkWidget *findings;
  AdwBin *accuracy;
  AdwBin *points;
  AdwBin *retries;
  AdwBin *both_retries;
  AdwBin *grades;
  AdwBin *account;
};

G_DEFINE_FINAL_TYPE(FanqiSummaryPanel, fanqi_summary_panel, ADW_TYPE_BIN)

enum {
  PROP_REPLAY = 1,
  PROP_TWO_COLUMNS,
};

static GtkWidget *
append_button(GtkWidget *box, const char *action, int target)
{
  GtkWidget *button = gtk_button_new();

  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", target);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  gtk_box_append(GTK_BOX(box), button);
  return button;
}

static void
show_turning_points(FanqiSummaryPanel *self, FanqiReview *review)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  FanqiGame *game = fanqi_review_get_game(review);
  int turns[FANQI_N_TURNING_POINTS];
  int n_turns = fanqi_review_get_turning_points(review, turns);

  for (int i = 0; i < n_turns; i++) {
    GtkWidget *button = append_button(box, "summary.go", turns[i]);
    FanqiMoveRow *row = g_object_new(FANQI_TYPE_MOVE_ROW, NULL);
    g_autofree char *why = fanqi_words_turning_point(review, turns[i]);

    gtk_widget_add_css_class(button, "flat");
    gtk_button_set_child(GTK_BUTTON(button), GTK_WIDGET(row));
    fanqi_move_row_show_turn(row, game, fanqi_game_get_node(game, turns[i] + 1),
                             fanqi_review_get_turn(review, turns[i]), why);
  }
  adw_bin_set_child(self->points, box);
  gtk_widget_set_visible(GTK_WIDGET(self->points), n_turns > 0);
}

static void
offer_retries(FanqiSummaryPanel *self, FanqiReview *review)
{
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
  FanqiGame *game = fanqi_review_get_game(review);
  int person = fanqi_game_get_lone_person(game);

  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    g_autofree char *name = fanqi_words_side(game, fanqi_game_get_last(game), seat);
    /* Translators: a button; %s is a player's name, such as "Player 2". */
    g_autofree char *label = g_strdup_printf(_("Retry Worst Moments of %s"), name);
    int turns[FANQI_N_WORST_MOMENTS];
    GtkWidget *button;

    if ((person != FANQI_NO_SEAT && person != seat) ||
        fanqi_review_get_worst_moments(review, seat, turns) == 0)
      continue;
    button = append_button(box, "summary.retry", seat);
    gtk_button_set_label(GTK_BUTTON(button),
                         person == seat ? _("Retry Your Worst Moments") : label);
    fanqi_widget_set_css_class(button, "suggested-action", person == seat);
  }
  fanqi_wrap_buttons(box);
  /* Two buttons above the turning points would push those out of view. */
  gtk_widget_set_visible(GTK_WIDGET(self->both_retries), person == FANQI_NO_SEAT);
  adw_bin_set_child(person == FANQI_NO_SEAT ? self->both_retries : self->retries, box);
}

static void
limit_lines(GtkWidget *widget, gboolean limited)
{
  if (GTK_IS_LABEL(widget) && gtk_label_get_wrap(GTK_LABEL(widget)))
    g_object_set(widget, "lines", limited ? 2 : -1, "ellipsize",
                 limited ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    limit_lines(child, limited);
}

/* In two columns the turning points are cut short, so that three are in view. */
static void
arrange(FanqiSummaryPanel *self)
{
  GtkWidget *table = adw_bin_get_child(self->accuracy);

  g_object_set(self->columns, "orientation",
               self->two_columns ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
  fanqi_widget_set_css_class(GTK_WIDGET(self), "two-columns", self->two_columns);
  limit_lines(GTK_WIDGET(self->points), self->two_columns);
  if (table)
    gtk_grid_set_column_homogeneous(GTK_GRID(table), !self->two_columns);
}

static void
refresh(FanqiSummaryPanel *self)
{
  FanqiReview *review = fanqi_replay_get_review(self->replay);
  const char *failure = fanqi_replay_get_failure(self->replay);
  gboolean complete = review && fanqi_review_is_complete(review);
  g_autofree char *heading = fanqi_words_replay_review(self->replay);

  fanqi_label_show(self->heading, heading);
  fanqi_label_show(self->failure, failure);
  gtk_widget_set_visible(self->progress, !complete && !failure);
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                review ? fanqi_review_get_progress(review) : 0);

  if (complete && !gtk_widget_get_visible(self->findings)) {
    /* GTK 4.8 takes a bin that it has not yet measured to keep its height, whatever is put in it.
     */
    gtk_widget_set_visible(self->findings, TRUE);
    gtk_widget_get_preferred_size(self->findings, &(GtkRequisition){ 0 }, NULL);
    adw_bin_set_child(self->accuracy, fanqi_accuracy_table_new(review));
    adw_bin_set_child(self->grades, fanqi_grades_table_new(review));
    adw_bin_set_child(self->account, fanqi_account_table_new(review));
    show_turning_points(self, review);
    offer_retries(self, review);
    arrange(self);
  }
  gtk_widget_set_visible(self->findings, complete);
}

static void
on_again(GtkWidget *widget, const char *name, GVariant *parameter)
{
  fanqi_replay_start_review(FANQI_SUMMARY_PANEL(widget)->replay);
  /* The button has gone. */
  gtk_widget_grab_focus(gtk_widget_get_ancestor(widget, FANQI_TYPE_PAGE));
}

static void
on_go(GtkWidget *widget, const char *name, GVariant *index)
{
  FanqiReplay *replay = FANQI_SUMMARY_PANEL(widget)->replay;

  fanqi_cursor_go_to(
      fanqi_replay_get_cursor(replay),
      fanqi_game_get_node(fanqi_replay_get_game(replay), g_variant_get_int32(index) + 1));
  g_signal_emit_by_name(widget, "chosen");
}

static void
on_retry(GtkWidget *widget, const char *name, GVariant *seat)
{
  FanqiReview *review = fanqi_replay_get_review(FANQI_SUMMARY_PANEL(widget)->replay);

  fanqi_page_open(FANQI_PAGE(gtk_widget_get_ancestor(widget, FANQI_TYPE_PAGE)),
                  fanqi_exercise_page_new(fanqi_retry_new(review, g_variant_get_int32(seat))));
}

static void
fanqi_summary_panel_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  FanqiSummaryPanel *self = FANQI_SUMMARY_PANEL(object);

  if (id == PROP_TWO_COLUMNS) {
    self->two_columns = g_value_get_boolean(value);
    arrange(self);
    return;
  }
  self->replay = g_value_dup_object(value);
  g_signal_connect_object(self->replay, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
}

static void
fanqi_summary_panel_dispose(GObject *object)
{
  g_clear_object(&FANQI_SUMMARY_PANEL(object)->replay);

  G_OBJECT_CLASS(fanqi_summary_panel_parent_class)->dispose(object);
}

static void
fanqi_summary_panel_class_init(FanqiSummaryPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  object_class->set_property = fanqi_summary_panel_set_property;
  object_class->dispose = fanqi_summary_panel_dispose;
  g_object_class_install_property(object_class, PROP_REPLAY,
                                  g_param_spec_object("replay", NULL, NULL, FANQI_TYPE_REPLAY,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property(object_class, PROP_TWO_COLUMNS,
                                  g_param_spec_boolean("two-columns", NULL, NULL, FALSE,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_signal_new("chosen", FANQI_TYPE_SUMMARY_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);

  gtk_widget_class_install_action(widget_class, "summary.again", NULL, on_again);
  gtk_widget_class_install_action(widget_class, "summary.go", "i", on_go);
  gtk_widget_class_install_action(widget_class, "summary.retry", "i", on_retry);
  gtk_widget_class_set_css_name(widget_class, "findings");

  gtk_widget_class_set_template_from_resource(widget_class,
                                              RESOURCE_PATH "/fanqi-summary-panel.ui");
  gtk_widget_class_bind_template_child(widget_class, FanqiSummaryPanel, columns);
  gtk_widget_class_bind_template_child(widget_class, FanqiSummaryPanel, heading);
  gtk_widget_class_bind_template_child(widget_class, FanqiSummaryPanel, progress);
  gtk_widget_class_bind_template_child(widget_class, FanqiSummaryPanel, failure);
  gtk_widget_class_bind_template_child(widget_class, FanqiSummaryPanel, findings);
  gtk_widget_class_bind_template_child(widget_class, FanqiSummaryPanel, accuracy);
  gtk_widget_class_bind_template_child(widget_class, FanqiSummaryPanel, points);
  gtk_widget_class_bind_template_child(widget_class, FanqiSummaryPanel, retries);
  gtk_widget_class_bind_template_child(widget_class, FanqiSummaryPanel, both_retries);
  gtk_widget_class_bind_template_child(widget_class, FanqiSummaryPanel, grades);
  gtk_widget_class_bind_template_child(widget_class, FanqiSummaryPanel, account);
}

static void
fanqi_summary_panel_init(FanqiSummaryPanel *self)
{
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_widget_set_visible(self->findings, FALSE);
}
