/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli-review-report.h"
#include "fanqi-game-words.h"
#include "fanqi-review-words.h"

#include <glib/gi18n.h>

#define MAX_COLUMNS 9
#define GAP 2

/* Rows of cells, which it owns. */
typedef GPtrArray Table;

static Table *
table_new(void)
{
  return g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
}

static void
add_cell(Table *table, char *text)
{
  g_ptr_array_add(table->pdata[table->len - 1], text);
}

static void
add_row(Table *table, char *first_cell)
{
  g_ptr_array_add(table, g_ptr_array_new_with_free_func(g_free));
  add_cell(table, first_cell);
}

/* printf() pads by bytes, which misaligns translated text. */
static int
get_width(const char *text)
{
  int width = 0;

  for (; *text; text = g_utf8_next_char(text)) {
    gunichar character = g_utf8_get_char(text);

    width += g_unichar_iszerowidth(character) ? 0 : 1 + g_unichar_iswide(character);
  }
  return width;
}

static void
print_table(Table *table)
{
  int widths[MAX_COLUMNS] = { 0 };

  for (guint i = 0; i < table->len; i++) {
    GPtrArray *row = table->pdata[i];

    for (guint column = 0; column < row->len; column++)
      widths[column] = MAX(widths[column], get_width(row->pdata[column]));
  }

  for (guint i = 0; i < table->len; i++) {
    GPtrArray *row = table->pdata[i];
    g_autoptr(GString) line = g_string_new(NULL);

    for (guint column = 0; column < row->len; column++) {
      const char *text = row->pdata[column];

      g_string_append_printf(line, "%s%*s", text, widths[column] - get_width(text) + GAP, "");
    }
    g_print("%s\n", g_strchomp(line->str));
  }
  g_print("\n");
}

static char *
name_seat(FanqiReview *review, int seat)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(fanqi_review_get_game(review));

  return fanqi_words_seat(&outcome, seat);
}

static void
add_turn(Table *table, FanqiReview *review, int index)
{
  FanqiGame *game = fanqi_review_get_game(review);
  const FanqiVariant *variant = fanqi_game_get_variant(game);
  const FanqiTurn *played = fanqi_game_get_turn(game, index);
  const FanqiReviewTurn *turn = fanqi_review_get_turn(review, index);
  gboolean graded = fanqi_review_turn_is_graded(turn);

  add_row(table, g_strdup_printf("%3d", index + 1));
  add_cell(table, name_seat(review, played->seat));
  add_cell(table, fanqi_variant_write_action(variant, &played->action));
  add_cell(table, g_strdup_printf("%3.0f%% > %3.0f%%", 100 * turn->before, 100 * turn->after));
  add_cell(table, g_strdup_printf("%5.1f", 100 * turn->cost));
  add_cell(table, played->revealed != FANQI_EMPTY ? g_strdup_printf("%+5.1f", 100 * turn->luck)
                                                  : g_strdup(""));
  add_cell(table, g_strdup(graded ? fanqi_words_grade(turn->grade) : ""));
  if (graded && turn->grade != FANQI_GRADE_BEST)
    add_cell(table, fanqi_variant_write_action(variant, &turn->best));
  if (turn->grade >= FANQI_GRADE_MISTAKE)
    add_cell(table, fanqi_words_review_fault(review, index));
}

static void
print_turns(FanqiReview *review)
{
  /* Translators: headings of a table with one turn of a game in each row. */
  const char *headings[] = { _("Player"), _("Action"), _("Chances"), _("Cost"),
                             _("Luck"),   _("Grade"),  _("Better") };
  g_autoptr(GPtrArray) table = table_new();

  add_row(table, g_strdup(""));
  for (gsize i = 0; i < G_N_ELEMENTS(headings); i++)
    add_cell(table, g_strdup(headings[i]));
  for (int index = 0; index < fanqi_review_get_n_turns(review); index++)
    add_turn(table, review, index);
  print_table(table);
}

static char *
list_worst_moments(FanqiReview *review, int seat)
{
  int turns[FANQI_N_WORST_MOMENTS];
  int count = fanqi_review_get_worst_moments(review, seat, turns);
  GString *text = g_string_new(NULL);

  for (int i = 0; i < count; i++)
    g_string_append_printf(text, "%4d", turns[i] + 1);
  return g_string_free(text, FALSE);
}

static void
print_totals(FanqiReview *review)
{
  g_autoptr(GPtrArray) table = table_new();
  int accounts[FANQI_N_SEATS][FANQI_N_REVIEW_TERMS];
  FanqiReviewTotals totals[FANQI_N_SEATS];

  add_row(table, g_strdup(""));
  for (int seat = 0; seat < FANQI_N_SEATS; seat++) {
    add_cell(table, name_seat(review, seat));
    fanqi_review_get_account(review, seat, accounts[seat]);
    fanqi_review_get_totals(review, seat, &totals[seat]);
  }
  add_row(table, g_strdup(_("Accuracy")));
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    add_cell(table, g_strdup_printf("%4.0f", totals[seat].accuracy));
  add_row(table, g_strdup(""));
  for (int term = 0; term < FANQI_N_REVIEW_TERMS; term++) {
    gboolean change = term != FANQI_REVIEW_TERM_START && term != FANQI_REVIEW_TERM_RESULT;

    add_row(table, g_strdup(fanqi_words_review_term(term)));
    for (int seat = 0; seat < FANQI_N_SEATS; seat++)
      add_cell(table, g_strdup_printf(change ? "%+4d" : "%4d%%", accounts[seat][term]));
  }
  add_row(table, g_strdup(""));
  for (int grade = 0; grade < FANQI_N_GRADES; grade++) {
    add_row(table, g_strdup(fanqi_words_grade(grade)));
    for (int seat = 0; seat < FANQI_N_SEATS; seat++)
      add_cell(table, g_strdup_printf("%4d", totals[seat].n_graded[grade]));
  }
  add_row(table, g_strdup(_("Worst turns")));
  for (int seat = 0; seat < FANQI_N_SEATS; seat++)
    add_cell(table, list_worst_moments(review, seat));
  print_table(table);
}

static void
print_turning_points(FanqiReview *review)
{
  g_autoptr(GPtrArray) table = table_new();
  int turns[FANQI_N_TURNING_POINTS];
  int count = fanqi_review_get_turning_points(review, turns);

  for (int i = 0; i < count; i++) {
    add_row(table, g_strdup_printf("%3d", turns[i] + 1));
    add_cell(table,
             name_seat(review, fanqi_game_get_turn(fanqi_review_get_game(review), turns[i])->seat));
    add_cell(table, fanqi_words_turning_point(review, turns[i]));
  }
  if (count > 0) {
    g_print("%s\n", _("Turning Points"));
    print_table(table);
  }
}

void
cli_review_print_text(FanqiReview *review)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(fanqi_review_get_game(review));
  g_autofree char *result = fanqi_words_result(&outcome);
  g_autofree char *summary = fanqi_words_review_summary(review);

  print_turns(review);
  print_totals(review);
  print_turning_points(review);
  g_print("%s\n%s\n", result, summary);
}
