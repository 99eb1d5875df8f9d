/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One seat of the session's game: its name, colour, pieces and clock. A computer's name opens the
 * list of opponents.
 *
 * Signal: opponent-chosen (int seat, const char *id). */

#pragma once

#include "fanqi-services.h"
#include "fanqi-session.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_PLAYER_CARD (fanqi_player_card_get_type())

G_DECLARE_FINAL_TYPE(FanqiPlayerCard, fanqi_player_card, FANQI, PLAYER_CARD, GtkBox)

FanqiPlayerCard *fanqi_player_card_new(const FanqiServices *services, FanqiSession *session);
void fanqi_player_card_update(FanqiPlayerCard *self, int seat);
GtkMenuButton *fanqi_player_card_get_chooser(FanqiPlayerCard *self);

/* All that the card shows, to be spoken. */
char *fanqi_player_card_describe(FanqiPlayerCard *self);
