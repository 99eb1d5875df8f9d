/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-summary-panel.h"

#include "fanqi-archive-widgets.h"
#include "fanqi-archive-words.h"
#include "fanqi-badge.h"
#include "fanqi-retry-page.h"
#include "fanqi-review-words.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

struct _FanqiSummaryPanel {
  AdwBin parent_instance;

  const FanqiServices *services;
  FanqiReplay *replay;
  FanqiReplayState state;

  GtkBox *box;
  GtkLabel *heading;
  GtkWidget *failure;
  GtkWidget *again;
  GtkWidget *progress;
};

G_DEFINE_FINAL_TYPE(FanqiSummaryPanel, fanqi_summary_panel, ADW_TYPE_BIN)

/* A column of names and a column of figures for each seat, the viewpoint's first. */
typedef struct {
  GtkGrid *grid;
  int row;
  int seats[FANQI_N_SEATS];
  char *names[FANQI_N_SEATS];
  GString *spoken;
} Table;

static void
table_clear(Table *table)
{
  for (int i = 0; i < FANQI_N_SEATS; i++)
    g_free(table->names[i]);
  g_string_free(table->spoken, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

static void
table_init(Table *table, FanqiReplay *replay)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(fanqi_replay_get_game(replay));
  int first = fanqi_replay_get_viewpoint(replay);

  *table = (Table){
    .grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 3, "focusable", TRUE,
                         "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL),
    .row = 1,
    .seats = { first, fanqi_seat_get_other(first) },
    .spoken = g_string_new(NULL),
  };
  for (int i = 0; i < FANQI_N_SEATS; i++) {
    table->names[i] = fanqi_words_seat(&outcome, table->seats[i]);
    gtk_grid_attach(table->grid,
                    g_object_new(GTK_TYPE_LABEL, "label", table->names[i], "ellipsize",
                                 PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 10, "xalign", 1.0,
                                 "css-classes", (const char *[]){ "caption-heading", NULL }, NULL),
                    i + 1, 0, 1, 1);
  }
}

/* Frees @figures. @badge and @css_class may be NULL. */
static void
table_add(Table *table, FanqiBadge *badge, const char *title, char **figures, const char *css_class)
{
  GtkBox *start = g_object_new(GTK_TYPE_BOX, "spacing", 3, "hexpand", TRUE, NULL);

  if (badge)
    gtk_box_append(start, GTK_WIDGET(badge));
  gtk_box_append(start, fanqi_prose_new(title, css_class));
  gtk_grid_attach(table->grid, GTK_WIDGET(start), 0, table->row, 1, 1);
  g_string_append(table->spoken, title);

  for (int i = 0; i < FANQI_N_SEATS; i++) {
    gtk_grid_attach(table->grid,
                    g_object_new(GTK_TYPE_LABEL, "label", figures[i], "xalign", 1.0, "css-classes",
                                 (const char *[]){ "numeric", css_class, NULL }, NULL),
                    i + 1, table->row, 1, 1);
    g_string_append_printf(table->spoken, " · %s %s", table->names[i], figures[i]);
    g_free(figures[i]);
  }
  g_string_append_c(table->spoken, '\n');
  table->row++;
}

static void
table_add_rule(Table *table)
{
  gtk_grid_attach(table->grid, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, table->row++,
                  FANQI_N_SEATS + 1, 1);
}

/* A screen reader cannot walk a grid of labels by keyboard, so the grid's name says it all. */
static GtkWidget *
table_finish(Table *table)
{
  fanqi_widget_set_label(GTK_WIDGET(table->grid), g_strchomp(table->spoken->str));
  return GTK_WIDGET(table->grid);
}

static GtkWidget *
create_account(FanqiSummaryPanel *self)
{
  int points[FANQI_N_SEATS][FANQI_N_REVIEW_TERMS];
  g_auto(Table) table;

  table_init(&table, self->replay);
  for (int i = 0; i < FANQI_N_SEATS; i++)
    fanqi_review_get_account(fanqi_replay_get_review(self->replay), table.seats[i], points[i]);

  for (FanqiReviewTerm term = 0; term < FANQI_N_REVIEW_TERMS; term++) {
    gboolean total = term == FANQI_REVIEW_TERM_RESULT;
    char *(*format)(int) =
        total || term == FANQI_REVIEW_TERM_START ? fanqi_words_percent : fanqi_words_change;

    if (total)
      table_add_rule(&table);
    table_add(&table, NULL, fanqi_words_review_term(term),
              (char *[]){ format(points[0][term]), format(points[1][term]) },
              total ? "heading" : NULL);
  }
  return table_finish(&table);
}

static GtkWidget *
create_grade_counts(FanqiSummaryPanel *self)
{
  FanqiReviewTotals totals[FANQI_N_SEATS];
  g_auto(Table) table;

  table_init(&table, self->replay);
  for (int i = 0; i < FANQI_N_SEATS; i++)
    fanqi_review_get_totals(fanqi_replay_get_review(self->replay), table.seats[i], &totals[i]);

  for (FanqiGrade grade = 0; grade < FANQI_N_GRADES; grade++) {
    FanqiBadge *badge = fanqi_badge_new(self->services->settings);

    fanqi_badge_set_grade(badge, grade);
    table_add(&table, badge, fanqi_words_grade(grade),
              (char *[]){ g_strdup_printf("%d", totals[0].n_graded[grade]),
                          g_strdup_printf("%d", totals[1].n_graded[grade]) },
              NULL);
  }
  return table_finish(&table);
}

static void
offer_retry(FanqiSummaryPanel *self, int seat)
{
  FanqiGame *game = fanqi_replay_get_game(self->replay);
  FanqiOutcome outcome = fanqi_outcome_of_game(game);
  int person = fanqi_game_get_lone_person(game);
  int turns[FANQI_N_WORST_MOMENTS];
  g_autofree char *name = fanqi_words_seat(&outcome, seat);
  /* Translators: a button; %s is a player's name, such as "Player 2". */
  g_autofree char *label = g_strdup_printf(_("Retry Worst Moments of %s"), name);
  GtkWidget *button;

  if ((person != FANQI_NO_SEAT && person != seat) ||
      fanqi_review_get_worst_moments(fanqi_replay_get_review(self->replay), seat, turns) == 0)
    return;

  button = fanqi_wrapping_button_new(GTK_TYPE_BUTTON,
                                     person == seat ? _("Retry Your Worst Moments") : label, NULL);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", seat);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "summary.retry");
  fanqi_widget_set_css_class(button, "suggested-action", person == seat);
  gtk_box_append(self->box, button);
}

static void
show_findings(FanqiSummaryPanel *self)
{
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    offer_retry(self, seat);
  gtk_box_append(self->box, create_account(self));
  gtk_box_append(self->box, create_grade_counts(self));
  gtk_box_append(self->box,
                 fanqi_prose_new(
                     _("The figures are winning chances, with a draw as half a win. Each action is "
                       "judged only by what its player could know."),
                     "caption detail"));
}

static void
refresh(FanqiSummaryPanel *self)
{
  FanqiReplayState state = fanqi_replay_get_state(self->replay);
  gboolean failed = state == FANQI_REPLAY_REVIEW_FAILED;
  g_autofree char *heading = NULL;

  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress),
                                fanqi_review_get_progress(fanqi_replay_get_review(self->replay)));
  if (state == self->state)
    return;

  self->state = state;
  heading = fanqi_words_review_state(self->replay);
  gtk_label_set_label(self->heading, heading);
  if (state == FANQI_REPLAY_REVIEWED)
    show_findings(self);
  if (failed)
    gtk_label_set_label(GTK_LABEL(self->failure), fanqi_replay_get_failure(self->replay));

  gtk_widget_set_visible(self->failure, failed);
  gtk_widget_set_visible(self->again, failed);
  gtk_widget_set_visible(self->progress, state == FANQI_REPLAY_REVIEWING);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

static void
on_again(GtkWidget *widget, const char *name, GVariant *parameter)
{
  FanqiSummaryPanel *self = FANQI_SUMMARY_PANEL(widget);

  fanqi_replay_start_review(self->replay);
  /* The button has gone. */
  gtk_widget_grab_focus(gtk_widget_get_ancestor(widget, FANQI_TYPE_PAGE));
}

static void
on_retry(GtkWidget *widget, const char *name, GVariant *seat)
{
  FanqiSummaryPanel *self = FANQI_SUMMARY_PANEL(widget);

  fanqi_page_open(FANQI_PAGE(gtk_widget_get_ancestor(widget, FANQI_TYPE_PAGE)),
                  fanqi_retry_page_new(self->services, self->replay, g_variant_get_int32(seat)));
}

static void
fanqi_summary_panel_dispose(GObject *object)
{
  FanqiSummaryPanel *self = FANQI_SUMMARY_PANEL(object);

  g_clear_object(&self->replay);

  G_OBJECT_CLASS(fanqi_summary_panel_parent_class)->dispose(object);
}

static void
fanqi_summary_panel_class_init(FanqiSummaryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

  G_OBJECT_CLASS(klass)->dispose = fanqi_summary_panel_dispose;
  gtk_widget_class_install_action(widget_class, "summary.again", NULL, on_again);
  gtk_widget_class_install_action(widget_class, "summary.retry", "i", on_retry);
  gtk_widget_class_set_css_name(widget_class, "findings");
}

static void
fanqi_summary_panel_init(FanqiSummaryPanel *self)
{
  GtkWidget *viewport;

  self->box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 12));
  self->heading = GTK_LABEL(fanqi_paragraph_new("", "heading"));
  self->failure = fanqi_paragraph_new("", "detail");
  self->again = fanqi_wrapping_button_new(GTK_TYPE_BUTTON, _("Try Again"), "summary.again");
  self->progress = gtk_progress_bar_new();
  fanqi_widget_set_label(self->progress, _("Reviewing…"));

  gtk_box_append(self->box, GTK_WIDGET(self->heading));
  gtk_box_append(self->box, self->progress);
  gtk_box_append(self->box, self->failure);
  gtk_box_append(self->box, self->again);
  viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->box, NULL);
  adw_bin_set_child(ADW_BIN(self), fanqi_scroller_new(viewport));

  gtk_widget_add_css_class(GTK_WIDGET(self), "card");
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

GtkWidget *
fanqi_summary_panel_new(const FanqiServices *services, FanqiReplay *replay)
{
  FanqiSummaryPanel *self = g_object_new(FANQI_TYPE_SUMMARY_PANEL, NULL);

  self->replay = g_object_ref(replay);
  self->services = services;
  g_signal_connect_object(replay, "reviewed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
  refresh(self);
  return GTK_WIDGET(self);
}
