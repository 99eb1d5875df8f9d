/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-trial.h"

#include <string.h>

/* Whether a trial would tell nothing more. */
static gboolean
is_settled(const FanqiMoment *moment, const FanqiValue *value)
{
  g_autoptr(FanqiState) after = NULL;

  for (int i = 0; i < moment->n_tried; i++)
    if (fanqi_action_equal(&moment->tried[i], &value->action))
      return TRUE;
  if (value->proved || value->action.kind == FANQI_ACTION_FLIP)
    return value->proved;
  after = fanqi_state_play(moment->analysis->state, &value->action, FANQI_EMPTY);
  return fanqi_state_get_result(after) != FANQI_RESULT_PLAYING;
}

/* The move played comes last: it is blamed only once another has stood the same test. */
const FanqiAction *
fanqi_trial_choose(const FanqiMoment *moment)
{
  const FanqiValue *value;

  if (moment->unseen == 0 || moment->n_tried == FANQI_MOST_TRIALS)
    return NULL;
  value = fanqi_moment_get_rival(moment);
  if (is_settled(moment, value))
    value = fanqi_analysis_find(moment->analysis, &moment->played->action);
  if (is_settled(moment, value) || value->action.kind == FANQI_ACTION_FLIP)
    return NULL;
  return &value->action;
}

void
fanqi_trial_end(FanqiMoment *moment, const FanqiAction *move, FanqiAnalysis *reply)
{
  FanqiAnalysis *analysis = moment->analysis;
  FanqiValue *value = fanqi_analysis_find(analysis, move);
  const FanqiValue *best = &reply->values[0];

  moment->tried[moment->n_tried++] = *move;
  value->score = 1 - best->score;
  value->proved = best->proved;
  value->line_length = MIN(1 + best->line_length, FANQI_MAX_LINE);
  memcpy(value->line + 1, best->line, (value->line_length - 1) * sizeof *value->line);
  fanqi_analysis_sort(analysis, NULL);
}
