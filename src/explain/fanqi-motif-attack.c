/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What attacks, and the actions that end a game, achieve. */

#include "fanqi-motif.h"
#include "fanqi-point-set.h"
#include "fanqi-threats.h"

FanqiReason
fanqi_motif_find_ending(FanqiState *before, const FanqiAction *action)
{
  g_autoptr(FanqiState) after = fanqi_state_play(before, action, FANQI_EMPTY);
  FanqiResult result = fanqi_state_get_result(after);
  gboolean red = fanqi_state_get_turn(before) == FANQI_COLOR_RED;

  if (result == FANQI_RESULT_PLAYING)
    return (FanqiReason){ FANQI_REASON_NONE };
  if (result == FANQI_RESULT_DRAW)
    return (FanqiReason){ FANQI_REASON_DRAWS_NOW };
  return (FanqiReason){ (result == FANQI_RESULT_RED) == red ? FANQI_REASON_WINS_NOW
                                                            : FANQI_REASON_LOSES_NOW };
}

static gboolean
is_strongest_alive(FanqiState *state, FanqiPiece piece)
{
  const FanqiVariant *variant = fanqi_state_get_variant(state);

  for (int number = 1; number < fanqi_piece_get_number(piece); number++)
    if (fanqi_state_count_living(
            state, fanqi_variant_get_piece(variant, fanqi_piece_get_color(piece), number)) > 0)
      return FALSE;
  return fanqi_piece_get_role(piece) == FANQI_ROLE_PLAIN;
}

static FanqiReason
explain_capture(FanqiState *before, FanqiState *after, const FanqiReport *report)
{
  int target = report->action.target;
  FanqiPiece saved = fanqi_points_get_chief(before, fanqi_threats_get_targets(before, target));

  if (fanqi_state_get_attackers(after, target) == 0)
    return (FanqiReason){ FANQI_REASON_FREE_CAPTURE, report->victim };
  if (saved != FANQI_EMPTY)
    return (FanqiReason){ FANQI_REASON_TAKES_ATTACKER, report->victim, saved };
  return (FanqiReason){ FANQI_REASON_CAPTURE, report->victim };
}

FanqiReason
fanqi_motif_find_attack(FanqiState *before, const FanqiAction *attack)
{
  g_autoptr(FanqiState) after = fanqi_state_play(before, attack, FANQI_EMPTY);
  const FanqiReport *report = fanqi_state_get_report(after);
  gboolean ahead = fanqi_state_count_pieces(after, fanqi_piece_get_color(report->piece)) >
                   fanqi_state_count_pieces(after, fanqi_piece_get_color(report->victim));

  if (fanqi_piece_get_role(report->victim) == FANQI_ROLE_MINE &&
      fanqi_state_count_living(after, report->victim) == 0)
    return (FanqiReason){ FANQI_REASON_LAST_MINE };
  if (report->clash == FANQI_CLASH_CAPTURE)
    return explain_capture(before, after, report);
  if (fanqi_threats_get_hunters(before, attack->origin) != 0)
    return (FanqiReason){ FANQI_REASON_DOOMED, report->piece, report->victim };
  if (is_strongest_alive(before, report->victim))
    return (FanqiReason){ FANQI_REASON_STRONGEST, report->victim };
  return (FanqiReason){ ahead ? FANQI_REASON_TRADE_AHEAD : FANQI_REASON_TRADE, report->piece,
                        report->victim };
}
