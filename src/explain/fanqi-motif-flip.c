/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The odds of a flip, found by turning up each piece of the pool. */

#include "fanqi-motif.h"
#include "fanqi-point-set.h"
#include "fanqi-threats.h"

/* The pieces of @color that the enemy could attack because of the piece on @point. */
static guint64
get_hurt(FanqiState *after, int point, FanqiColor color)
{
  if (fanqi_piece_get_color(fanqi_state_get_piece(after, point)) != color)
    return fanqi_threats_get_targets(after, point);
  return fanqi_state_get_attackers(after, point) != 0 ? fanqi_points_of(point) : 0;
}

static FanqiReason
explain_open_flip(FanqiState *before, const FanqiAction *flip)
{
  FanqiReason reason = { FANQI_REASON_OPEN_COLORS, .total = fanqi_state_get_pool_size(before) };

  for (int i = 0; i < reason.total; i++) {
    FanqiPiece piece = fanqi_state_get_pool_piece(before, i);
    g_autoptr(FanqiState) after = fanqi_state_play(before, flip, piece);

    if (fanqi_state_get_report(after)->decided_colors) {
      reason.kind = FANQI_REASON_EARNS_COLOR;
      reason.piece = piece;
      reason.count++;
    }
  }
  if (reason.count == reason.total)
    reason.kind = FANQI_REASON_FIRST_FLIP;
  return reason;
}

FanqiReason
fanqi_motif_find_flip(FanqiState *before, const FanqiAction *flip)
{
  FanqiColor color = fanqi_state_get_turn(before);
  int total = fanqi_state_get_pool_size(before);
  int hurting = 0;
  int prey = 0;

  if (color == FANQI_COLOR_NONE)
    return explain_open_flip(before, flip);

  for (int i = 0; i < total; i++) {
    FanqiPiece piece = fanqi_state_get_pool_piece(before, i);
    g_autoptr(FanqiState) after = fanqi_state_play(before, flip, piece);

    hurting += get_hurt(after, flip->origin, color) != 0;
    prey += fanqi_piece_get_color(piece) != color &&
            fanqi_threats_get_hunters(after, flip->origin) != 0;
  }
  if (hurting > 0)
    return (FanqiReason){ FANQI_REASON_FLIP_ODDS, .count = hurting, .total = total };
  return (FanqiReason){ prey > 0 ? FANQI_REASON_FLIP_PREY : FANQI_REASON_FLIP_SAFE, .count = prey,
                        .total = total };
}

FanqiPiece
fanqi_motif_find_worst_piece(FanqiState *before, const FanqiAction *flip)
{
  FanqiColor color = fanqi_state_get_turn(before);
  FanqiPiece worst = fanqi_state_get_pool_piece(before, 0);
  FanqiPiece greatest_loss = FANQI_EMPTY;

  for (int i = 0; i < fanqi_state_get_pool_size(before); i++) {
    FanqiPiece piece = fanqi_state_get_pool_piece(before, i);
    g_autoptr(FanqiState) after = fanqi_state_play(before, flip, piece);
    FanqiPiece loss = fanqi_points_get_chief(after, get_hurt(after, flip->origin, color) &
                                                        fanqi_threats_get_prey(after, color));

    if (loss != FANQI_EMPTY && fanqi_piece_is_chief(loss, greatest_loss)) {
      greatest_loss = loss;
      worst = piece;
    }
  }
  return worst;
}
