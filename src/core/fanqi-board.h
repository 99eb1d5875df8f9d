/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fanqi-state.h"

G_BEGIN_DECLS

#define FANQI_TYPE_BOARD (fanqi_board_get_type())

FANQI_API
G_DECLARE_FINAL_TYPE(FanqiBoard, fanqi_board, FANQI, BOARD, GObject)

FANQI_API FanqiBoard *fanqi_board_new(void);
FANQI_API FanqiState *fanqi_board_get_state(FanqiBoard *self);
FANQI_API void fanqi_board_set_state(FanqiBoard *self, FanqiState *state);
FANQI_API void fanqi_board_play(FanqiBoard *self, const FanqiAction *action, FanqiPiece revealed);

G_END_DECLS
