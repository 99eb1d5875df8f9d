/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is wrong with an action, and what a better one would have done. */

#include "fanqi-explanation.h"
#include "fanqi-material.h"
#include "fanqi-motif.h"
#include "fanqi-odds.h"
#include "fanqi-threats.h"

typedef struct {
  FanqiState *state;
  FanqiColor color;
  const FanqiLine *line;
  FanqiLineOutcome outcome;

  /* Of the better action. All are empty if that is not to be told. */
  FanqiLineOutcome better_outcome;
  FanqiOdds better_odds;
  guint64 lost_anyway;

  FanqiExplanation result;
} Mistake;

static gboolean
say(Mistake *mistake, FanqiReason reason)
{
  return fanqi_explanation_add(&mistake->result, mistake->state, reason);
}

static void
blame_gamble(Mistake *mistake, const FanqiOdds *odds)
{
  const FanqiAction *action = &mistake->line->actions[0];
  FanqiThreats threats = fanqi_threats_find(mistake->state, mistake->color);
  int left = fanqi_points_find_best(mistake->state, threats.hanging & ~mistake->lost_anyway &
                                                        ~fanqi_points_of(action->origin));

  if (left >= 0)
    say(mistake, (FanqiReason){ FANQI_REASON_LEAVES_HANGING, fanqi_points_of(left),
                                fanqi_points_keep_best(mistake->state, threats.takers[left]) });
  if (odds->mean_risk > mistake->better_odds.mean_risk)
    say(mistake, odds->risk);
}

/* For a loss that follows from a quiet reply: the fork or trap that the reply makes, if any. */
static FanqiReason
find_allowed_tactic(const Mistake *mistake)
{
  const FanqiExchange *first = &mistake->outcome.first;
  const FanqiAction *action = &mistake->line->actions[0], *reply = &mistake->line->actions[1];
  g_autoptr(FanqiState) after = fanqi_line_play(mistake->line, mistake->state, 1);
  FanqiReason threat =
      reply->kind == FANQI_ACTION_STEP ? fanqi_motif_find_threat(after, reply) : FANQI_NO_REASON;
  guint64 targets = threat.enemy;

  if (action->kind == FANQI_ACTION_STEP && (targets & fanqi_points_of(action->target)))
    targets ^= fanqi_points_of(action->target) | fanqi_points_of(action->origin);
  if (first->taker == reply->origin && !(first->lost & ~targets)) {
    if (threat.kind == FANQI_REASON_FORK)
      return (FanqiReason){ FANQI_REASON_ALLOWS_FORK, first->lost, fanqi_points_of(reply->origin),
                            targets };
    if (threat.kind == FANQI_REASON_TRAP)
      return (FanqiReason){ FANQI_REASON_ALLOWS_TRAP, targets, fanqi_points_of(reply->origin) };
  }
  return (FanqiReason){ FANQI_REASON_LEADS_TO_LOSS, first->lost };
}

static FanqiReason
find_loss(const Mistake *mistake)
{
  const FanqiExchange *first = &mistake->outcome.first;
  FanqiReason reason = fanqi_material_find_trade(mistake->state, first);
  int lead = fanqi_state_count_pieces(mistake->state, mistake->color) -
             fanqi_state_count_pieces(mistake->state, fanqi_color_get_other(mistake->color));

  if (!first->won && !(first->lost & ~mistake->lost_anyway))
    return (FanqiReason){ FANQI_REASON_LOST_ANYWAY, first->lost };
  if (!first->won && first->turn == 1)
    return (FanqiReason){ FANQI_REASON_HANGS, first->lost, fanqi_points_of(first->taker) };
  if (!first->won)
    return find_allowed_tactic(mistake);

  /* By the rule of thumb the exchange may look good, but the engine knows better. */
  if (reason.kind == FANQI_REASON_WINS_FOR_LATER)
    reason.kind = first->turn == 1 ? FANQI_REASON_ALLOWS_TRADE : FANQI_REASON_TRADES_LATER;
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
find_aftermath(Mistake *mistake)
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
    return (FanqiReason){ FANQI_REASON_ALLOWS_MINES, .enemy = first->won, .piece = taker };
  if (second->lost & ~mistake->better_outcome.lost && !second->won) {
    mistake->result.line.length = second->length;
    return (FanqiReason){ FANQI_REASON_LEADS_TO_LOSS, second->lost };
  }
  /* A charging rook and a diagonal knight take any rank. */
  if (homes && !(fanqi_variant_get_options(fanqi_state_get_variant(state)) &
                 (FANQI_OPTION_CHARGE | FANQI_OPTION_DIAGONAL)))
    return (FanqiReason){ FANQI_REASON_LEAVES_STRONGEST,
                          .enemy = fanqi_points_keep_best(state, homes) };
  return FANQI_NO_REASON;
}

static gboolean
loses_game(const Mistake *mistake, const FanqiLineOutcome *outcome)
{
  return outcome->result ==
         (mistake->color == FANQI_COLOR_RED ? FANQI_RESULT_BLACK : FANQI_RESULT_RED);
}

static void
blame_move(Mistake *mistake)
{
  const FanqiExchange *first = &mistake->outcome.first;
  FanqiReason ending = fanqi_material_find_ending(mistake->state, &mistake->line->actions[0]);

  if (ending.kind != FANQI_REASON_NONE) {
    say(mistake, ending);
    return;
  }
  if (first->lost)
    say(mistake, find_loss(mistake));
  if (first->won && first->gain >= 0 && say(mistake, find_aftermath(mistake)))
    return;
  if (loses_game(mistake, &mistake->outcome) && !loses_game(mistake, &mistake->better_outcome)) {
    mistake->result.line.length = mistake->line->length;
    say(mistake, (FanqiReason){ FANQI_REASON_LINE_LOSES_GAME });
  }
}

/* Whether @reason, which is true of the better action, helps to show why it was better. */
static gboolean
sets_apart(const Mistake *mistake, const FanqiReason *reason, const FanqiOdds *odds)
{
  switch (reason->kind) {
  case FANQI_REASON_FIRST_FLIP:
  case FANQI_REASON_OPEN_COLORS:
  case FANQI_REASON_CLAIMS_RED:
  case FANQI_REASON_CLAIMS_BLACK:
  case FANQI_REASON_KEEPS:
  case FANQI_REASON_QUIET:
  case FANQI_REASON_BEST_TRY:
  case FANQI_REASON_POSITIONAL:
    return FALSE;
  case FANQI_REASON_SAFE_FLIP:
    return mistake->result.n_reasons > 0;
  case FANQI_REASON_RISKS_PIECE:
  case FANQI_REASON_RISKS_NEW:
  case FANQI_REASON_RISKS_HIDDEN:
    return mistake->result.n_better > 0 || odds->mean_risk > mistake->better_odds.mean_risk;
  case FANQI_REASON_BLIND_TAKES:
  case FANQI_REASON_FINDS_PREY:
  case FANQI_REASON_FINDS_THREAT:
    return mistake->better_odds.mean_gain > odds->mean_gain;
  default:
    /* A loss that is common to both has been named already. */
    return reason->enemy || !reason->own || mistake->result.n_reasons == 0 ||
           mistake->result.reasons[0].kind != FANQI_REASON_LOST_ANYWAY ||
           reason->own != mistake->result.reasons[0].own;
  }
}

FanqiExplanation
fanqi_explain_mistake(FanqiState *state, const FanqiLine *line, FanqiAnalysis *analysis,
                      const FanqiValue *better)
{
  Mistake mistake = { state, fanqi_state_get_turn(state), line, fanqi_line_get_outcome(line, state),
                      .result = { .line = *line } };
  FanqiExplanation point = { 0 };
  FanqiOdds odds = { 0 };

  mistake.result.line.length = mistake.outcome.quiet_length;
  if (better) {
    FanqiLine better_line = fanqi_line_of_value(better);

    point = fanqi_explain_value(analysis, better);
    mistake.better_outcome = fanqi_line_get_outcome(&better_line, state);
    mistake.lost_anyway = mistake.better_outcome.first.won ? 0 : mistake.better_outcome.first.lost;
    if (fanqi_state_reveals(state, &better->action)) {
      mistake.better_odds = fanqi_odds_find(state, &better->action);
      mistake.lost_anyway = fanqi_threats_find(state, mistake.color).hanging &
                            ~fanqi_points_of(better->action.origin);
    }
    mistake.result.has_better = TRUE;
    mistake.result.better = better->action;
  }

  if (fanqi_state_reveals(state, &line->actions[0])) {
    odds = fanqi_odds_find(state, &line->actions[0]);
    blame_gamble(&mistake, &odds);
  } else {
    blame_move(&mistake);
  }
  for (int i = 0; i < point.n_reasons; i++)
    if (sets_apart(&mistake, &point.reasons[i], &odds))
      mistake.result.n_better += say(&mistake, point.reasons[i]);
  return mistake.result;
}
