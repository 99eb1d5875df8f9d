/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-material.h"

#include "fanqi-rule-words.h"
#include "fanqi-threats.h"

FanqiReason
fanqi_material_find_ending(FanqiState *state, const FanqiAction *action)
{
  g_autoptr(FanqiState) after = fanqi_state_play(state, action, FANQI_EMPTY);
  FanqiResult result = fanqi_state_get_result(after);
  gboolean red = fanqi_state_get_turn(state) == FANQI_COLOR_RED;

  if (result == FANQI_RESULT_PLAYING)
    return FANQI_NO_REASON;
  if (result == FANQI_RESULT_DRAW)
    return (FanqiReason){ FANQI_REASON_DRAWS_NOW };
  return (FanqiReason){ (result == FANQI_RESULT_RED) == red ? FANQI_REASON_WINS_NOW
                                                            : FANQI_REASON_LOSES_NOW };
}

FanqiReason
fanqi_material_find_trade(FanqiState *state, const FanqiExchange *exchange)
{
  FanqiReason reason = { FANQI_REASON_TRADES, exchange->lost, exchange->won };
  gboolean wins =
      exchange->gain > 0 && fanqi_points_count(exchange->won) >= fanqi_points_count(exchange->lost);

  if (exchange->turn > 0 && wins && !exchange->is_offered)
    reason.kind = FANQI_REASON_WINS_FOR_LATER;
  else if (exchange->turn > 0)
    reason.kind = exchange->turn == 1 ? FANQI_REASON_ALLOWS_TRADE : FANQI_REASON_TRADES_LATER;
  else if (wins || exchange->gain < 0)
    reason.kind = wins ? FANQI_REASON_WINS_EXCHANGE : FANQI_REASON_LOSES_EXCHANGE;
  return reason;
}

FanqiPiece
fanqi_material_find_new_taker(FanqiState *before, FanqiState *after, FanqiColor color,
                              FanqiRole *target)
{
  FanqiPiece taker = fanqi_state_get_mine_taker(after, color);
  gboolean has_mines = fanqi_count_living(after, fanqi_color_get_other(color), FANQI_ROLE_MINE) > 0;

  *target = has_mines ? FANQI_ROLE_MINE : FANQI_ROLE_FLAG;
  if (taker == fanqi_state_get_mine_taker(before, color) ||
      (!has_mines && fanqi_state_may_take_flag(before, taker)))
    return FANQI_EMPTY;
  return taker;
}

FanqiPiece
fanqi_material_find_taker_after_capture(FanqiState *state, int point)
{
  int hunter = fanqi_points_find_best(state, fanqi_threats_get_hunters(state, point));
  FanqiAction capture = { FANQI_ACTION_ATTACK, hunter, point };
  g_autoptr(FanqiState) after = NULL;
  FanqiRole target;
  FanqiPiece taker;

  if (hunter < 0 || fanqi_state_check(state, &capture) != FANQI_REFUSAL_NONE)
    return FANQI_EMPTY;
  after = fanqi_state_play(state, &capture, FANQI_EMPTY);
  taker = fanqi_material_find_new_taker(state, after, fanqi_state_get_turn(after), &target);
  return target == FANQI_ROLE_MINE ? taker : FANQI_EMPTY;
}
