/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-comparison.h"

#include "fanqi-threats.h"

/* The pieces that @line loses for nothing, or leaves hanging as they were. */
static guint64
find_unsaved(const FanqiComparison *self, const FanqiLine *line)
{
  const FanqiExchange *first = &self->better_outcome.first;
  const FanqiAction *action = &line->actions[0];
  guint64 hanging = fanqi_threats_find(self->state, self->color).hanging;
  g_autoptr(FanqiState) after = fanqi_line_play(line, self->state, 1);

  hanging &= fanqi_threats_find(after, self->color).hanging;
  if (action->kind != FANQI_ACTION_DONE)
    hanging &= ~fanqi_points_of(action->origin);
  if (first->won)
    return first->turn == 0 ? hanging & first->lost : 0;
  return hanging | first->lost;
}

FanqiComparison
fanqi_comparison_make(FanqiState *state, const FanqiLine *line, FanqiAnalysis *analysis,
                      const FanqiValue *better)
{
  FanqiComparison self = { state, fanqi_state_get_turn(state), line,
                           fanqi_line_get_outcome(line, state), .result = { .line = *line } };
  FanqiLine better_line;

  self.result.line.length = self.outcome.quiet_length;
  if (fanqi_state_reveals(state, &line->actions[0]))
    self.odds = fanqi_odds_find(state, &line->actions[0]);
  if (!better)
    return self;

  better_line = fanqi_line_of_value(better);
  self.better = fanqi_explain_value(analysis, better);
  self.better_outcome = fanqi_line_get_outcome(&better_line, state);
  if (fanqi_state_reveals(state, &better->action))
    self.better_odds = fanqi_odds_find(state, &better->action);
  self.lost_anyway = find_unsaved(&self, &better_line);
  self.result.has_better = TRUE;
  self.result.better = better->action;
  return self;
}

gboolean
fanqi_comparison_has_plain_point(const FanqiComparison *self)
{
  FanqiReasonKind kind = self->better.reasons[0].kind;

  return self->better_outcome.first.gain > 0 ||
         (kind >= FANQI_REASON_ESCAPE && kind <= FANQI_REASON_CAMP);
}

gboolean
fanqi_comparison_shares_reply(const FanqiComparison *self)
{
  for (int i = 1; i < self->better.line.length; i++)
    if (fanqi_action_equal(&self->better.line.actions[i], &self->line->actions[1]))
      return TRUE;
  return FALSE;
}

static gboolean
is_bare_loss(FanqiReasonKind kind)
{
  return (kind >= FANQI_REASON_GIVES_UP && kind <= FANQI_REASON_LETS_GO) ||
         kind == FANQI_REASON_LOSES_LATER;
}

/* Whether the mistake does on the board what @reason says of the better action. */
static gboolean
is_true_of_both(const FanqiComparison *self, const FanqiReason *reason)
{
  FanqiExplanation played;

  if (reason->kind < FANQI_REASON_ESCAPE || reason->kind > FANQI_REASON_BLIND_REACH)
    return FALSE;
  played = fanqi_explain_line(self->state, &(FanqiLine){ 1, { self->line->actions[0] } });
  return played.reasons[0].kind == reason->kind && played.reasons[0].own == reason->own &&
         played.reasons[0].enemy == reason->enemy;
}

/* Whether a @reason that is true of the better action helps to show why that was better. */
static gboolean
sets_apart(const FanqiComparison *self, const FanqiReason *reason)
{
  gboolean is_safer = self->odds.mean_risk > self->better_odds.mean_risk;

  switch (reason->kind) {
  case FANQI_REASON_FIRST_FLIP:
  case FANQI_REASON_OPEN_COLORS:
  case FANQI_REASON_CLAIMS_RED:
  case FANQI_REASON_CLAIMS_BLACK:
  case FANQI_REASON_NO_MORE_RISK:
  case FANQI_REASON_LEAVES_HANGING:
  case FANQI_REASON_KEEPS:
  case FANQI_REASON_QUIET:
  case FANQI_REASON_BEST_TRY:
  case FANQI_REASON_POSITIONAL:
    return FALSE;
  case FANQI_REASON_TEMPO:
    return self->line->actions[0].kind == FANQI_ACTION_FLIP;
  case FANQI_REASON_SAFE_FLIP:
    return is_safer || self->outcome.first.gain < 0;
  case FANQI_REASON_SAFEST_FLIP:
    return is_safer;
  case FANQI_REASON_RISKS_PIECE:
  case FANQI_REASON_RISKS_NEW:
  case FANQI_REASON_RISKS_HIDDEN:
    return self->result.n_better > 0;
  case FANQI_REASON_FINDS_PREY:
  case FANQI_REASON_FINDS_THREAT:
    return self->better_odds.mean_gain > self->odds.mean_gain;
  default:
    return !is_bare_loss(reason->kind) && !is_true_of_both(self, reason);
  }
}

/* What the better line loses for nothing, unless that was named as common to both. */
static FanqiReason
find_price(const FanqiComparison *self)
{
  const FanqiReason *blame = &self->result.reasons[0];
  int gain = self->better_outcome.first.gain;

  for (int i = 0; self->better_outcome.first.lost && i < self->better.n_reasons; i++) {
    guint64 lost = self->better.reasons[i].own;

    if (is_bare_loss(self->better.reasons[i].kind) &&
        (blame->kind != FANQI_REASON_LOST_ANYWAY || blame->own != lost))
      return (FanqiReason){ gain < 0 && gain > self->outcome.first.gain ? FANQI_REASON_LOSES_ONLY
                                                                        : FANQI_REASON_WORTH_IT,
                            lost };
  }
  return FANQI_NO_REASON;
}

void
fanqi_comparison_say_better(FanqiComparison *self)
{
  const FanqiExchange *played = &self->outcome.first, *better = &self->better_outcome.first;
  gboolean takes_same = played->turn == 0 && better->turn == 0 && played->won == better->won &&
                        played->taker != better->taker && better->length == 1;

  for (int i = 0; i < self->better.n_reasons; i++) {
    FanqiReason reason = self->better.reasons[i];

    if (takes_same &&
        (reason.kind == FANQI_REASON_TAKES || reason.kind == FANQI_REASON_TAKES_SAFELY))
      reason = (FanqiReason){ FANQI_REASON_TAKES_WITH, .enemy = better->won,
                              .other = fanqi_points_of(better->taker) };
    if (sets_apart(self, &reason))
      self->result.n_better += fanqi_explanation_add(&self->result, self->state, reason);
  }
  self->result.n_better += fanqi_explanation_add(&self->result, self->state, find_price(self));
}
