/* SPDX-License-Identifier: GPL-3.0-or-later */

/* docs/coaching.md describes the members. */

#include "cli-review-report.h"
#include "fanqi-game-words.h"
#include "fanqi-review-words.h"

#include <json-glib/json-glib.h>
#include <math.h>
#include <stdio.h>

#define FORMAT_VERSION 1

/* Digits beyond these would only be the rounding of sums. */
#define PRECISION 1e6

static const char *const grade_keys[FANQI_N_GRADES] = { "best", "fine", "mistake", "blunder" };

/* It frees @text, and NULL gives null. */
static void
take_string(JsonObject *object, const char *key, char *text)
{
  json_object_set_string_member(object, key, text);
  g_free(text);
}

static void
set_number(JsonObject *object, const char *key, double number)
{
  json_object_set_double_member(object, key, round(number * PRECISION) / PRECISION);
}

static void
set_turn_numbers(JsonObject *object, const char *key, const int *turns, int count)
{
  JsonArray *array = json_array_new();

  for (int i = 0; i < count; i++)
    json_array_add_int_element(array, turns[i] + 1);
  json_object_set_array_member(object, key, array);
}

static void
set_line(JsonObject *object, const char *key, const FanqiLine *line, const FanqiVariant *variant)
{
  JsonArray *array = json_array_new();

  for (int i = 0; i < line->length; i++) {
    g_autofree char *action = fanqi_variant_write_action(variant, &line->actions[i]);

    json_array_add_string_element(array, action);
  }
  json_object_set_array_member(object, key, array);
}

static JsonObject *
describe_turn(FanqiReview *review, int index)
{
  FanqiGame *game = fanqi_review_get_game(review);
  const FanqiVariant *variant = fanqi_game_get_variant(game);
  const FanqiTurn *played = fanqi_game_get_turn(game, index);
  const FanqiReviewTurn *turn = fanqi_review_get_turn(review, index);
  const char revealed[] = { fanqi_piece_to_char(played->revealed), '\0' };
  JsonObject *object = json_object_new();

  json_object_set_int_member(object, "turn", index + 1);
  json_object_set_int_member(object, "player", played->seat + 1);
  take_string(object, "action", fanqi_variant_write_action(variant, &played->action));
  json_object_set_string_member(object, "revealed",
                                played->revealed == FANQI_EMPTY ? NULL : revealed);
  json_object_set_boolean_member(object, "timed_out", played->timed_out);
  json_object_set_boolean_member(object, "forced", turn->forced);
  json_object_set_boolean_member(object, "decided", turn->decided);
  set_number(object, "before", turn->before);
  set_number(object, "after", turn->after);
  set_number(object, "cost", turn->cost);
  set_number(object, "luck", turn->luck);
  json_object_set_string_member(object, "grade", grade_keys[turn->grade]);
  take_string(object, "best", fanqi_variant_write_action(variant, &turn->best));
  if (turn->grade != FANQI_GRADE_BEST) {
    take_string(object, "reason", fanqi_words_review_fault(review, index));
    set_line(object, "best_line", &turn->best_line, variant);
    set_line(object, "refutation", &turn->refutation, variant);
  }
  return object;
}

static JsonObject *
describe_player(FanqiReview *review, int seat)
{
  FanqiOutcome outcome = fanqi_outcome_of_game(fanqi_review_get_game(review));
  JsonObject *object = json_object_new();
  JsonObject *grades = json_object_new();
  int worst[FANQI_N_WORST_MOMENTS];
  int n_worst = fanqi_review_get_worst_moments(review, seat, worst);
  FanqiReviewTotals totals;

  fanqi_review_get_totals(review, seat, &totals);
  json_object_set_int_member(object, "player", seat + 1);
  take_string(object, "name", fanqi_words_seat(&outcome, seat));
  json_object_set_string_member(object, "plugin", outcome.plugins[seat]);
  set_number(object, "accuracy", totals.accuracy);
  set_number(object, "start", totals.start);
  set_number(object, "cost", totals.cost);
  set_number(object, "other_cost", totals.other_cost);
  set_number(object, "luck", totals.luck);
  set_number(object, "remainder", totals.remainder);
  set_number(object, "result", totals.result);
  set_number(object, "mean_cost", totals.mean_cost);

  for (int grade = 0; grade < FANQI_N_GRADES; grade++)
    json_object_set_int_member(grades, grade_keys[grade], totals.n_graded[grade]);
  json_object_set_object_member(object, "grades", grades);
  set_turn_numbers(object, "worst_turns", worst, n_worst);
  return object;
}

static JsonArray *
describe_each(FanqiReview *review, int count, JsonObject *(*describe)(FanqiReview *, int))
{
  JsonArray *array = json_array_new();

  for (int i = 0; i < count; i++)
    json_array_add_object_element(array, describe(review, i));
  return array;
}

void
cli_review_print_json(FanqiReview *review)
{
  FanqiGame *game = fanqi_review_get_game(review);
  g_autoptr(JsonObject) top = json_object_new();
  g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), top);
  g_autofree char *text = NULL;
  int turning_points[FANQI_N_TURNING_POINTS];
  int n_turning_points = fanqi_review_get_turning_points(review, turning_points);

  json_object_set_int_member(top, "version", FORMAT_VERSION);
  json_object_set_string_member(top, "game", fanqi_variant_get_id(fanqi_game_get_variant(game)));
  json_object_set_boolean_member(top, "finished", fanqi_game_is_over(game));
  take_string(top, "summary", fanqi_words_review_summary(review));
  set_turn_numbers(top, "turning_points", turning_points, n_turning_points);
  json_object_set_array_member(top, "players",
                               describe_each(review, FANQI_N_SEATS, describe_player));
  json_object_set_array_member(
      top, "turns", describe_each(review, fanqi_review_get_n_turns(review), describe_turn));

  /* JSON is UTF-8 in any locale, so it must not go through g_print(). */
  text = json_to_string(root, TRUE);
  puts(text);
}
