/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a person means by pressing a point. The state says whether it is allowed. */

#pragma once

#include <fanqi.h>

typedef enum {
  FANQI_INTENT_NOTHING,
  FANQI_INTENT_SELECT, /* Of the action's origin, or of nothing if that is -1. */
  FANQI_INTENT_PLAY,
  FANQI_INTENT_REFUSED, /* The action's origin is the piece to shake. */
} FanqiIntentKind;

typedef struct {
  FanqiIntentKind kind;
  FanqiAction action;
  FanqiRefusal refusal;
} FanqiIntent;

/* @selected is the point of the selected piece, or -1. Where attacks may be blind, a press with
 * a piece selected is never a flip. In a chain, the piece stays selected. */
FanqiIntent fanqi_intent_for_press(FanqiState *state, int selected, int point);

/* @point is -1 off the board. */
FanqiIntent fanqi_intent_for_drop(FanqiState *state, int selected, int point);
