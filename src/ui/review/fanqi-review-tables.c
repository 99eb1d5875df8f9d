/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-review-tables.h"

#include "fanqi-grade-icon.h"
#include "fanqi-review-words.h"
#include "fanqi-turn-words.h"
#include "fanqi-widgets.h"

#include <glib/gi18n.h>

/* A column of titles and a column of figures for each seat, the viewpoint's first. */
typedef struct {
  GtkGrid *grid;
  int row;
  int seats[FANQI_N_SEATS];
  char *names[FANQI_N_SEATS];
  FanqiReviewTotals totals[FANQI_N_SEATS];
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
table_init(Table *table, FanqiReview *review)
{
  FanqiGame *game = fanqi_review_get_game(review);
  int first = fanqi_game_get_viewpoint(game);

  *table = (Table){
    .grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 3, "focusable", TRUE,
                         "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL),
    .row = 1,
    .seats = { first, fanqi_seat_get_other(first) },
    .spoken = g_string_new(NULL),
  };
  for (int i = 0; i < FANQI_N_SEATS; i++) {
    table->names[i] = fanqi_words_side(game, fanqi_game_get_last(game), table->seats[i]);
    fanqi_review_get_totals(review, table->seats[i], &table->totals[i]);
    gtk_grid_attach(table->grid, fanqi_paragraph_new(table->names[i], "caption-heading"), i + 1, 0,
                    1, 1);
  }
}

/* Frees @figures. @icon may be NULL. */
static void
table_add(Table *table, GtkWidget *icon, const char *title, char **figures, const char *css_classes)
{
  GtkBox *start = g_object_new(GTK_TYPE_BOX, "spacing", 6, "hexpand", TRUE, NULL);

  if (icon)
    gtk_box_append(start, icon);
  gtk_box_append(start, fanqi_prose_new(title, NULL));
  gtk_grid_attach(table->grid, GTK_WIDGET(start), 0, table->row, 1, 1);
  g_string_append(table->spoken, title);

  for (int i = 0; i < FANQI_N_SEATS; i++) {
    gtk_grid_attach(table->grid, fanqi_paragraph_new(figures[i], css_classes), i + 1, table->row, 1,
                    1);
    g_string_append_printf(table->spoken, " · %s %s", table->names[i], figures[i]);
    g_free(figures[i]);
  }
  g_string_append_c(table->spoken, '\n');
  table->row++;
}

/* A screen reader cannot walk a grid of labels by keyboard, so the grid's name says it all. */
static GtkWidget *
table_finish(Table *table)
{
  fanqi_widget_set_label(GTK_WIDGET(table->grid), g_strchomp(table->spoken->str));
  return GTK_WIDGET(table->grid);
}

GtkWidget *
fanqi_accuracy_table_new(FanqiReview *review)
{
  g_auto(Table) table;

  table_init(&table, review);
  gtk_grid_set_column_homogeneous(table.grid, TRUE);
  /* Translators: how well a player chose, from 0 to 100. */
  table_add(&table, NULL, _("Accuracy"),
            (char *[]){ g_strdup_printf("%.0f", table.totals[0].accuracy),
                        g_strdup_printf("%.0f", table.totals[1].accuracy) },
            "title-1 numeric");
  table_add(&table, NULL, fanqi_words_review_term(FANQI_REVIEW_TERM_LUCK),
            (char *[]){ g_strdup(fanqi_words_luck(table.totals[0].luck)),
                        g_strdup(fanqi_words_luck(table.totals[1].luck)) },
            "detail");
  return table_finish(&table);
}

GtkWidget *
fanqi_grades_table_new(FanqiReview *review)
{
  g_auto(Table) table;

  table_init(&table, review);
  for (FanqiGrade grade = 0; grade < FANQI_N_GRADES; grade++)
    table_add(&table, fanqi_grade_icon_new(grade), fanqi_words_grade(grade),
              (char *[]){ g_strdup_printf("%d", table.totals[0].n_graded[grade]),
                          g_strdup_printf("%d", table.totals[1].n_graded[grade]) },
              "numeric");
  return table_finish(&table);
}

GtkWidget *
fanqi_account_table_new(FanqiReview *review)
{
  int points[FANQI_N_SEATS][FANQI_N_REVIEW_TERMS];
  g_auto(Table) table;

  table_init(&table, review);
  for (int i = 0; i < FANQI_N_SEATS; i++)
    fanqi_review_get_account(review, table.seats[i], points[i]);

  for (FanqiReviewTerm term = 0; term < FANQI_N_REVIEW_TERMS; term++) {
    gboolean level = term == FANQI_REVIEW_TERM_START || term == FANQI_REVIEW_TERM_RESULT;
    char *figures[FANQI_N_SEATS];

    for (int i = 0; i < FANQI_N_SEATS; i++)
      figures[i] =
          level ? fanqi_words_score(points[i][term] / 100.0) : fanqi_words_change(points[i][term]);
    table_add(&table, NULL, fanqi_words_review_term(term), figures,
              level ? "numeric heading" : "numeric");
  }
  return table_finish(&table);
}
