/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-analysis.h"

#define NO_SCORE (-1.0)

FanqiAnalysis *
fanqi_analysis_new(FanqiState *state)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  int n_actions = fanqi_state_fill_actions(state, actions);
  FanqiAnalysis *self = g_atomic_rc_box_alloc(sizeof *self + n_actions * sizeof(FanqiValue));

  self->state = fanqi_state_ref(state);
  self->n_values = n_actions;
  for (int i = 0; i < n_actions; i++)
    self->values[i] = (FanqiValue){ actions[i], NO_SCORE, FALSE, 1, { actions[i] } };
  return self;
}

FanqiAnalysis *
fanqi_analysis_ref(FanqiAnalysis *self)
{
  return g_atomic_rc_box_acquire(self);
}

static void
clear(gpointer self)
{
  fanqi_state_unref(((FanqiAnalysis *)self)->state);
}

void
fanqi_analysis_unref(FanqiAnalysis *self)
{
  g_atomic_rc_box_release_full(self, clear);
}

FanqiValue *
fanqi_analysis_find(FanqiAnalysis *self, const FanqiAction *action)
{
  for (int i = 0; i < self->n_values; i++)
    if (fanqi_action_equal(&self->values[i].action, action))
      return &self->values[i];
  return NULL;
}

static int
compare_values(gconstpointer a, gconstpointer b, gpointer choice)
{
  const FanqiValue *first = a;
  const FanqiValue *second = b;

  if (choice && fanqi_action_equal(&first->action, choice))
    return -1;
  if (choice && fanqi_action_equal(&second->action, choice))
    return 1;
  return (first->score < second->score) - (first->score > second->score);
}

void
fanqi_analysis_sort(FanqiAnalysis *self, const FanqiAction *choice)
{
  g_qsort_with_data(self->values, self->n_values, sizeof(FanqiValue), compare_values,
                    (gpointer)choice);
}

FanqiResult
fanqi_analysis_get_proved_result(FanqiAnalysis *self)
{
  FanqiColor turn = fanqi_state_get_turn(self->state);
  gboolean all_proved = TRUE;
  double best = 0;

  for (int i = 0; i < self->n_values; i++) {
    if (self->values[i].proved)
      best = MAX(best, self->values[i].score);
    else
      all_proved = FALSE;
  }

  /* One winning action proves a win. Anything less needs every action to be settled. */
  if (turn == FANQI_COLOR_NONE || (best < 1 && !all_proved))
    return FANQI_RESULT_PLAYING;
  if (best == 0 || best == 1)
    return (best == 1) == (turn == FANQI_COLOR_RED) ? FANQI_RESULT_RED : FANQI_RESULT_BLACK;

  /* With a piece face down, an exact score between the two may be a gamble rather than a draw. */
  return fanqi_state_get_pool_size(self->state) == 0 ? FANQI_RESULT_DRAW : FANQI_RESULT_PLAYING;
}
