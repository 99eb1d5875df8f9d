/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-exercise.h"

FanqiExercise *
fanqi_exercise_new(FanqiState *state, const char *goal)
{
  FanqiExercise *self = g_rc_box_new0(FanqiExercise);

  self->state = fanqi_state_ref(state);
  self->goal = g_strdup(goal);
  return self;
}

FanqiExercise *
fanqi_exercise_ref(FanqiExercise *self)
{
  return g_rc_box_acquire(self);
}

static void
clear(gpointer data)
{
  FanqiExercise *self = data;

  fanqi_exercise_truncate(self, 0);
  fanqi_state_unref(self->state);
  g_free(self->goal);
  g_free(self->note);
  g_free(self->conclusion);
}

void
fanqi_exercise_unref(FanqiExercise *self)
{
  g_rc_box_release_full(self, clear);
}

FanqiExerciseStep *
fanqi_exercise_append(FanqiExercise *self, const FanqiAction *action, FanqiPiece revealed)
{
  g_autoptr(FanqiState) before = fanqi_exercise_play(self, self->length);
  FanqiExerciseStep *step = &self->line[self->length];

  g_assert(self->length < FANQI_EXERCISE_MAX_LENGTH);
  self->length++;
  *step = (FanqiExerciseStep){
    .revealed = revealed,
    .is_reply = fanqi_state_get_turn(before) != fanqi_state_get_turn(self->state),
  };
  fanqi_exercise_step_add_answer(step, action);
  return step;
}

void
fanqi_exercise_truncate(FanqiExercise *self, int length)
{
  while (self->length > length)
    g_free(self->line[--self->length].answers);
}

FanqiState *
fanqi_exercise_play(FanqiExercise *self, int n_steps)
{
  FanqiState *state = fanqi_state_ref(self->state);

  for (int i = 0; i < n_steps; i++) {
    g_autoptr(FanqiState) before = state;

    state = fanqi_state_play(before, &self->line[i].answers[0], self->line[i].revealed);
  }
  return state;
}

void
fanqi_exercise_step_add_answer(FanqiExerciseStep *self, const FanqiAction *action)
{
  if (fanqi_exercise_step_accepts(self, action))
    return;
  self->answers = g_renew(FanqiAction, self->answers, self->n_answers + 1);
  self->answers[self->n_answers++] = *action;
}

gboolean
fanqi_exercise_step_accepts(const FanqiExerciseStep *self, const FanqiAction *action)
{
  for (int i = 0; i < self->n_answers; i++)
    if (fanqi_action_equal(&self->answers[i], action))
      return TRUE;
  return self->any_flip && action->kind == FANQI_ACTION_FLIP;
}
