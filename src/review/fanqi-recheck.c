/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-recheck.h"

#include <string.h>

/* Whether a recheck would tell nothing more. */
static gboolean
is_settled(const FanqiReviewPosition *position, const FanqiValue *value)
{
  g_autoptr(FanqiState) after = NULL;

  for (int i = 0; i < position->n_tried; i++)
    if (fanqi_action_equal(&position->tried[i], &value->action))
      return TRUE;
  if (value->proved || fanqi_state_reveals(position->analysis->state, &value->action))
    return value->proved;
  after = fanqi_state_play(position->analysis->state, &value->action, FANQI_EMPTY);
  return fanqi_state_get_result(after) != FANQI_RESULT_PLAYING;
}

/* The move played comes last: it is blamed only once another has stood the same test. */
const FanqiAction *
fanqi_recheck_choose(const FanqiReviewPosition *position)
{
  const FanqiValue *value;

  if (position->unseen == 0 || position->n_tried == FANQI_MOST_RECHECKS)
    return NULL;
  value = fanqi_review_position_get_rival(position);
  if (is_settled(position, value))
    value = fanqi_analysis_find(position->analysis, &position->played->action);
  if (is_settled(position, value) || fanqi_state_reveals(position->analysis->state, &value->action))
    return NULL;
  return &value->action;
}

void
fanqi_recheck_end(FanqiReviewPosition *position, const FanqiAction *move, FanqiAnalysis *reply)
{
  FanqiAnalysis *analysis = position->analysis;
  FanqiValue *value = fanqi_analysis_find(analysis, move);
  const FanqiValue *best = &reply->values[0];

  position->tried[position->n_tried++] = *move;
  value->score = fanqi_review_position_get_score_after(reply);
  value->proved = best->proved;
  value->line_length = MIN(1 + best->line_length, FANQI_MAX_LINE);
  memcpy(value->line + 1, best->line, (value->line_length - 1) * sizeof *value->line);
  fanqi_analysis_sort(analysis, NULL);
}
