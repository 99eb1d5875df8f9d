/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-own-mistakes.h"

#include "fanqi-exchange.h"
#include "fanqi-review-words.h"

gboolean
fanqi_review_is_own_mistake(FanqiReview *review, int index)
{
  FanqiGame *game = fanqi_review_get_game(review);
  const FanqiTurn *played = fanqi_game_get_turn(game, index);
  int person = fanqi_game_get_lone_person(game);

  if (fanqi_review_get_turn(review, index)->grade < FANQI_GRADE_MISTAKE || played->timed_out)
    return FALSE;
  if (person != FANQI_NO_SEAT)
    return played->seat == person;
  return !fanqi_game_get_plugin(game, played->seat) && !fanqi_game_is_friend(game, played->seat);
}

/* Of a reason that says what is wrong with the mistake. */
static FanqiTheme
get_fault_theme(FanqiReasonKind kind)
{
  switch (kind) {
  case FANQI_REASON_ALLOWS_FORK:
    return FANQI_THEME_FORK;
  case FANQI_REASON_ALLOWS_TRAP:
    return FANQI_THEME_TRAP;
  case FANQI_REASON_HANGS:
  case FANQI_REASON_LEAVES_HANGING:
  case FANQI_REASON_LEADS_TO_LOSS:
  case FANQI_REASON_LOSES_EXCHANGE:
    return FANQI_THEME_DEFENCE;
  default:
    return FANQI_THEME_OWN_MISTAKE;
  }
}

/* Of the better line, which wins @exchange. */
static FanqiTheme
get_attack_theme(FanqiState *state, const FanqiLine *line, const FanqiExchange *exchange,
                 FanqiReasonKind point)
{
  g_autoptr(FanqiState) after = fanqi_line_play(line, state, exchange->start + 1);
  const FanqiReport *report = fanqi_state_get_report(after);
  gboolean is_own = fanqi_piece_get_color(report->piece) == fanqi_state_get_turn(state);

  if (point == FANQI_REASON_FORK || point == FANQI_REASON_TRAP)
    return point == FANQI_REASON_FORK ? FANQI_THEME_FORK : FANQI_THEME_TRAP;
  if (is_own && fanqi_state_is_mid_turn(after) && fanqi_points_count(exchange->won) > 1)
    return FANQI_THEME_CHAIN;
  if (is_own && fanqi_piece_get_role(report->piece) == FANQI_ROLE_CANNON)
    return FANQI_THEME_CANNON;
  return report->clash == FANQI_CLASH_BOMB ? FANQI_THEME_BOMB : FANQI_THEME_ATTACK;
}

FanqiTheme
fanqi_review_get_mistake_theme(FanqiReview *review, int index)
{
  FanqiGame *game = fanqi_review_get_game(review);
  FanqiState *state = fanqi_game_get_state_at(game, index);
  const FanqiLine *best = &fanqi_review_get_turn(review, index)->best_line;
  FanqiExplanation fault = fanqi_review_explain_fault(review, index);
  FanqiReasonKind blame =
      fault.n_reasons > fault.n_better ? fault.reasons[0].kind : FANQI_REASON_NONE;
  FanqiReasonKind point =
      fault.n_better > 0 ? fault.reasons[fault.n_reasons - fault.n_better].kind : FANQI_REASON_NONE;
  FanqiExchange missed = fanqi_line_get_outcome(best, state).first;
  FanqiTheme theme = get_fault_theme(blame);
  int gain = missed.is_offered ? 0 : missed.gain;

  /* Of a loss and a missed gain, the greater counts. */
  if (theme != FANQI_THEME_OWN_MISTAKE &&
      fanqi_points_get_worth(state, fault.reasons[0].own) >= gain)
    return theme;
  if (gain > 0)
    return get_attack_theme(state, best, &missed, point);
  if (blame >= FANQI_REASON_RISKS_PIECE && blame <= FANQI_REASON_RISKS_HIDDEN &&
      fanqi_game_get_turn(game, index)->action.kind == FANQI_ACTION_FLIP)
    return FANQI_THEME_SAFE_FLIP;
  if (point == FANQI_REASON_ESCAPE || point == FANQI_REASON_SHIELD || point == FANQI_REASON_GUARD)
    return FANQI_THEME_DEFENCE;
  if (point == FANQI_REASON_WAIT || point == FANQI_REASON_HOLDS_OUT ||
      point == FANQI_REASON_RESETS_COUNT)
    return FANQI_THEME_COUNT;
  return FANQI_THEME_OWN_MISTAKE;
}
