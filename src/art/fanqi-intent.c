/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fanqi-intent.h"

static FanqiIntent
attempt(FanqiState *state, FanqiAction action)
{
  FanqiRefusal refusal = fanqi_state_check(state, &action);

  return (FanqiIntent){ refusal == FANQI_REFUSAL_NONE ? FANQI_INTENT_PLAY : FANQI_INTENT_REFUSED,
                        action, refusal };
}

static FanqiColor
get_color_on(FanqiState *state, int point)
{
  return fanqi_piece_get_color(fanqi_state_get_piece(state, point));
}

FanqiIntent
fanqi_intent_for_drop(FanqiState *state, int selected, int point)
{
  gboolean attacks;

  if (point < 0 || point == selected)
    return (FanqiIntent){ FANQI_INTENT_SELECT, { .origin = fanqi_state_get_chain(state) } };

  attacks = fanqi_state_get_piece(state, point) != FANQI_EMPTY &&
            get_color_on(state, point) != get_color_on(state, selected);
  return attempt(
      state, (FanqiAction){ attacks ? FANQI_ACTION_ATTACK : FANQI_ACTION_STEP, selected, point });
}

FanqiIntent
fanqi_intent_for_press(FanqiState *state, int selected, int point)
{
  gboolean blind = fanqi_variant_has_option(fanqi_state_get_variant(state), FANQI_OPTION_BLIND);
  FanqiPiece piece = fanqi_state_get_piece(state, point);
  FanqiRefusal refusal = fanqi_state_check_mover(state, point);

  if (fanqi_state_is_mid_turn(state))
    return fanqi_intent_for_drop(state, fanqi_state_get_chain(state), point);
  if (piece == FANQI_FACE_DOWN && !(blind && selected >= 0))
    return attempt(state, (FanqiAction){ FANQI_ACTION_FLIP, point, point });
  if (refusal == FANQI_REFUSAL_NONE && point != selected)
    return (FanqiIntent){ FANQI_INTENT_SELECT, { .origin = point } };
  if (selected >= 0 &&
      (point == selected || get_color_on(state, point) != get_color_on(state, selected)))
    return fanqi_intent_for_drop(state, selected, point);
  if (piece != FANQI_EMPTY)
    return (FanqiIntent){ FANQI_INTENT_REFUSED, { .origin = point }, refusal };
  return (FanqiIntent){ FANQI_INTENT_NOTHING };
}
