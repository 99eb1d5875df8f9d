/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-comparison.h"

#include "fanqi-threats.h"

/* The pieces that @action leaves hanging as they were. */
static guint64
find_left(const FanqiComparison *self, const FanqiAction *action)
{
  guint64 hanging = fanqi_threats_find(self->state, self->color).hanging;
  g_autoptr(FanqiState) after = fanqi_line_play(&(FanqiLine){ 1, { *action } }, self->state, 1);

  hanging &= fanqi_threats_find(after, self->color).hanging;
  return action->kind == FANQI_ACTION_DONE ? hanging : hanging & ~fanqi_points_of(action->origin);
}

/* The pieces that the better line loses for nothing, or leaves to be taken. */
static guint64
find_unsaved(const FanqiComparison *self)
{
  const FanqiExchange *first = &self->better_outcome.first;

  if (first->won)
    return first->turn == 0 ? self->left_anyway & first->lost : 0;
  return self->left_anyway | first->lost;
}

static FanqiComparison
begin(FanqiState *state, const FanqiLine *line)
{
  FanqiComparison self = { state, fanqi_state_get_turn(state), line,
                           fanqi_line_get_outcome(line, state), .result = { .line = *line } };

  self.result.line.length = self.outcome.quiet_length;
  if (fanqi_state_reveals(state, &line->actions[0]))
    self.odds = fanqi_odds_find(state, &line->actions[0]);
  return self;
}

static void
weigh_better(FanqiComparison *self, const FanqiAction *better)
{
  if (fanqi_state_reveals(self->state, better))
    self->better_odds = fanqi_odds_find(self->state, better);
  self->left_anyway = find_left(self, better);
}

FanqiComparison
fanqi_comparison_make(FanqiState *state, const FanqiLine *line, FanqiAnalysis *analysis,
                      const FanqiValue *better)
{
  FanqiComparison self = begin(state, line);
  FanqiLine better_line = fanqi_line_of_value(better);

  weigh_better(&self, &better->action);
  self.better = fanqi_explain_value(analysis, better);
  self.better_outcome = fanqi_line_get_outcome(&better_line, state);
  self.lost_anyway = find_unsaved(&self);
  self.result.has_better = TRUE;
  self.result.better = better->action;
  return self;
}

FanqiComparison
fanqi_comparison_make_secret(FanqiState *state, const FanqiLine *line, const FanqiAction *better)
{
  FanqiComparison self = begin(state, line);

  weigh_better(&self, better);
  return self;
}

gboolean
fanqi_comparison_has_plain_point(const FanqiComparison *self)
{
  FanqiReasonKind kind = self->better.reasons[0].kind;

  return (self->better_outcome.first.gain > 0 && !self->better_outcome.first.is_offered) ||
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

/* Whether the enemy on @attacker could attack all of @pieces after the better action too. */
static gboolean
is_open_anyway(const FanqiComparison *self, guint64 pieces, int attacker)
{
  g_autoptr(FanqiState) after = NULL;

  if (!self->result.has_better)
    return FALSE;
  after = fanqi_line_play(&(FanqiLine){ 1, { self->result.better } }, self->state, 1);
  return !fanqi_state_is_mid_turn(after) &&
         fanqi_state_get_piece(after, attacker) == fanqi_state_get_piece(self->state, attacker) &&
         !(pieces & ~fanqi_threats_get_targets(after, attacker));
}

gboolean
fanqi_comparison_shares_trade(const FanqiComparison *self)
{
  const FanqiExchange *played = &self->outcome.first, *better = &self->better_outcome.first;

  if (!played->won || !played->lost)
    return FALSE;
  /* The better line may end at a flip, or pass the trade up, but the board still shows it. */
  if (played->turn == 1 && is_open_anyway(self, played->lost, played->taker))
    return TRUE;
  return played->turn + better->turn > 0 && played->won == better->won &&
         played->lost == better->lost;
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

/* Whether the mistake, too, gets @pieces out of attack. */
static gboolean
saves_too(const FanqiComparison *self, guint64 pieces)
{
  g_autoptr(FanqiState) after = fanqi_line_play(self->line, self->state, 1);

  return !fanqi_state_reveals(self->state, &self->line->actions[0]) &&
         fanqi_points_follow(pieces, after) &&
         !(fanqi_threats_get_attacked(after, self->color) & fanqi_points_follow(pieces, after));
}

/* Whether a fault of the mistake has named @reason's pieces already. */
static gboolean
was_said(const FanqiComparison *self, const FanqiReason *reason)
{
  for (int i = 0; i < self->result.n_reasons - self->result.n_better; i++)
    if (self->result.reasons[i].own == reason->own &&
        self->result.reasons[i].enemy == reason->enemy)
      return TRUE;
  return FALSE;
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
  case FANQI_REASON_ALLOWS_TRADE:
  case FANQI_REASON_WINS_FOR_LATER:
  case FANQI_REASON_TRADES_LATER:
    /* The mistake may lose the same piece to the same enemy, and get nothing for it. */
    return !was_said(self, reason) || !self->outcome.first.won;
  case FANQI_REASON_STOPS:
    return self->result.n_reasons == 0;
  case FANQI_REASON_TEMPO:
    return self->line->actions[0].kind == FANQI_ACTION_FLIP;
  case FANQI_REASON_SAFE_FLIP:
    return is_safer || self->outcome.first.gain < 0;
  case FANQI_REASON_SAFEST_FLIP:
    return is_safer;
  case FANQI_REASON_ESCAPE:
  case FANQI_REASON_SHIELD:
    return !saves_too(self, reason->own);
  case FANQI_REASON_IN_DANGER:
    return self->result.n_better > 0 && !was_said(self, reason);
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
  int gain = self->better_outcome.first.gain;
  guint64 common = 0;

  for (int i = 0; i < self->result.n_reasons; i++)
    if (self->result.reasons[i].kind == FANQI_REASON_LOST_ANYWAY)
      common = self->result.reasons[i].own;
  for (int i = 0; self->better_outcome.first.lost && i < self->better.n_reasons; i++) {
    guint64 lost = self->better.reasons[i].own;

    if (!is_bare_loss(self->better.reasons[i].kind) || lost == common)
      continue;
    if (self->better_outcome.first.is_conceded)
      return (FanqiReason){ FANQI_REASON_LOSES_LATER, lost };
    return (FanqiReason){ gain < 0 && gain > self->outcome.first.gain ? FANQI_REASON_LOSES_ONLY
                                                                      : FANQI_REASON_WORTH_IT,
                          lost };
  }
  return FANQI_NO_REASON;
}

/* What is true of both actions is no fault. */
static gboolean
has_fault(const FanqiComparison *self)
{
  FanqiReasonKind kind = self->result.reasons[0].kind;

  return kind != FANQI_REASON_NONE && kind != FANQI_REASON_LOST_ANYWAY &&
         kind != FANQI_REASON_TRADES_ANYWAY;
}

static void
say(FanqiComparison *self, FanqiReason reason)
{
  self->result.n_better += fanqi_explanation_add(&self->result, self->state, reason);
}

void
fanqi_comparison_say_better(FanqiComparison *self)
{
  const FanqiExchange *played = &self->outcome.first, *better = &self->better_outcome.first;
  gboolean takes_same = played->turn == 0 && better->turn == 0 && played->won == better->won &&
                        played->taker != better->taker && better->length == 1;
  FanqiReason price = find_price(self);

  for (int i = 0; i < self->better.n_reasons; i++) {
    FanqiReason reason = self->better.reasons[i];

    if (takes_same &&
        (reason.kind == FANQI_REASON_TAKES || reason.kind == FANQI_REASON_TAKES_SAFELY))
      reason = (FanqiReason){ FANQI_REASON_TAKES_WITH, .enemy = better->won,
                              .other = fanqi_points_of(better->taker) };

    if (!sets_apart(self, &reason))
      continue;
    /* On its own, a trade that may come later would read as the merit. */
    if (reason.kind == FANQI_REASON_TRADES_LATER && self->result.n_better == 0)
      say(self, (FanqiReason){ FANQI_REASON_POSITIONAL });
    say(self, reason);
  }
  if (self->result.n_better == 0 && (price.kind == FANQI_REASON_LOSES_LATER || !has_fault(self)))
    say(self, (FanqiReason){ FANQI_REASON_POSITIONAL });
  say(self, price);
}
