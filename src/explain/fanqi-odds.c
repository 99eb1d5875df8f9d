/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-odds.h"

#include "fanqi-point-set.h"
#include "fanqi-threats.h"

/* The outcomes that involve the piece on one point. */
typedef struct {
  int count;
  int worth;
  FanqiPiece piece; /* What turns up in them, if that is always the same. */
} Tally;

/* Each array has a tally for each point. */
typedef struct {
  Tally prey[FANQI_MAX_POINTS];    /* The player's piece could take what turns up. */
  Tally threats[FANQI_MAX_POINTS]; /* What turns up could take the enemy's piece. */
  Tally risks[FANQI_MAX_POINTS];   /* The player's piece could be lost. */
  Tally takers[FANQI_MAX_POINTS];  /* The enemy's piece could take what turns up. */
} Tallies;

typedef struct {
  FanqiState *before;
  FanqiState *after;
  const FanqiAction *action;
  FanqiColor color;
  FanqiPiece piece; /* It turned up. */
  int copies;       /* Of it in the pool. */
} Outcome;

/* Counts @outcome for each of @points. Without a @worth, that of the point's own piece is at stake.
 */
static void
add(Tally *tallies, const Outcome *outcome, guint64 points, int worth)
{
  for (int point; fanqi_points_pop(&points, &point);) {
    Tally *tally = &tallies[point];

    tally->piece = tally->count == 0 ? outcome->piece : FANQI_EMPTY;
    tally->count += outcome->copies;
    tally->worth +=
        outcome->copies *
        (worth ? worth : fanqi_points_get_worth(outcome->before, fanqi_points_of(point)));
  }
}

/* The best way to go on with a chain through face-up pieces. */
typedef struct {
  guint64 taken;
  guint64
      hanging; /* The player's pieces at its end, on the points where they stood at its start. */
  int balance;
} Chain;

/* For the piece on @point, which has just taken another. */
static Chain
follow_chain(FanqiState *state, FanqiColor color, int point)
{
  guint64 targets = fanqi_state_is_mid_turn(state) ? fanqi_threats_get_targets(state, point) : 0;
  Chain best = { 0, fanqi_threats_find(state, color).hanging };

  best.balance = -fanqi_points_get_worth(state, fanqi_points_keep_best(state, best.hanging));
  for (int target; fanqi_points_pop(&targets, &target);) {
    FanqiAction attack = { FANQI_ACTION_ATTACK, point, target };
    g_autoptr(FanqiState) after = fanqi_state_play(state, &attack, FANQI_EMPTY);
    Chain chain = follow_chain(after, color, target);
    guint64 victim = fanqi_points_of(target);

    chain.taken |= victim;
    chain.balance += fanqi_points_get_worth(state, victim);
    if (chain.hanging & victim)
      chain.hanging ^= victim | fanqi_points_of(point);
    if (chain.balance > best.balance)
      best = chain;
  }
  return best;
}

/* Returns the worth of the greatest new loss. */
static int
add_risks(Tallies *tallies, const Outcome *outcome, const FanqiThreats *threats)
{
  const FanqiReport *report = fanqi_state_get_report(outcome->after);
  guint64 target = fanqi_points_of(outcome->action->target);
  guint64 origin = fanqi_points_of(outcome->action->origin);
  guint64 old = fanqi_threats_find(outcome->before, outcome->color).hanging & ~origin;
  guint64 risked = threats->hanging & ~old & ~target;
  int worth = 0;

  if (report->miss == FANQI_MISS_FATAL ||
      (report->clash != FANQI_CLASH_NONE && (threats->hanging & target))) {
    risked |= origin;
  } else if (threats->hanging & target) {
    worth = fanqi_piece_get_worth(outcome->piece);
    add(tallies->takers, outcome, threats->takers[outcome->action->target], worth);
  }
  add(tallies->risks, outcome, risked, 0);
  return MAX(worth, fanqi_points_get_worth(outcome->before,
                                           fanqi_points_keep_best(outcome->before, risked)));
}

/* Returns the worth of the greatest new gain. The enemy acts first, so a threat by a piece that can
 * itself be attacked is none. */
static int
add_gains(Tallies *tallies, const Outcome *outcome, const FanqiThreats *own)
{
  int point = outcome->action->target;
  int worth = fanqi_piece_get_worth(outcome->piece);
  FanqiThreats enemy;
  guint64 found = 0;

  if (fanqi_state_get_report(outcome->after)->clash != FANQI_CLASH_NONE) {
    add(tallies->prey, outcome, fanqi_points_of(outcome->action->origin), worth);
    return worth;
  }

  enemy = fanqi_threats_find(outcome->after, fanqi_color_get_other(outcome->color));
  if (fanqi_piece_get_color(outcome->piece) != outcome->color) {
    if (outcome->action->kind == FANQI_ACTION_ATTACK)
      return 0;
    found = enemy.takers[point] & ~own->attacked;
    add(tallies->prey, outcome, found, worth);
    return found ? worth : 0;
  }
  for (int victim; fanqi_points_pop(&enemy.hanging, &victim);)
    if (enemy.takers[victim] & fanqi_points_of(point) & ~own->attacked)
      found |= fanqi_points_of(victim);
  add(tallies->threats, outcome, found, 0);
  return fanqi_points_get_worth(outcome->before, fanqi_points_keep_best(outcome->before, found));
}

/* Makes @reason the greatest of @tallies, if that is worth more than @most. */
static void
pick(FanqiReason *reason, int *most, const Tally *tallies, FanqiReasonKind kind)
{
  gboolean is_own = kind != FANQI_REASON_FINDS_THREAT && kind != FANQI_REASON_RISKS_NEW;

  for (int point = 0; point < FANQI_MAX_POINTS; point++) {
    if (tallies[point].worth <= *most)
      continue;
    *most = tallies[point].worth;
    *reason = (FanqiReason){ kind, .count = tallies[point].count };
    *(is_own ? &reason->own : &reason->enemy) = fanqi_points_of(point);
    if (kind == FANQI_REASON_RISKS_NEW && tallies[point].piece != FANQI_EMPTY) {
      reason->kind = FANQI_REASON_RISKS_HIDDEN;
      reason->piece = tallies[point].piece;
    }
  }
}

FanqiOdds
fanqi_odds_find(FanqiState *state, const FanqiAction *action)
{
  int total = fanqi_state_get_pool_size(state);
  FanqiOdds odds = { .worst = fanqi_state_get_pool_piece(state, 0) };
  int worst = G_MININT, most_gain = 0, most_risk = 0;
  Tallies tallies = { 0 };
  guint64 always_taken = G_MAXUINT64;

  for (int i = 0; i < total;) {
    FanqiPiece piece = fanqi_state_get_pool_piece(state, i);
    g_autoptr(FanqiState) after = fanqi_state_play(state, action, piece);
    FanqiColor color = fanqi_state_get_report(after)->decided_colors ? fanqi_piece_get_color(piece)
                                                                     : fanqi_state_get_turn(state);
    Outcome outcome = {
      state, after, action, color, piece, fanqi_state_count_in_pool(state, piece)
    };
    FanqiThreats threats = fanqi_threats_find(after, color);
    int gain = color == FANQI_COLOR_NONE ? 0 : add_gains(&tallies, &outcome, &threats);
    int risk;

    if (fanqi_state_get_report(after)->clash != FANQI_CLASH_NONE) {
      Chain chain = follow_chain(after, color, action->target);

      threats.hanging &= chain.hanging;
      gain += fanqi_points_get_worth(state, chain.taken);
      odds.chain = always_taken &= chain.taken;
    }
    risk = add_risks(&tallies, &outcome, &threats);
    odds.mean_risk += (double)risk * outcome.copies / total;
    odds.mean_gain += (double)gain * outcome.copies / total;
    if (risk - gain > worst) {
      worst = risk - gain;
      odds.worst = piece;
    }
    i += outcome.copies;
  }

  pick(&odds.gain, &most_gain, tallies.prey,
       action->kind == FANQI_ACTION_ATTACK ? FANQI_REASON_BLIND_TAKES : FANQI_REASON_FINDS_PREY);
  if (odds.gain.kind != FANQI_REASON_BLIND_TAKES)
    pick(&odds.gain, &most_gain, tallies.threats, FANQI_REASON_FINDS_THREAT);
  pick(&odds.risk, &most_risk, tallies.risks, FANQI_REASON_RISKS_PIECE);
  pick(&odds.risk, &most_risk, tallies.takers, FANQI_REASON_RISKS_NEW);
  odds.gain.total = odds.risk.total = total;
  return odds;
}

gboolean
fanqi_odds_is_safest_flip(FanqiState *state, const FanqiAction *action)
{
  FanqiAction actions[FANQI_STATE_MAX_ACTIONS];
  double risk;

  if (action->kind != FANQI_ACTION_FLIP || fanqi_state_get_pool_size(state) < 2)
    return FALSE;
  risk = fanqi_odds_find(state, action).mean_risk;
  for (int i = fanqi_state_fill_actions(state, actions) - 1; i >= 0; i--)
    if (actions[i].kind == FANQI_ACTION_FLIP &&
        fanqi_odds_find(state, &actions[i]).mean_risk < risk)
      return FALSE;
  return TRUE;
}

FanqiReason
fanqi_odds_find_colors(FanqiState *state, const FanqiAction *flip)
{
  FanqiReason reason = { FANQI_REASON_OPEN_COLORS, .total = fanqi_state_get_pool_size(state) };

  for (int i = 0; i < reason.total; i++) {
    FanqiPiece piece = fanqi_state_get_pool_piece(state, i);
    g_autoptr(FanqiState) after = fanqi_state_play(state, flip, piece);

    if (fanqi_state_get_report(after)->decided_colors) {
      reason.kind = fanqi_piece_get_color(piece) == FANQI_COLOR_RED ? FANQI_REASON_CLAIMS_RED
                                                                    : FANQI_REASON_CLAIMS_BLACK;
      reason.count++;
    }
  }
  if (reason.count == reason.total)
    reason.kind = FANQI_REASON_FIRST_FLIP;
  return reason;
}
