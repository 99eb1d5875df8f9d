/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The three dealers that need no friend. */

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

/* Draws each flip from the pool at random, so that it can give no deal away. */

#define FANQI_TYPE_FRESH_DEALER (fanqi_fresh_dealer_get_type())

G_DECLARE_FINAL_TYPE(FanqiFreshDealer, fanqi_fresh_dealer, FANQI, FRESH_DEALER, FanqiDealer)

FanqiDealer *fanqi_fresh_dealer_new(void);

/* The same draw, for a caller that cannot wait. @state must have a piece face down. */
FanqiPiece fanqi_fresh_dealer_draw(FanqiState *state);

/* Turns up the piece that was picked, or draws afresh if that is not in the pool. */

#define FANQI_TYPE_CHOSEN_DEALER (fanqi_chosen_dealer_get_type())

G_DECLARE_FINAL_TYPE(FanqiChosenDealer, fanqi_chosen_dealer, FANQI, CHOSEN_DEALER, FanqiDealer)

FanqiDealer *fanqi_chosen_dealer_new(void);
void fanqi_chosen_dealer_set_piece(FanqiChosenDealer *self, FanqiPiece piece);
