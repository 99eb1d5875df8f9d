/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-answer.h"

#include "fanqi-engine-error.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>

/* Keeps as much of the line as can really be played. */
static void
take_line(FanqiValue *value, FanqiState *start, const FanqiReply *reply)
{
  g_autoptr(FanqiState) state = fanqi_state_ref(start);

  value->line_length = 0;
  for (int i = 0; i < reply->n_actions; i++) {
    const FanqiAction *action = &reply->actions[i];
    g_autoptr(FanqiState) before = NULL;

    if (fanqi_state_check(state, action) != FANQI_REFUSAL_NONE)
      break;
    value->line[value->line_length++] = *action;
    if (fanqi_state_reveals(state, action))
      break;
    before = g_steal_pointer(&state);
    state = fanqi_state_play(before, action, FANQI_EMPTY);
  }
}

void
fanqi_answer_add(FanqiAnalysis *analysis, const FanqiReply *reply)
{
  FanqiValue *value = reply->n_actions > 0 ? fanqi_analysis_find(analysis, reply->actions) : NULL;

  if (!value)
    return;
  if (reply->kind == FANQI_REPLY_VALUE) {
    value->score = reply->score;
    value->proved = FALSE;
  } else if (reply->kind == FANQI_REPLY_PROVED) {
    value->proved = TRUE;
  } else if (reply->kind == FANQI_REPLY_LINE) {
    take_line(value, analysis->state, reply);
  }
}

gboolean
fanqi_answer_close(FanqiAnalysis *analysis, const FanqiReply *reply, gboolean wants_values,
                   const char *name, GError **error)
{
  FanqiAction choice = reply->actions[0];

  if (reply->n_actions == 0 || !fanqi_analysis_find(analysis, &choice)) {
    g_autofree char *text = fanqi_text_clean(reply->text, FANQI_TEXT_QUOTE);

    g_set_error(error, FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_ILLEGAL,
                /* Translators: the first %s is the name of a computer opponent. */
                _("%s chose the illegal action “%s”"), name, text);
    return FALSE;
  }
  for (int i = 0; wants_values && i < analysis->n_values; i++) {
    if (analysis->values[i].score < 0) {
      g_set_error(error, FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_ILLEGAL,
                  /* Translators: %s is the name of a computer opponent. */
                  _("%s left an action out of its analysis"), name);
      return FALSE;
    }
  }
  fanqi_analysis_sort(analysis, &choice);
  return TRUE;
}
