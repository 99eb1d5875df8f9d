/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The point of an action: what it does on the board, and what its line wins and loses. */

#include "fanqi-explanation.h"
#include "fanqi-material.h"
#include "fanqi-motif.h"
#include "fanqi-odds.h"
#include "fanqi-threats.h"

/* In expected score: a difference that is more than the search's noise, and a game as good as lost.
 */
#define CLEARLY_LOWER 0.02
#define HOPELESS 0.05

/* The engine works out full lines for this many actions only. */
#define N_FULL_LINES 4

typedef struct {
  FanqiState *state;
  FanqiColor color;
  const FanqiLine *line;
  FanqiLineOutcome outcome;
  FanqiThreats threats; /* To the player, before the action. */

  /* NULL for a line without values. */
  FanqiAnalysis *analysis;
  const FanqiValue *value;

  FanqiExplanation result;
} Choice;

static gboolean
say(Choice *choice, FanqiReason reason)
{
  return fanqi_explanation_add(&choice->result, choice->state, reason);
}

static FanqiLineOutcome
get_outcome(const Choice *choice, const FanqiValue *value)
{
  FanqiLine line = fanqi_line_of_value(value);

  return fanqi_line_get_outcome(&line, choice->state);
}

/* Whether @action, or the chain that it begins, could get any of @pieces out of attack. */
static gboolean
may_save(const Choice *choice, const FanqiAction *action, guint64 pieces)
{
  g_autoptr(FanqiState) after = NULL;
  guint64 left;

  if (fanqi_state_reveals(choice->state, action))
    return action->kind == FANQI_ACTION_ATTACK;
  after = fanqi_state_play(choice->state, action, FANQI_EMPTY);
  left = fanqi_points_follow(pieces, after) & fanqi_threats_get_attacked(after, choice->color);
  return fanqi_state_is_mid_turn(after) || fanqi_points_count(left) < fanqi_points_count(pieces);
}

static gboolean
can_save(const Choice *choice, guint64 pieces)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];

  for (int i = fanqi_state_fill_actions(choice->state, actions) - 1; i >= 0; i--)
    if (may_save(choice, &actions[i], pieces))
      return TRUE;
  return FALSE;
}

/* Why @pieces, which were attacked already, are left where they are. */
static FanqiReason
find_excuse(const Choice *choice, guint64 pieces)
{
  if (!can_save(choice, pieces))
    return (FanqiReason){ FANQI_REASON_CANNOT_SAVE, pieces };

  for (int i = 0; choice->analysis && i < choice->analysis->n_values; i++) {
    const FanqiValue *rescue = &choice->analysis->values[i];
    FanqiExchange exchange;

    if (rescue == choice->value || fanqi_state_reveals(choice->state, &rescue->action) ||
        !may_save(choice, &rescue->action, pieces))
      continue;
    if (rescue->score > choice->value->score + CLEARLY_LOWER)
      break;
    exchange = get_outcome(choice, rescue).first;
    if (exchange.gain < 0 && !(exchange.lost & pieces) &&
        fanqi_points_get_worth(choice->state, exchange.lost) !=
            fanqi_points_get_worth(choice->state, pieces))
      return (FanqiReason){ FANQI_REASON_SAVING_COSTS, pieces, .other = exchange.lost };
    return (FanqiReason){ FANQI_REASON_LETS_GO, pieces };
  }
  return (FanqiReason){ FANQI_REASON_GIVES_UP, pieces };
}

/* For a first exchange that loses pieces and wins none. */
static FanqiReason
find_loss(Choice *choice)
{
  const FanqiExchange *first = &choice->outcome.first, *second = &choice->outcome.second;
  g_autoptr(FanqiState) after = fanqi_line_play(choice->line, choice->state, first->length);
  FanqiRole target;
  FanqiPiece taker = fanqi_material_find_new_taker(choice->state, after, choice->color, &target);
  gboolean was_attacked = !(first->lost & ~choice->threats.attacked);

  if (taker != FANQI_EMPTY && (!was_attacked || can_save(choice, first->lost)))
    return (FanqiReason){ target == FANQI_ROLE_MINE ? FANQI_REASON_FREES_MINES
                                                    : FANQI_REASON_FREES_FLAG,
                          first->lost, .piece = taker };
  if (first->turn > 1)
    return (FanqiReason){ FANQI_REASON_LOSES_LATER, first->lost };
  if (second->won && !second->lost && second->gain + first->gain >= 0) {
    choice->result.line.length = second->length;
    return (FanqiReason){ FANQI_REASON_SACRIFICE, first->lost, second->won };
  }
  return was_attacked ? find_excuse(choice, first->lost)
                      : (FanqiReason){ FANQI_REASON_GIVES_UP, first->lost };
}

/* For a first exchange that begins with the action and loses nothing. */
static FanqiReason
find_capture(const Choice *choice)
{
  const FanqiExchange *first = &choice->outcome.first;
  g_autoptr(FanqiState) after = fanqi_line_play(choice->line, choice->state, first->length);
  guint64 attacked = fanqi_threats_get_attacked(after, choice->color);
  guint64 taker = fanqi_points_of(first->taker);
  gboolean is_safe = !(attacked & fanqi_points_of(choice->line->actions[first->length - 1].target));
  guint64 saved =
      choice->threats.hanging & ~attacked & ~choice->outcome.lost & ~(is_safe ? 0 : taker);
  FanqiReason reason = { FANQI_REASON_TAKES, .enemy = first->won };

  if (first->length > 1) {
    reason.kind = FANQI_REASON_TAKES_CHAIN;
  } else if (saved) {
    reason.kind = FANQI_REASON_TAKES_TO_SAVE;
    reason.other = fanqi_points_keep_best(choice->state, saved);
  } else if (is_safe && !(choice->outcome.lost & taker) &&
             !fanqi_variant_has_option(fanqi_state_get_variant(after), FANQI_OPTION_BLIND)) {
    /* A blind chain might reach it by way of face-down pieces. */
    reason.kind = FANQI_REASON_TAKES_SAFELY;
  }
  return reason;
}

/* For a first exchange in which both sides lose pieces. */
static FanqiReason
find_trade(const Choice *choice)
{
  const FanqiExchange *first = &choice->outcome.first;
  FanqiReason reason = fanqi_material_find_trade(choice->state, first);
  int lead = fanqi_state_count_pieces(choice->state, choice->color) -
             fanqi_state_count_pieces(choice->state, fanqi_color_get_other(choice->color));

  if (first->turn > 0 || first->gain > 0)
    return reason;
  if (first->lost == (fanqi_points_of(first->taker) & choice->threats.hanging))
    reason.kind = FANQI_REASON_TRADES_DOOMED;
  else if (fanqi_points_count(first->lost) <= fanqi_points_count(first->won))
    reason.kind = lead > 0 ? FANQI_REASON_TRADES_AHEAD : FANQI_REASON_TRADES;
  return reason;
}

/* Whether the line stops where its last attacker could still be attacked. */
static gboolean
is_unsettled(const Choice *choice)
{
  const FanqiLine *line = choice->line;
  g_autoptr(FanqiState) end = fanqi_line_play(line, choice->state, line->length);

  return choice->outcome.first.length == line->length &&
         choice->outcome.result == FANQI_RESULT_PLAYING &&
         fanqi_state_get_attackers(end, line->actions[line->length - 1].target) != 0;
}

static FanqiReason
find_exchange(Choice *choice)
{
  const FanqiExchange *first = &choice->outcome.first;

  if (first->length == 0)
    return FANQI_NO_REASON;
  if (first->lost)
    return first->won ? find_trade(choice) : find_loss(choice);
  if (first->turn == 0)
    return find_capture(choice);
  return (FanqiReason){ is_unsettled(choice) ? FANQI_REASON_AIMS_AT : FANQI_REASON_WINS_LATER,
                        .enemy = first->won };
}

/* Where the line stops before the reply, it cannot show that a hanging piece is about to fall. A
 * hint that kept silent about that piece would look like an oversight. */
static FanqiReason
find_piece_left(const Choice *choice)
{
  const FanqiAction *action = &choice->line->actions[0];
  guint64 left = choice->threats.hanging;

  if (action->kind == FANQI_ACTION_ATTACK)
    left &= ~fanqi_points_of(action->origin);
  left = fanqi_points_keep_best(choice->state, left);
  return left ? find_excuse(choice, left) : FANQI_NO_REASON;
}

/* Why a flip with nothing to win is worth its risk. */
static FanqiReason
justify_risk(const Choice *choice, double risk)
{
  if (!choice->analysis || choice->result.n_reasons > 0)
    return FANQI_NO_REASON;
  for (int i = 0; i < choice->analysis->n_values; i++) {
    const FanqiAction *other = &choice->analysis->values[i].action;

    if (other->kind == FANQI_ACTION_FLIP && fanqi_odds_find(choice->state, other).mean_risk < risk)
      return (FanqiReason){ choice->value->score < HOPELESS ? FANQI_REASON_BEST_TRY
                                                            : FANQI_REASON_POSITIONAL };
  }
  return (FanqiReason){ fanqi_state_get_pool_size(choice->state) > 1 ? FANQI_REASON_SAFEST_FLIP
                                                                     : FANQI_REASON_POSITIONAL };
}

static void
explain_gamble(Choice *choice)
{
  const FanqiAction *action = &choice->line->actions[0];
  FanqiOdds odds = fanqi_odds_find(choice->state, action);
  gboolean is_open = choice->color == FANQI_COLOR_NONE;
  gboolean is_flip = action->kind == FANQI_ACTION_FLIP;
  gboolean leaves_piece = say(choice, find_piece_left(choice));

  if (is_open)
    say(choice, fanqi_odds_find_colors(choice->state, action));
  if (!say(choice, odds.gain) && odds.risk.kind != FANQI_REASON_NONE && is_flip && !is_open)
    say(choice, justify_risk(choice, odds.mean_risk));
  if (!say(choice, odds.risk) && is_flip && !is_open)
    say(choice, (FanqiReason){ leaves_piece ? FANQI_REASON_NO_MORE_RISK : FANQI_REASON_SAFE_FLIP });
}

static FanqiReason
find_last_mine(const Choice *choice)
{
  FanqiColor enemy = fanqi_color_get_other(choice->color);
  g_autoptr(FanqiState) after = fanqi_line_play(choice->line, choice->state, 1);

  if (fanqi_material_count_role(choice->state, enemy, FANQI_ROLE_MINE) == 0 ||
      fanqi_material_count_role(after, enemy, FANQI_ROLE_MINE) > 0)
    return FANQI_NO_REASON;
  return (FanqiReason){ FANQI_REASON_LAST_MINE,
                        .enemy = fanqi_points_of(choice->line->actions[0].target) };
}

/* A piece that the best of the clearly worse actions loses for nothing. */
static FanqiReason
find_loss_avoided(const Choice *choice)
{
  for (int i = 0; choice->analysis && i < MIN(choice->analysis->n_values, N_FULL_LINES); i++) {
    const FanqiValue *rival = &choice->analysis->values[i];
    FanqiExchange exchange;

    if (rival->score + CLEARLY_LOWER > choice->value->score)
      continue;
    exchange = get_outcome(choice, rival).first;
    if (!exchange.lost || exchange.won || choice->outcome.lost || choice->line->length < 2)
      break;
    return (FanqiReason){ FANQI_REASON_KEEPS, exchange.lost, .rival = rival->action };
  }
  return FANQI_NO_REASON;
}

/* Why a chain is best ended here. */
static FanqiReason
find_stop(const Choice *choice)
{
  guint64 piece = fanqi_points_of(fanqi_state_get_chain(choice->state));

  for (int i = 0; choice->analysis && i < choice->analysis->n_values; i++) {
    const FanqiValue *attack = &choice->analysis->values[i];
    guint64 risked;

    if (attack == choice->value)
      continue;
    risked = fanqi_state_reveals(choice->state, &attack->action)
                 ? fanqi_odds_find(choice->state, &attack->action).risk.own
                 : get_outcome(choice, attack).first.lost & piece;
    risked &= ~choice->outcome.lost & ~choice->threats.attacked;
    return risked ? (FanqiReason){ FANQI_REASON_STOPS, risked } : FANQI_NO_REASON;
  }
  return FANQI_NO_REASON;
}

/* Counting down is worth a mention once half of the quiet turns are gone. */
static FanqiReason
find_countdown(const Choice *choice)
{
  FanqiState *state = choice->state;
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  int limit = fanqi_variant_get_quiet_limit(variant);
  int left = limit - fanqi_state_get_quiet(state) - 1;
  gboolean is_level = fanqi_state_get_pool_size(state) == 0 &&
                      fanqi_state_count_pieces(state, FANQI_COLOR_RED) ==
                          fanqi_state_count_pieces(state, FANQI_COLOR_BLACK);
  gboolean attacks = choice->outcome.first.length > 0;

  if (!choice->value || choice->value->score < HOPELESS || left < 1 || left > limit / 2 ||
      (fanqi_variant_has_rule(variant, FANQI_RULE_COUNT_DECIDES) && !is_level))
    return FANQI_NO_REASON;
  if (choice->value->score > 0.5)
    return attacks && choice->outcome.first.won && left <= limit / 4
               ? (FanqiReason){ FANQI_REASON_RESETS_COUNT }
               : FANQI_NO_REASON;
  if (attacks)
    return FANQI_NO_REASON;
  return (FanqiReason){ FANQI_REASON_HOLDS_OUT, .count = left };
}

/* What an action is for, if it neither wins nor saves anything at once. */
static FanqiReason
find_purpose(const Choice *choice)
{
  const FanqiAction *action = &choice->line->actions[0];
  FanqiReason reason = FANQI_NO_REASON;

  if (action->kind == FANQI_ACTION_DONE)
    return find_stop(choice);
  if (action->kind != FANQI_ACTION_STEP)
    return reason;
  reason = find_countdown(choice);
  if (reason.kind == FANQI_REASON_NONE)
    reason = fanqi_motif_find_plan(choice->state, action, choice->outcome.lost);
  return reason.kind == FANQI_REASON_NONE ? find_loss_avoided(choice) : reason;
}

/* Whether the action takes a piece, and the reply takes one that was hanging elsewhere. */
static gboolean
is_tit_for_tat(const Choice *choice)
{
  const FanqiExchange *first = &choice->outcome.first;

  return first->turn == 0 && first->length == 2 && first->lost &&
         first->won == fanqi_points_of(choice->line->actions[0].target) &&
         !(first->lost & ~(choice->threats.hanging & ~fanqi_points_of(first->taker)));
}

static gboolean
goes_on_blind(const Choice *choice)
{
  const FanqiLine *line = choice->line;
  g_autoptr(FanqiState) end = fanqi_line_play(line, choice->state, line->length);

  return choice->outcome.first.turn == 0 && !choice->outcome.first.lost &&
         choice->outcome.first.length == line->length - 1 && fanqi_state_is_mid_turn(end) &&
         line->actions[line->length - 1].kind == FANQI_ACTION_ATTACK;
}

static void
explain_move(Choice *choice)
{
  const FanqiAction *action = &choice->line->actions[0];
  const FanqiExchange *first = &choice->outcome.first;
  FanqiReason exchange = find_exchange(choice);
  FanqiReason point = FANQI_NO_REASON;
  gboolean is_sacrifice = exchange.piece != FANQI_EMPTY || exchange.kind == FANQI_REASON_SACRIFICE;

  if (action->kind == FANQI_ACTION_ATTACK)
    point = find_last_mine(choice);
  else if (action->kind == FANQI_ACTION_STEP && !is_sacrifice)
    point = fanqi_motif_find_tactic(choice->state, action, choice->outcome.lost);
  if (point.kind == FANQI_REASON_TRAP && choice->line->length > 2 &&
      !(choice->outcome.won & point.enemy))
    point.kind = FANQI_REASON_THREAT;
  if (point.kind == FANQI_REASON_NONE && first->gain <= 0 && !is_sacrifice)
    point = find_purpose(choice);

  if (fanqi_line_outcome_is_loss(&choice->outcome, choice->color))
    point = (FanqiReason){ FANQI_REASON_BEST_TRY };

  /* A piece that falls at once comes before all else. */
  if (first->turn == 1 && !first->won) {
    say(choice, exchange);
    say(choice, point);
    return;
  }
  say(choice, point);
  if (is_tit_for_tat(choice)) {
    say(choice, (FanqiReason){ FANQI_REASON_TAKES, .enemy = first->won });
    say(choice, find_excuse(choice, first->lost));
  } else if (first->lost || first->won != point.enemy ||
             (point.kind != FANQI_REASON_TRAP && point.kind != FANQI_REASON_LAST_MINE)) {
    say(choice, exchange);
  }
  if (goes_on_blind(choice))
    say(choice, (FanqiReason){ FANQI_REASON_GOES_ON });
}

/* For an action of which nothing simpler is true. */
static FanqiReason
find_value(const Choice *choice)
{
  const FanqiValue *value = choice->value;
  gboolean has_equal = FALSE, has_flip = FALSE, has_equal_flip = FALSE;

  for (int i = 0; i < choice->analysis->n_values; i++) {
    const FanqiValue *other = &choice->analysis->values[i];
    gboolean is_equal = other != value && other->score + CLEARLY_LOWER > value->score;

    has_equal |= is_equal;
    has_flip |= other->action.kind == FANQI_ACTION_FLIP;
    has_equal_flip |= other->action.kind == FANQI_ACTION_FLIP && is_equal;
  }

  /* With a piece face down, a half can be an even chance of a win and a loss. */
  if (value->proved && value->score == 0.5 && fanqi_state_get_pool_size(choice->state) == 0)
    return (FanqiReason){ FANQI_REASON_PROVED_DRAW };
  if (value->score < HOPELESS)
    return (FanqiReason){ FANQI_REASON_BEST_TRY };
  if (value->action.kind == FANQI_ACTION_STEP && has_flip && !has_equal_flip)
    return (FanqiReason){ FANQI_REASON_TEMPO };
  return (FanqiReason){ has_equal ? FANQI_REASON_QUIET : FANQI_REASON_POSITIONAL };
}

static FanqiExplanation
explain(FanqiState *state, const FanqiLine *line, FanqiAnalysis *analysis, const FanqiValue *value)
{
  FanqiColor color = fanqi_state_get_turn(state);
  Choice choice = {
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

  choice.result.line.length = choice.outcome.quiet_length;
  if (analysis && analysis->n_values == 1)
    say(&choice, (FanqiReason){ FANQI_REASON_ONLY_ACTION });

  if (fanqi_state_reveals(state, action))
    explain_gamble(&choice);
  else if (say(&choice, fanqi_material_find_ending(state, action)))
    return choice.result;
  else
    explain_move(&choice);

  if (value && value->proved && value->score == 1)
    say(&choice, (FanqiReason){ FANQI_REASON_PROVED_WIN });
  else if (value && choice.result.n_reasons == 0)
    say(&choice, find_value(&choice));
  return choice.result;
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
