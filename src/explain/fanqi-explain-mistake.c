/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is wrong with an action. */

#include "fanqi-comparison.h"
#include "fanqi-material.h"
#include "fanqi-motif.h"
#include "fanqi-rule-words.h"
#include "fanqi-threats.h"

static gboolean
say(FanqiComparison *mistake, FanqiReason reason)
{
  return fanqi_explanation_add(&mistake->result, mistake->state, reason);
}

/* For a blind attack that is less likely to succeed than to fail, unless the better one is too. */
static FanqiReason
find_long_shot(const FanqiComparison *mistake)
{
  const FanqiAction *action = &mistake->line->actions[0];
  FanqiReason gain = mistake->odds.gain, better = mistake->better_odds.gain;
  gboolean better_is_long =
      better.kind == FANQI_REASON_BLIND_TAKES && 2 * better.count < better.total;

  if (gain.kind != FANQI_REASON_BLIND_TAKES)
    gain.count = 0;
  if (action->kind != FANQI_ACTION_ATTACK || 2 * gain.count >= gain.total ||
      (gain.count > 0 &&
       (better_is_long || mistake->odds.mean_gain >= mistake->better_odds.mean_gain)))
    return FANQI_NO_REASON;
  return (FanqiReason){ gain.count > 0 ? FANQI_REASON_LONG_SHOT : FANQI_REASON_NO_PREY,
                        .other = fanqi_points_of(action->origin), .count = gain.count,
                        .total = gain.total };
}

/* What the better action risks as well is no fault. */
static FanqiReason
find_risk(const FanqiComparison *mistake)
{
  const FanqiReason *risk = &mistake->odds.risk, *other = &mistake->better_odds.risk;

  if (mistake->odds.mean_risk <= mistake->better_odds.mean_risk ||
      risk->own & mistake->left_anyway ||
      (risk->own && risk->own == other->own && risk->count <= other->count))
    return FANQI_NO_REASON;
  return *risk;
}

static void
blame_gamble(FanqiComparison *mistake)
{
  const FanqiOdds *odds = &mistake->odds;
  const FanqiAction *action = &mistake->line->actions[0];
  FanqiThreats threats = fanqi_threats_find(mistake->state, mistake->color);
  int left = fanqi_points_find_best(mistake->state, threats.hanging & ~mistake->lost_anyway &
                                                        ~mistake->left_anyway &
                                                        ~fanqi_points_of(action->origin));
  FanqiReason risk = find_risk(mistake);
  FanqiReason leaves = FANQI_NO_REASON;
  const FanqiExchange *better = &mistake->better_outcome.first;

  if (left >= 0)
    leaves = (FanqiReason){ FANQI_REASON_LEAVES_HANGING, fanqi_points_of(left),
                            fanqi_points_keep_best(mistake->state, threats.takers[left]) };

  /* The greater stake comes first. */
  if (fanqi_points_get_worth(mistake->state, leaves.own) >= odds->mean_risk) {
    say(mistake, leaves);
    say(mistake, risk);
  } else {
    say(mistake, risk);
    say(mistake, leaves);
  }
  if (mistake->result.n_reasons < 2)
    say(mistake, find_long_shot(mistake));

  /* A loss that both actions allow is not the price of the better one. */
  if (better->lost && !better->won && !(better->lost & ~mistake->left_anyway) &&
      action->kind == FANQI_ACTION_FLIP)
    say(mistake, (FanqiReason){ FANQI_REASON_LOST_ANYWAY, better->lost });
}

/* Where the pieces on @points stood before the action, if that was a step or a capture. */
static guint64
trace_back(const FanqiComparison *mistake, guint64 points)
{
  const FanqiAction *action = &mistake->line->actions[0];
  guint64 target = fanqi_points_of(action->target);

  if (action->kind == FANQI_ACTION_DONE || !(points & target))
    return points;
  return points ^ target ^ fanqi_points_of(action->origin);
}

/* For a loss that follows from a quiet reply: the fork or trap that the reply makes, if any. */
static FanqiReason
find_allowed_tactic(const FanqiComparison *mistake)
{
  const FanqiExchange *first = &mistake->outcome.first;
  const FanqiAction *reply = &mistake->line->actions[1];
  g_autoptr(FanqiState) after = fanqi_line_play(mistake->line, mistake->state, 1);
  FanqiReason threat =
      reply->kind == FANQI_ACTION_STEP ? fanqi_motif_find_threat(after, reply) : FANQI_NO_REASON;
  guint64 targets = trace_back(mistake, threat.enemy);

  if (first->taker == reply->origin && !(first->lost & ~targets)) {
    if (threat.kind == FANQI_REASON_FORK)
      return (FanqiReason){ FANQI_REASON_ALLOWS_FORK, first->lost, fanqi_points_of(reply->origin),
                            targets };
    if (threat.kind == FANQI_REASON_TRAP)
      return (FanqiReason){ FANQI_REASON_ALLOWS_TRAP, targets, fanqi_points_of(reply->origin) };
  }
  return (FanqiReason){ first->is_conceded ? FANQI_REASON_LOSES_LATER : FANQI_REASON_LEADS_TO_LOSS,
                        first->lost };
}

static FanqiReason
find_loss(const FanqiComparison *mistake)
{
  const FanqiExchange *first = &mistake->outcome.first;
  FanqiReason reason = fanqi_material_find_trade(mistake->state, first);
  int lead = fanqi_state_count_pieces(mistake->state, mistake->color) -
             fanqi_state_count_pieces(mistake->state, fanqi_color_get_other(mistake->color));
  guint64 prey = fanqi_threats_find(mistake->state, fanqi_color_get_other(mistake->color)).hanging;

  if (fanqi_comparison_shares_trade(mistake))
    return (FanqiReason){ FANQI_REASON_TRADES_ANYWAY, first->lost, first->won };
  if (!(first->lost & ~mistake->lost_anyway))
    return (FanqiReason){ FANQI_REASON_LOST_ANYWAY, first->lost };

  /* Pieces that were there for the taking do not make up for the loss. */
  if (first->turn == 1 &&
      (!first->won || (fanqi_points_count(first->lost) == 1 &&
                       !(first->won & (~prey | fanqi_points_of(first->taker))))))
    return (FanqiReason){ FANQI_REASON_HANGS, first->lost, fanqi_points_of(first->taker) };
  if (!first->won)
    return find_allowed_tactic(mistake);

  /* An exchange that ends in defeat is no trade. */
  if (first->turn > 0 && first->length == mistake->line->length &&
      fanqi_line_outcome_is_loss(&mistake->outcome, mistake->color))
    return (FanqiReason){ FANQI_REASON_LEADS_TO_LOSS, first->lost };

  /* By the rule of thumb the exchange may look good, but the engine knows better. */
  if (reason.kind == FANQI_REASON_WINS_FOR_LATER)
    reason.kind = first->turn == 1 ? FANQI_REASON_ALLOWS_TRADE : FANQI_REASON_TRADES_LATER;
  if (first->turn == 0 && !(first->lost & fanqi_points_of(first->taker)))
    reason.kind = FANQI_REASON_LOSES_EXCHANGE;
  if (reason.kind == FANQI_REASON_WINS_EXCHANGE)
    reason.kind = FANQI_REASON_TRADES;
  if (reason.kind == FANQI_REASON_TRADES && lead < 0)
    reason.kind = FANQI_REASON_TRADES_BEHIND;
  return reason;
}

/* The pieces of the enemy that no living piece of @color could attack. */
static guint64
find_untouchable(FanqiState *state, FanqiColor color)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);
  guint64 enemies = fanqi_points_of_color(state, fanqi_color_get_other(color));
  guint64 found = 0;

  for (int point; fanqi_points_pop(&enemies, &point);) {
    FanqiPiece enemy = fanqi_state_get_piece(state, point);
    FanqiRole role = fanqi_piece_get_role(enemy);
    gboolean is_safe = role != FANQI_ROLE_MINE && role != FANQI_ROLE_FLAG;

    for (int number = 1; is_safe && number <= fanqi_variant_get_n_kinds(variant); number++) {
      FanqiPiece own = fanqi_variant_get_piece(variant, color, number);

      is_safe = fanqi_state_count_living(state, own) == 0 ||
                fanqi_state_get_clash(state, own, enemy) == FANQI_CLASH_NONE;
    }
    found |= is_safe ? fanqi_points_of(point) : 0;
  }
  return found;
}

/* What goes wrong after a first exchange that did not look bad. */
static FanqiReason
find_aftermath(FanqiComparison *mistake)
{
  const FanqiExchange *first = &mistake->outcome.first, *second = &mistake->outcome.second;
  FanqiState *state = mistake->state;
  g_autoptr(FanqiState) after = fanqi_line_play(mistake->line, state, first->length);
  FanqiRole target;
  FanqiPiece taker =
      fanqi_material_find_new_taker(state, after, fanqi_color_get_other(mistake->color), &target);
  int strongest = fanqi_points_find_best(after, find_untouchable(after, mistake->color));
  guint64 homes = strongest < 0
                      ? 0
                      : fanqi_state_find_piece(state, fanqi_state_get_piece(after, strongest)) &
                            ~first->won & ~find_untouchable(state, mistake->color);

  if (taker != FANQI_EMPTY && target == FANQI_ROLE_MINE)
    return mistake->result.reasons[0].kind == FANQI_REASON_ALLOWS_SACRIFICE
               ? FANQI_NO_REASON
               : (FanqiReason){ FANQI_REASON_ALLOWS_MINES, .enemy = first->won, .piece = taker };
  /* The loss of a twin would read as the first loss, told twice. */
  if (second->lost & ~mistake->better_outcome.lost & ~mistake->lost_anyway && !second->won &&
      !second->is_conceded &&
      fanqi_points_get_worth(state, second->lost) != fanqi_points_get_worth(state, first->lost)) {
    mistake->result.line.length = second->length;
    if (!first->lost)
      return (FanqiReason){ first->turn == 0 ? FANQI_REASON_LOSES_EXCHANGE
                                             : FANQI_REASON_TRADES_LATER,
                            second->lost, first->won };
    return (FanqiReason){ FANQI_REASON_LEADS_TO_LOSS, second->lost };
  }
  /* A charging rook and a diagonal knight take any rank. */
  if (homes && !(fanqi_variant_get_options(fanqi_state_get_variant(state)) &
                 (FANQI_OPTION_CHARGE | FANQI_OPTION_DIAGONAL)))
    return (FanqiReason){ FANQI_REASON_LEAVES_STRONGEST,
                          .enemy = fanqi_points_keep_best(state, homes) };
  return FANQI_NO_REASON;
}

/* What a reply that is a step achieves, for a mistake that costs no piece. */
static FanqiReason
find_reply_point(const FanqiComparison *mistake)
{
  const FanqiAction *reply = &mistake->line->actions[1];
  g_autoptr(FanqiState) after = fanqi_line_play(mistake->line, mistake->state, 1);
  g_autoptr(FanqiState) replied = fanqi_line_play(mistake->line, mistake->state, 2);
  FanqiReason reason = FANQI_NO_REASON, point;

  if (mistake->line->length < 2 || reply->kind != FANQI_ACTION_STEP)
    return reason;
  reason.enemy = fanqi_points_of(reply->origin);
  reason.piece = fanqi_material_find_taker_after_capture(replied, reply->target);
  point = fanqi_motif_find_tactic(after, reply, mistake->outcome.won);
  if (point.kind == FANQI_REASON_NONE)
    point = fanqi_motif_find_plan(after, reply, mistake->outcome.won);

  if (reason.piece != FANQI_EMPTY && !fanqi_comparison_shares_reply(mistake)) {
    reason.kind = FANQI_REASON_ALLOWS_SACRIFICE;
  } else if (!mistake->better_outcome.first.is_offered && !mistake->better_outcome.first.lost &&
             mistake->better_outcome.first.won & reason.enemy & ~mistake->outcome.won) {
    reason.kind = FANQI_REASON_ALLOWS_ESCAPE;
  } else if (fanqi_comparison_has_plain_point(mistake) || fanqi_comparison_shares_reply(mistake)) {
    /* Most replies threaten something, so that is no ground for blame if there is another. */
    return FANQI_NO_REASON;
  } else if (point.kind == FANQI_REASON_CAMP) {
    reason.kind = FANQI_REASON_ALLOWS_CAMP;
  } else if (point.kind >= FANQI_REASON_FORK && point.kind <= FANQI_REASON_THREAT &&
             trace_back(mistake, point.enemy) & ~mistake->left_anyway &&
             !(point.enemy & ~fanqi_threats_get_targets(replied, reply->target))) {
    reason.kind = FANQI_REASON_ALLOWS_THREAT;
    reason.other = trace_back(mistake, point.enemy);
  }
  return reason;
}

/* The last mine is worth more than any trade for it suggests. */
static FanqiReason
find_bare_flag(const FanqiComparison *mistake)
{
  guint64 lost =
      mistake->outcome.first.lost & ~mistake->better_outcome.lost & ~mistake->lost_anyway;
  g_autoptr(FanqiState) after =
      fanqi_line_play(mistake->line, mistake->state, mistake->outcome.first.length);

  for (int point; fanqi_points_pop(&lost, &point);)
    if (fanqi_piece_get_role(fanqi_state_get_piece(mistake->state, point)) == FANQI_ROLE_MINE &&
        fanqi_count_living(after, mistake->color, FANQI_ROLE_MINE) == 0)
      return (FanqiReason){ FANQI_REASON_BARES_FLAG };
  return FANQI_NO_REASON;
}

static void
blame_move(FanqiComparison *mistake)
{
  const FanqiExchange *first = &mistake->outcome.first;
  FanqiReason ending = fanqi_material_find_ending(mistake->state, &mistake->line->actions[0]);
  FanqiReason loss = first->lost ? find_loss(mistake) : FANQI_NO_REASON;
  gboolean is_even = (first->gain >= 0 && (first->length <= 1 || first->turn > 1)) ||
                     loss.kind == FANQI_REASON_LOSES_LATER;

  if (ending.kind != FANQI_REASON_NONE) {
    say(mistake, ending);
    return;
  }
  if (is_even && first->turn > 1)
    say(mistake, find_reply_point(mistake));

  /* On its own, a fair trade, or a loss that is not forced, would read as the fault. */
  if (is_even && first->lost && first->turn > 1 && mistake->result.n_reasons == 0 &&
      mistake->result.has_better)
    say(mistake, (FanqiReason){ FANQI_REASON_WEAKENS });
  say(mistake, loss);
  say(mistake, find_bare_flag(mistake));
  if (first->won && first->gain >= 0 && say(mistake, find_aftermath(mistake)))
    return;
  if (fanqi_line_outcome_is_loss(&mistake->outcome, mistake->color) &&
      !fanqi_line_outcome_is_loss(&mistake->better_outcome, mistake->color)) {
    mistake->result.line.length = mistake->line->length;
    say(mistake, (FanqiReason){ FANQI_REASON_LINE_LOSES_GAME });
  } else if (mistake->outcome.result == FANQI_RESULT_DRAW &&
             mistake->better_outcome.result != FANQI_RESULT_DRAW) {
    mistake->result.line.length = mistake->line->length;
    say(mistake, (FanqiReason){ FANQI_REASON_LINE_DRAWS });
  } else if (is_even && first->turn <= 1) {
    say(mistake, find_reply_point(mistake));
  }
}

static void
blame(FanqiComparison *mistake)
{
  if (fanqi_state_reveals(mistake->state, &mistake->line->actions[0]))
    blame_gamble(mistake);
  else
    blame_move(mistake);
}

FanqiExplanation
fanqi_explain_mistake(FanqiState *state, const FanqiLine *line, FanqiAnalysis *analysis,
                      const FanqiValue *better)
{
  FanqiComparison mistake = fanqi_comparison_make(state, line, analysis, better);

  blame(&mistake);
  fanqi_comparison_say_better(&mistake);
  return mistake.result;
}

/* Whether @reason alone shows that the action was wrong. A gain that it missed is always told. */
static gboolean
is_harm(const FanqiComparison *mistake, const FanqiReason *reason, FanqiReasonKind miss)
{
  if (reason->kind <= FANQI_REASON_LINE_DRAWS)
    return TRUE;
  if (miss == FANQI_REASON_MISSES_GAIN)
    return FALSE;
  if (reason->kind == FANQI_REASON_LOSES_EXCHANGE ||
      (reason->kind >= FANQI_REASON_HANGS && reason->kind <= FANQI_REASON_LEADS_TO_LOSS))
    return (reason->own & ~mistake->left_anyway) != 0;
  return reason->kind >= FANQI_REASON_RISKS_PIECE && reason->kind <= FANQI_REASON_RISKS_HIDDEN;
}

FanqiExplanation
fanqi_explain_try(FanqiState *state, const FanqiLine *line, const FanqiAction *answer,
                  FanqiReasonKind miss)
{
  FanqiComparison mistake = fanqi_comparison_make_secret(state, line, answer);
  FanqiExplanation result = { 0 };

  blame(&mistake);
  for (int i = 0; i < mistake.result.n_reasons; i++)
    if (is_harm(&mistake, &mistake.result.reasons[i], miss))
      return mistake.result;

  result.line = mistake.result.line;
  fanqi_explanation_add(&result, state, (FanqiReason){ miss });
  for (int i = 0; i < mistake.result.n_reasons; i++)
    fanqi_explanation_add(&result, state, mistake.result.reasons[i]);
  return result;
}
