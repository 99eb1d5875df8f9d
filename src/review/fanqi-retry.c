/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-retry.h"

#include "fanqi-review-words.h"
#include "fanqi-turn-words.h"

#include <glib/gi18n.h>

typedef struct {
  FanqiSeries series;
  FanqiReview *review;
  int turns[FANQI_N_WORST_MOMENTS];
} Retry;

static const char *
describe_goal(FanqiColor color)
{
  if (color == FANQI_COLOR_NONE)
    return _("Find a better flip");
  return color == FANQI_COLOR_RED ? _("Find a better action for Red")
                                  : _("Find a better action for Black");
}

static void
load(FanqiSeries *series, FanqiState *reached)
{
  FanqiReview *review = ((Retry *)series)->review;
  int index = ((Retry *)series)->turns[series->index];
  const FanqiReviewTurn *played = fanqi_review_get_turn(review, index);
  FanqiState *state = fanqi_game_get_state_at(fanqi_review_get_game(review), index);
  FanqiExercise *exercise = fanqi_exercise_new(state, describe_goal(fanqi_state_get_turn(state)));
  FanqiExerciseStep *step = fanqi_exercise_append(exercise, &played->best, FANQI_EMPTY);
  g_autoptr(GPtrArray) actions = fanqi_state_get_actions(state);
  g_autofree char *verdict = fanqi_words_graded_cost(played->grade, played->cost);
  g_autofree char *reason = fanqi_words_review_best(review, index);

  for (guint i = 0; i < actions->len; i++) {
    FanqiGrade grade = fanqi_review_grade_action(review, index, actions->pdata[i], NULL);

    if (grade <= FANQI_GRADE_FINE && grade < played->grade)
      fanqi_exercise_step_add_answer(step, actions->pdata[i]);
  }
  exercise->note = fanqi_words_add_fact(fanqi_words_played_action(review, index), verdict);
  exercise->conclusion = fanqi_words_add_line(fanqi_words_best_action(review, index), reason);
  exercise->named = fanqi_review_explain_best(review, index).points;

  series->exercise = exercise;
  /* Translators: a title, when retrying the worst moments of a game: "Moment 1 of 3". */
  series->title = g_strdup_printf(_("Moment %d of %d"), series->index + 1, series->length);
  series->subtitle = g_strdup_printf(_("Turn %d"), index + 1);
}

static char *
grade_action(FanqiSeries *series, const FanqiAction *action)
{
  Retry *self = (Retry *)series;
  double cost = 0;
  FanqiGrade grade =
      fanqi_review_grade_action(self->review, self->turns[series->index], action, &cost);

  return fanqi_words_graded_cost(grade, cost);
}

static void
clear(FanqiSeries *series)
{
  g_object_unref(((Retry *)series)->review);
}

FanqiSeries *
fanqi_retry_new(FanqiReview *review, int seat)
{
  Retry *self = g_new0(Retry, 1);

  self->series = (FanqiSeries){
    .load = load, .grade = grade_action, .clear = clear, .can_skip = TRUE, .can_play_on = TRUE
  };
  self->series.length = fanqi_review_get_worst_moments(review, seat, self->turns);
  self->review = g_object_ref(review);
  return &self->series;
}
