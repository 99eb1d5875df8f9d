/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-fault.h"

#include "fanqi-motif.h"
#include "fanqi-point-set.h"
#include "fanqi-threats.h"

static const FanqiReason no_reason = { FANQI_REASON_NONE };

static FanqiReason
find_miss(FanqiState *before, const FanqiLine *best, FanqiPiece won)
{
  FanqiMaterialChange spoils =
      best ? fanqi_line_get_material_change(best, before) : (FanqiMaterialChange){ 0 };

  if (spoils.won == FANQI_EMPTY || spoils.lost != FANQI_EMPTY || spoils.won == won)
    return no_reason;
  return (FanqiReason){ FANQI_REASON_MISSES, spoils.won };
}

static int
count_hurting(FanqiState *state, const FanqiAction *action)
{
  FanqiReason odds =
      action->kind == FANQI_ACTION_FLIP ? fanqi_motif_find_flip(state, action) : no_reason;

  return odds.kind == FANQI_REASON_FLIP_ODDS ? odds.count : 0;
}

static FanqiReason
fault_flip(FanqiState *before, const FanqiAction *flip, const FanqiLine *best)
{
  int prey =
      fanqi_points_find_chief(before, fanqi_threats_get_prey(before, fanqi_state_get_turn(before)));
  gboolean better_flip = best && best->actions[0].kind == FANQI_ACTION_FLIP;
  FanqiReason miss = find_miss(before, best, FANQI_EMPTY);
  int hurting = count_hurting(before, flip);

  if (prey >= 0 && !better_flip && fanqi_state_get_turn(before) != FANQI_COLOR_NONE)
    return (FanqiReason){ FANQI_REASON_HANGS, fanqi_state_get_piece(before, prey),
                          fanqi_points_get_chief(before, fanqi_threats_get_hunters(before, prey)) };
  if (miss.kind != FANQI_REASON_NONE)
    return miss;
  if (hurting > (best ? count_hurting(before, &best->actions[0]) : 0))
    return (FanqiReason){ FANQI_REASON_RISKY_FLIP, .count = hurting,
                          .total = fanqi_state_get_pool_size(before) };
  return no_reason;
}

/* What the first turn of the refutation does. */
static FanqiReason
fault_by_reply(FanqiState *after, const FanqiLine *refutation)
{
  const FanqiAction *reply = &refutation->actions[0];
  FanqiReason threat;

  if (refutation->length == 0)
    return no_reason;
  if (reply->kind == FANQI_ACTION_ATTACK) {
    gboolean takes =
        (fanqi_threats_get_hunters(after, reply->target) & fanqi_points_of(reply->origin)) != 0;

    return (FanqiReason){ takes ? FANQI_REASON_HANGS : FANQI_REASON_ALLOWS_TRADE,
                          fanqi_state_get_piece(after, reply->target),
                          fanqi_state_get_piece(after, reply->origin) };
  }

  threat = reply->kind == FANQI_ACTION_STEP ? fanqi_motif_find_threat(after, reply) : no_reason;
  if (threat.kind == FANQI_REASON_FORK)
    return (FanqiReason){ FANQI_REASON_ALLOWS_FORK, threat.piece, threat.other };
  if (threat.kind == FANQI_REASON_TRAP)
    return (FanqiReason){ FANQI_REASON_ALLOWS_TRAP, threat.piece };
  return no_reason;
}

static FanqiLine
prepend(const FanqiAction *action, const FanqiLine *rest)
{
  FanqiLine line = { MIN(1 + rest->length, FANQI_MAX_LINE), { *action } };

  for (int i = 1; i < line.length; i++)
    line.actions[i] = rest->actions[i - 1];
  return line;
}

static FanqiReason
fault_move(FanqiState *before, const FanqiAction *move, const FanqiLine *refutation,
           const FanqiLine *best)
{
  g_autoptr(FanqiState) after = fanqi_state_play(before, move, FANQI_EMPTY);
  const FanqiReport *report = fanqi_state_get_report(after);
  FanqiLine line = prepend(move, refutation);
  FanqiMaterialChange spoils = fanqi_line_get_material_change(&line, before);
  FanqiReason ending = fanqi_motif_find_ending(before, move);
  FanqiReason reply = fault_by_reply(after, refutation);
  FanqiReason miss = find_miss(before, best, spoils.won);

  /* A piece that best play loses too is not this action's fault. */
  if (best && fanqi_line_get_material_change(best, before).lost == spoils.lost)
    spoils.lost = FANQI_EMPTY;

  if (ending.kind == FANQI_REASON_DRAWS_NOW || ending.kind == FANQI_REASON_LOSES_NOW)
    return ending;
  if (spoils.lost != FANQI_EMPTY && (reply.piece == spoils.lost || reply.other == spoils.lost))
    return reply;
  if (move->kind == FANQI_ACTION_ATTACK && report->clash != FANQI_CLASH_CAPTURE &&
      (spoils.lost == FANQI_EMPTY || spoils.lost == report->piece))
    return (FanqiReason){ FANQI_REASON_TRADE, report->piece, report->victim };
  if (spoils.lost != FANQI_EMPTY)
    return (FanqiReason){ FANQI_REASON_LINE_LOSES, spoils.lost };
  return miss.kind != FANQI_REASON_NONE ? miss : reply;
}

FanqiReason
fanqi_fault_find(FanqiState *before, const FanqiAction *action, const FanqiLine *refutation,
                 const FanqiLine *best)
{
  if (action->kind == FANQI_ACTION_FLIP)
    return fault_flip(before, action, best);
  return fault_move(before, action, refutation, best);
}
