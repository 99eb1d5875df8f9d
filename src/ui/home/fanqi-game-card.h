/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One game on Home: its board, the player's rating, and Play with the last choices. It lies on its
 * side while its orientation is horizontal. */

#pragma once

#include "fanqi-game-setup.h"

#include <adwaita.h>

#define FANQI_TYPE_GAME_CARD (fanqi_game_card_get_type())

G_DECLARE_FINAL_TYPE(FanqiGameCard, fanqi_game_card, FANQI, GAME_CARD, GtkBox)

GtkWidget *fanqi_game_card_new(FanqiGameSetup *setup, const FanqiVariant *game);
