/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-answer.h"
#include "fanqi-text.h"

#include <glib/gi18n.h>

#define NO_SCORE (-1.0)

void
fanqi_answer_init(FanqiAnswer *self, const FanqiPosition *position, gboolean wants_values)
{
  FanqiAction actions[FANQI_MAX_ACTIONS];

  self->position = *position;
  self->wants_values = wants_values;
  self->analysis.n_values = fanqi_position_fill_actions(position, actions);
  for (int i = 0; i < self->analysis.n_values; i++)
    self->analysis.values[i] = (FanqiValue){ actions[i], NO_SCORE, FALSE };
}

static FanqiValue *
find_value(FanqiAnswer *self, const FanqiAction *action)
{
  for (int i = 0; i < self->analysis.n_values; i++)
    if (fanqi_action_equal(&self->analysis.values[i].action, action))
      return &self->analysis.values[i];
  return NULL;
}

void
fanqi_answer_add(FanqiAnswer *self, const FanqiReply *reply)
{
  FanqiValue *value = find_value(self, &reply->action);

  if (!value)
    return;
  value->proved = reply->kind == FANQI_REPLY_PROVED;
  if (reply->kind == FANQI_REPLY_VALUE)
    value->score = reply->score;
}

static int
compare_values(gconstpointer a, gconstpointer b, gpointer choice)
{
  const FanqiValue *first = a;
  const FanqiValue *second = b;

  if (fanqi_action_equal(&first->action, choice))
    return -1;
  if (fanqi_action_equal(&second->action, choice))
    return 1;
  return (first->score < second->score) - (first->score > second->score);
}

gboolean
fanqi_answer_close(FanqiAnswer *self, const FanqiReply *reply, GError **error)
{
  FanqiAction choice = reply->action;

  if (reply->kind != FANQI_REPLY_ACTION || !find_value(self, &choice)) {
    g_autofree char *text = fanqi_text_clean(reply->text, FANQI_TEXT_REMARK);

    g_set_error(error, FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_ILLEGAL,
                _("The opponent chose the illegal action “%s”"), text);
    return FALSE;
  }
  for (int i = 0; self->wants_values && i < self->analysis.n_values; i++) {
    if (self->analysis.values[i].score < 0) {
      g_set_error_literal(error, FANQI_ENGINE_ERROR, FANQI_ENGINE_ERROR_ILLEGAL,
                          _("The analysis left out an action"));
      return FALSE;
    }
  }
  g_qsort_with_data(self->analysis.values, self->analysis.n_values, sizeof(FanqiValue),
                    compare_values, &choice);
  return TRUE;
}
