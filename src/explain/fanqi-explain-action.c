/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The point of an action: what it does on the board, and what its line wins and loses. */

#include "fanqi-candidate.h"
#include "fanqi-material.h"
#include "fanqi-motif.h"
#include "fanqi-odds.h"
#include "fanqi-rule-words.h"

/* With an expected score below this, a game is as good as lost. */
#define HOPELESS 0.05

/* The engine works out full lines for this many actions only. */
#define N_FULL_LINES 4

static gboolean
say(FanqiCandidate *self, FanqiReason reason)
{
  return fanqi_explanation_add(&self->result, self->state, reason);
}

/* Where the line stops before the reply, it cannot show that a hanging piece is about to fall. A
 * hint that kept silent about that piece would look like an oversight. */
static FanqiReason
find_piece_left(const FanqiCandidate *self)
{
  const FanqiAction *action = &self->line->actions[0];
  guint64 left = self->threats.hanging;
  FanqiReason excuse;
  int point;

  if (action->kind == FANQI_ACTION_ATTACK)
    left &= ~fanqi_points_of(action->origin);
  if (!left)
    return FANQI_NO_REASON;
  point = fanqi_points_find_best(self->state, left);
  excuse = fanqi_candidate_find_excuse(self, fanqi_points_of(point));
  if (excuse.kind != FANQI_REASON_GIVES_UP)
    return excuse;
  return (FanqiReason){ FANQI_REASON_LEAVES_HANGING, excuse.own,
                        fanqi_points_keep_best(self->state, self->threats.takers[point]) };
}

/* Why a gamble with nothing to win is worth its risk. */
static FanqiReason
justify_risk(const FanqiCandidate *self)
{
  if (fanqi_odds_is_safest_flip(self->state, &self->line->actions[0]))
    return (FanqiReason){ FANQI_REASON_SAFEST_FLIP };
  if (!self->value || self->result.n_reasons > 0)
    return FANQI_NO_REASON;
  return (FanqiReason){ self->value->score < HOPELESS ? FANQI_REASON_BEST_TRY
                                                      : FANQI_REASON_POSITIONAL };
}

static void
explain_gamble(FanqiCandidate *self)
{
  const FanqiAction *action = &self->line->actions[0];
  FanqiOdds odds = fanqi_odds_find(self->state, action);
  gboolean is_open = self->color == FANQI_COLOR_NONE;
  gboolean is_flip = action->kind == FANQI_ACTION_FLIP;
  gboolean leaves_piece = say(self, find_piece_left(self));

  if (is_open)
    say(self, fanqi_odds_find_colors(self->state, action));
  if (!say(self, odds.gain) && odds.risk.kind != FANQI_REASON_NONE && !is_open)
    say(self, justify_risk(self));
  if (odds.chain)
    say(self, (FanqiReason){ FANQI_REASON_CHAIN_FOLLOWS, .enemy = odds.chain });

  /* A risk that the attacker runs anyway is not the attack's doing. */
  if (!is_flip && odds.risk.own & self->threats.hanging & fanqi_points_of(action->origin))
    odds.risk =
        (FanqiReason){ FANQI_REASON_IN_DANGER, odds.risk.own,
                       fanqi_points_keep_best(self->state, self->threats.takers[action->origin]) };
  if (!say(self, odds.risk) && is_flip && !is_open)
    say(self, (FanqiReason){ leaves_piece ? FANQI_REASON_NO_MORE_RISK : FANQI_REASON_SAFE_FLIP });
}

static FanqiReason
find_last_mine(const FanqiCandidate *self)
{
  FanqiColor enemy = fanqi_color_get_other(self->color);
  g_autoptr(FanqiState) after = fanqi_line_play(self->line, self->state, 1);

  if (fanqi_count_living(self->state, enemy, FANQI_ROLE_MINE) == 0 ||
      fanqi_count_living(after, enemy, FANQI_ROLE_MINE) > 0)
    return FANQI_NO_REASON;
  return (FanqiReason){ FANQI_REASON_LAST_MINE,
                        .enemy = fanqi_points_of(self->line->actions[0].target) };
}

/* For a step that offers a sacrifice, where the line does not accept it at once. */
static FanqiReason
find_offer(const FanqiCandidate *self)
{
  const FanqiAction *step = &self->line->actions[0];
  const FanqiExchange *first = &self->outcome.first;
  g_autoptr(FanqiState) after = fanqi_line_play(self->line, self->state, 1);
  FanqiPiece taker = fanqi_material_find_taker_after_capture(after, step->target);

  if (taker == FANQI_EMPTY || first->turn == 1)
    return FANQI_NO_REASON;
  return (FanqiReason){ FANQI_REASON_OFFERS, fanqi_points_of(step->origin), .piece = taker };
}

/* A piece that the best of the clearly worse actions loses for nothing. */
static FanqiReason
find_loss_avoided(const FanqiCandidate *self)
{
  g_autoptr(FanqiState) after = fanqi_line_play(self->line, self->state, 1);
  guint64 attacked = fanqi_threats_get_attacked(after, self->color);

  for (int i = 0; self->analysis && i < MIN(self->analysis->n_values, N_FULL_LINES); i++) {
    const FanqiValue *rival = &self->analysis->values[i];
    FanqiExchange exchange;

    if (rival->score + FANQI_CLEARLY_LOWER > self->value->score)
      continue;
    exchange = fanqi_candidate_get_outcome(self, rival).first;
    if (!exchange.lost || exchange.won || self->outcome.lost || self->line->length < 2 ||
        (attacked & fanqi_points_follow(exchange.lost, after)))
      break;
    return (FanqiReason){ FANQI_REASON_KEEPS, exchange.lost, .rival = rival->action };
  }
  return FANQI_NO_REASON;
}

/* Why a chain is best ended here. */
static FanqiReason
find_stop(const FanqiCandidate *self)
{
  guint64 piece = fanqi_points_of(fanqi_state_get_chain(self->state));

  for (int i = 0; self->analysis && i < self->analysis->n_values; i++) {
    const FanqiValue *attack = &self->analysis->values[i];
    guint64 risked;

    if (attack == self->value)
      continue;
    risked = fanqi_state_reveals(self->state, &attack->action)
                 ? fanqi_odds_find(self->state, &attack->action).risk.own
                 : fanqi_candidate_get_outcome(self, attack).first.lost & piece;
    risked &= ~self->outcome.lost & ~self->threats.attacked;
    return risked ? (FanqiReason){ FANQI_REASON_STOPS, risked } : FANQI_NO_REASON;
  }
  return FANQI_NO_REASON;
}

/* Counting down is worth a mention once half of the quiet turns are gone. */
static FanqiReason
find_countdown(const FanqiCandidate *self)
{
  FanqiState *state = self->state;
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  int limit = fanqi_variant_get_quiet_limit(variant);
  int left = limit - fanqi_state_get_quiet(state) - 1;
  gboolean is_level = fanqi_state_get_pool_size(state) == 0 &&
                      fanqi_state_count_pieces(state, FANQI_COLOR_RED) ==
                          fanqi_state_count_pieces(state, FANQI_COLOR_BLACK);
  gboolean attacks = self->outcome.first.length > 0;

  if (!self->value || self->value->score < HOPELESS || left < 1 || left > limit / 2 ||
      (fanqi_variant_has_rule(variant, FANQI_RULE_COUNT_DECIDES) && !is_level))
    return FANQI_NO_REASON;
  if (self->value->score > 0.5)
    return attacks && self->outcome.first.won && left <= limit / 4
               ? (FanqiReason){ FANQI_REASON_RESETS_COUNT }
               : FANQI_NO_REASON;
  if (attacks)
    return FANQI_NO_REASON;
  return (FanqiReason){ FANQI_REASON_HOLDS_OUT, .count = left };
}

/* What an action is for, if it neither wins nor saves anything at once. */
static FanqiReason
find_purpose(const FanqiCandidate *self)
{
  const FanqiAction *action = &self->line->actions[0];
  FanqiReason reason = FANQI_NO_REASON;

  if (action->kind == FANQI_ACTION_DONE)
    return find_stop(self);
  if (action->kind != FANQI_ACTION_STEP)
    return reason;
  reason = find_countdown(self);
  if (reason.kind == FANQI_REASON_NONE)
    reason = fanqi_motif_find_plan(self->state, action, fanqi_candidate_get_unsafe(self));
  return reason.kind == FANQI_REASON_NONE ? find_loss_avoided(self) : reason;
}

static gboolean
is_proved_win(const FanqiCandidate *self)
{
  return self->value && self->value->proved && self->value->score == 1;
}

/* For an action of which nothing simpler is true. */
static FanqiReason
find_value(const FanqiCandidate *self)
{
  const FanqiValue *value = self->value;
  gboolean has_equal = FALSE, has_flip = FALSE, has_equal_flip = FALSE;

  for (int i = 0; i < self->analysis->n_values; i++) {
    const FanqiValue *other = &self->analysis->values[i];
    gboolean is_equal = other != value && other->score + FANQI_CLEARLY_LOWER > value->score;

    has_equal |= is_equal;
    has_flip |= other->action.kind == FANQI_ACTION_FLIP;
    has_equal_flip |= other->action.kind == FANQI_ACTION_FLIP && is_equal;
  }

  /* With a piece face down, a half can be an even chance of a win and a loss. */
  if (value->proved && value->score == 0.5 && fanqi_state_get_pool_size(self->state) == 0)
    return (FanqiReason){ FANQI_REASON_PROVED_DRAW };
  if (value->score < HOPELESS)
    return (FanqiReason){ FANQI_REASON_BEST_TRY };
  if (value->action.kind == FANQI_ACTION_STEP && has_flip && !has_equal_flip)
    return (FanqiReason){ FANQI_REASON_TEMPO };
  return (FanqiReason){ has_equal ? FANQI_REASON_QUIET : FANQI_REASON_POSITIONAL };
}

/* Whether the action takes a piece, and the reply takes one that was hanging elsewhere. */
static gboolean
is_tit_for_tat(const FanqiCandidate *self)
{
  const FanqiExchange *first = &self->outcome.first;

  return first->turn == 0 && first->length == 2 && first->lost &&
         first->won == fanqi_points_of(self->line->actions[0].target) &&
         !(first->lost & ~(self->threats.hanging & ~fanqi_points_of(first->taker)));
}

static gboolean
goes_on_blind(const FanqiCandidate *self)
{
  const FanqiLine *line = self->line;
  g_autoptr(FanqiState) end = fanqi_line_play(line, self->state, line->length);

  return self->outcome.first.turn == 0 && !self->outcome.first.lost &&
         self->outcome.first.length == line->length - 1 && fanqi_state_is_mid_turn(end) &&
         line->actions[line->length - 1].kind == FANQI_ACTION_ATTACK;
}

static void
explain_move(FanqiCandidate *self)
{
  const FanqiAction *action = &self->line->actions[0];
  const FanqiExchange *first = &self->outcome.first;
  FanqiReason exchange = fanqi_candidate_find_exchange(self);
  FanqiReason point = FANQI_NO_REASON;
  gboolean wins = first->gain > 0 && !first->is_offered;
  gboolean is_sacrifice = exchange.piece != FANQI_EMPTY || exchange.kind == FANQI_REASON_SACRIFICE;

  if (action->kind == FANQI_ACTION_ATTACK)
    point = find_last_mine(self);
  else if (action->kind == FANQI_ACTION_STEP && exchange.piece == FANQI_EMPTY)
    point = find_offer(self);
  if (action->kind == FANQI_ACTION_STEP && exchange.piece == FANQI_EMPTY &&
      point.kind == FANQI_REASON_NONE)
    point = fanqi_motif_find_tactic(self->state, action, fanqi_candidate_get_unsafe(self));
  if (point.kind == FANQI_REASON_OFFERS && exchange.kind == FANQI_REASON_LOSES_LATER &&
      exchange.own == point.own) {
    point.kind = FANQI_REASON_FREES_MINES;
    exchange = FANQI_NO_REASON;
  }
  if (point.kind == FANQI_REASON_TRAP && self->line->length > 2 &&
      !(self->outcome.won & point.enemy))
    point.kind = FANQI_REASON_THREAT;
  if (point.kind == FANQI_REASON_NONE && !wins && !is_sacrifice)
    point = find_purpose(self);

  if (fanqi_line_outcome_is_loss(&self->outcome, self->color) ||
      (exchange.kind == FANQI_REASON_GIVES_UP && self->value && self->value->score < HOPELESS))
    point = (FanqiReason){ FANQI_REASON_BEST_TRY };

  if (point.kind == FANQI_REASON_NONE && exchange.kind == FANQI_REASON_GIVES_UP && self->value &&
      !is_proved_win(self))
    point = (FanqiReason){ FANQI_REASON_POSITIONAL };
  if (point.kind == FANQI_REASON_NONE && self->value &&
      (first->turn > 1 || exchange.kind == FANQI_REASON_ALLOWS_TRADE) && !wins && !is_sacrifice &&
      !is_proved_win(self))
    point = find_value(self);

  /* A piece that falls at once comes before all else. */
  if (first->turn == 1 && !first->won) {
    say(self, exchange);
    say(self, point);
    return;
  }
  say(self, point);
  if (is_tit_for_tat(self)) {
    say(self, (FanqiReason){ FANQI_REASON_TAKES, .enemy = first->won });
    say(self, fanqi_candidate_find_excuse(self, first->lost));
  } else if (first->lost || first->won != point.enemy ||
             (point.kind != FANQI_REASON_TRAP && point.kind != FANQI_REASON_LAST_MINE)) {
    say(self, exchange);
  }
  if (goes_on_blind(self))
    say(self, (FanqiReason){ FANQI_REASON_GOES_ON });
}

static FanqiExplanation
explain(FanqiState *state, const FanqiLine *line, FanqiAnalysis *analysis, const FanqiValue *value)
{
  FanqiColor color = fanqi_state_get_turn(state);
  FanqiCandidate self = {
    state,
    color,
    line,
    fanqi_line_get_outcome(line, state),
    fanqi_threats_find(state, color),
    analysis,
    value,
    { .line = *line },
  };
  const FanqiAction *action = &line->actions[0];

  /* An enemy who wins anyway has no need to play well, so its line promises nothing. */
  if (value && value->score < HOPELESS) {
    self.outcome.first.is_offered = self.outcome.first.turn > 0;
    self.outcome.second.is_offered = TRUE;
  }

  self.result.line.length = self.outcome.quiet_length;
  if (analysis && analysis->n_values == 1)
    say(&self, (FanqiReason){ FANQI_REASON_ONLY_ACTION });

  if (fanqi_state_reveals(state, action))
    explain_gamble(&self);
  else if (say(&self, fanqi_material_find_ending(state, action)))
    return self.result;
  else
    explain_move(&self);

  if (is_proved_win(&self))
    say(&self, (FanqiReason){ FANQI_REASON_PROVED_WIN });
  else if (value && self.result.n_reasons == 0)
    say(&self, find_value(&self));
  return self.result;
}

FanqiExplanation
fanqi_explain_value(FanqiAnalysis *analysis, const FanqiValue *value)
{
  FanqiLine line = fanqi_line_of_value(value);

  return explain(analysis->state, &line, analysis, value);
}

FanqiExplanation
fanqi_explain_line(FanqiState *state, const FanqiLine *line)
{
  return explain(state, line, NULL, NULL);
}
