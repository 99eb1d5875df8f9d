/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts the first exchange of a line into a reason. Both hints and mistakes are built on this. */

#pragma once

#include "fanqi-exchange.h"
#include "fanqi-reason.h"

/* For an action that ends the game, and turns no piece up. */
FanqiReason fanqi_material_find_ending(FanqiState *state, const FanqiAction *action);

/* Names every piece of an @exchange in which both sides lose some. */
FanqiReason fanqi_material_find_trade(FanqiState *state, const FanqiExchange *exchange);

/* In Junqi, only a colour's weakest piece may attack a mine, and under some rules the flag. This is
 * the piece of @color that gains the right between @before and @after, or FANQI_EMPTY. @target is
 * set to FANQI_ROLE_MINE or FANQI_ROLE_FLAG. */
FanqiPiece fanqi_material_find_new_taker(FanqiState *before, FanqiState *after, FanqiColor color,
                                         FanqiRole *target);

/* The piece that could attack a mine if the side to act in @state took its fellow on @point, or
 * FANQI_EMPTY. */
FanqiPiece fanqi_material_find_taker_after_capture(FanqiState *state, int point);
