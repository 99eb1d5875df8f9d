/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One seat of a referee's game: the name, the pieces and the clock. A computer's name is a button
 * that offers the other opponents, and activates "game.change-opponent" with the seat and an id. */

#pragma once

#include "fanqi-referee.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_PLAYER_CARD (fanqi_player_card_get_type())

G_DECLARE_FINAL_TYPE(FanqiPlayerCard, fanqi_player_card, FANQI, PLAYER_CARD, GtkWidget)

/* Shows how @seat stands now; only the clock moves by itself. @referee is the same every time. */
void fanqi_player_card_update(FanqiPlayerCard *self, FanqiReferee *referee, int seat);

/* All that the card shows, for a screen reader. */
char *fanqi_player_card_describe(FanqiPlayerCard *self);

/* A folded card has no tray. */
void fanqi_player_card_set_folded(FanqiPlayerCard *self, gboolean folded);
