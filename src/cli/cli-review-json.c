/* SPDX-License-Identifier: GPL-3.0-or-later */

/* docs/coaching.md describes the members. */

#include "cli-review-report.h"
#include "fanqi-game-words.h"
#include "fanqi-review-words.h"

#define JSON_VERSION 1

static const char *const grade_keys[FANQI_N_GRADES] = { "best", "fine", "mistake", "blunder" };

/* Escaping all that is not ASCII keeps the output valid whatever the terminal's character set. */
static void
add_string(GString *json, const char *key, const char *text)
{
  g_autofree gunichar2 *units = text ? g_utf8_to_utf16(text, -1, NULL, NULL, NULL) : NULL;

  g_string_append_printf(json, ", \"%s\": %s", key, units ? "\"" : "null");
  if (!units)
    return;
  for (const gunichar2 *unit = units; *unit; unit++) {
    if (*unit < ' ' || *unit > '~' || *unit == '"' || *unit == '\\')
      g_string_append_printf(json, "\\u%04x", *unit);
    else
      g_string_append_c(json, (char)*unit);
  }
  g_string_append_c(json, '"');
}

static void
add_number(GString *json, const char *key, double number)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf(json, ", \"%s\": %s", key,
                         g_ascii_formatd(text, sizeof text, "%.6f", number));
}

static void
add_boolean(GString *json, const char *key, gboolean value)
{
  g_string_append_printf(json, ", \"%s\": %s", key, value ? "true" : "false");
}

static void
add_action(GString *json, const char *key, const FanqiAction *action)
{
  g_autofree char *text = fanqi_action_to_string(action);

  add_string(json, key, text);
}

static void
add_turn(GString *json, FanqiReview *review, int index)
{
  const FanqiTurn *played = fanqi_game_get_turn(fanqi_review_get_game(review), index);
  const FanqiReviewTurn *turn = fanqi_review_get_turn(review, index);
  const char revealed[] = { fanqi_piece_to_char(played->revealed), '\0' };

  g_string_append_printf(json, "\"turn\": %d, \"player\": %d", index + 1,
                         fanqi_seat_of_turn(index) + 1);
  add_action(json, "action", &played->action);
  add_string(json, "revealed", played->revealed == FANQI_EMPTY ? NULL : revealed);
  add_boolean(json, "timed_out", played->timed_out);
  add_boolean(json, "forced", turn->forced);
  add_number(json, "before", turn->before);
  add_number(json, "after", turn->after);
  add_number(json, "cost", turn->cost);
  add_number(json, "luck", turn->luck);
  add_string(json, "grade", grade_keys[turn->grade]);
  add_action(json, "best", &turn->best);
}

static void
add_player(GString *json, FanqiReview *review, int seat)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(fanqi_review_get_game(review));
  g_autofree char *name = fanqi_words_seat(&outcome, seat);
  int worst[FANQI_N_WORST_MOMENTS];
  int n_worst = fanqi_review_get_worst_moments(review, seat, worst);
  FanqiReviewTotals totals;

  fanqi_review_get_totals(review, seat, &totals);
  g_string_append_printf(json, "\"player\": %d", seat + 1);
  add_string(json, "name", name);
  add_string(json, "plugin", outcome.plugins[seat]);
  add_number(json, "start", totals.start);
  add_number(json, "cost", totals.cost);
  add_number(json, "other_cost", totals.other_cost);
  add_number(json, "luck", totals.luck);
  add_number(json, "remainder", totals.remainder);
  add_number(json, "result", totals.result);
  add_number(json, "mean_cost", totals.mean_cost);

  g_string_append(json, ", \"grades\": {");
  for (int grade = 0; grade < FANQI_N_GRADES; grade++)
    g_string_append_printf(json, "%s\"%s\": %d", grade > 0 ? ", " : "", grade_keys[grade],
                           totals.n_graded[grade]);
  g_string_append(json, "}, \"worst_turns\": [");
  for (int i = 0; i < n_worst; i++)
    g_string_append_printf(json, "%s%d", i > 0 ? ", " : "", worst[i] + 1);
  g_string_append_c(json, ']');
}

static void
add_objects(GString *json, const char *key, FanqiReview *review, int count,
            void (*add_members)(GString *, FanqiReview *, int))
{
  g_string_append_printf(json, ",\n \"%s\": [", key);
  for (int i = 0; i < count; i++) {
    g_string_append(json, i > 0 ? ",\n  {" : "\n  {");
    add_members(json, review, i);
    g_string_append_c(json, '}');
  }
  g_string_append(json, "\n ]");
}

void
cli_review_print_json(FanqiReview *review)
{
  g_autofree char *summary = fanqi_words_review_summary(review);
  g_autoptr(GString) json = g_string_new("{\"version\": " G_STRINGIFY(JSON_VERSION));

  add_boolean(json, "finished", fanqi_game_is_over(fanqi_review_get_game(review)));
  add_string(json, "summary", summary);
  add_objects(json, "players", review, FANQI_N_SEATS, add_player);
  add_objects(json, "turns", review, fanqi_review_get_n_turns(review), add_turn);
  g_print("%s\n}\n", json->str);
}
