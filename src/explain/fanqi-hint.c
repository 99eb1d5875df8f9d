/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-hint.h"

#include "fanqi-explanation.h"

/* Expected scores that differ by less than this are the same. */
#define SAME_SCORE 0.002

static gboolean
is_plain_to_see(FanqiAnalysis *analysis, const FanqiValue *value)
{
  FanqiReasonKind kind;

  if (fanqi_state_reveals(analysis->state, &value->action))
    return FALSE;
  kind = fanqi_explain_value(analysis, value).reasons[0].kind;
  return kind == FANQI_REASON_WINS_NOW || kind == FANQI_REASON_TAKES_SAFELY ||
         kind == FANQI_REASON_TAKES_TO_SAVE || kind == FANQI_REASON_ESCAPE ||
         kind == FANQI_REASON_SHIELD;
}

/* Once a game is decided, the engine sees no harm in this. */
static gboolean
throws_away(FanqiAnalysis *analysis, const FanqiValue *value)
{
  FanqiExplanation explanation = fanqi_explain_value(analysis, value);

  for (int i = 0; i < explanation.n_reasons; i++)
    if (explanation.reasons[i].kind == FANQI_REASON_LOSES_NOW ||
        explanation.reasons[i].kind == FANQI_REASON_GIVES_UP)
      return TRUE;
  return FALSE;
}

static gboolean
is_as_good(const FanqiValue *value, const FanqiValue *best)
{
  return value == best || (value->score + SAME_SCORE > best->score &&
                           value->proved >= best->proved && value->line_length > 1);
}

const FanqiValue *
fanqi_hint_choose(FanqiAnalysis *analysis)
{
  const FanqiValue *best = &analysis->values[0];

  for (int i = 0; best->action.kind != FANQI_ACTION_ATTACK && i < analysis->n_values; i++)
    if (is_as_good(&analysis->values[i], best) && is_plain_to_see(analysis, &analysis->values[i]))
      return &analysis->values[i];
  for (int i = 0; i < analysis->n_values; i++)
    if (is_as_good(&analysis->values[i], best) && !throws_away(analysis, &analysis->values[i]))
      return &analysis->values[i];
  return best;
}

FanqiHint *
fanqi_hint_new(FanqiAnalysis *analysis)
{
  const FanqiValue *value = fanqi_hint_choose(analysis);
  FanqiExplanation explanation = fanqi_explain_value(analysis, value);
  FanqiHint *self = g_new(FanqiHint, 1);

  *self = (FanqiHint){ value->action, value->score,
                       fanqi_words_explanation(&explanation, analysis->state), explanation.points,
                       explanation.line };
  return self;
}

void
fanqi_hint_free(FanqiHint *self)
{
  g_free(self->reason);
  g_free(self);
}
