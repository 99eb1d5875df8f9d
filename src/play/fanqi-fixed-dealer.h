/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The dealer of a game at this computer. */

#pragma once

#include "fanqi-dealer.h"

/* Knows what lies under every piece, so that a flip that is undone turns up the same again. */

#define FANQI_TYPE_FIXED_DEALER (fanqi_fixed_dealer_get_type())

G_DECLARE_FINAL_TYPE(FanqiFixedDealer, fanqi_fixed_dealer, FANQI, FIXED_DEALER, FanqiDealer)

FanqiDealer *fanqi_fixed_dealer_new(const FanqiDeal *deal);

/* Uses the deal of @game if it has one. Otherwise it agrees with the main line and the turns that
 * can be redone, and shuffles what nobody has seen. */
FanqiDealer *fanqi_fixed_dealer_new_for_game(FanqiGame *game);

const FanqiDeal *fanqi_fixed_dealer_get_deal(FanqiFixedDealer *self);

/* A random piece of the pool, for a position that has no deal. The pool must not be empty. */
FanqiPiece fanqi_fresh_dealer_draw(FanqiState *state);
