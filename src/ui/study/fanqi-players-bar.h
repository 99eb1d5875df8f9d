/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Both players of a replay, each with the colour and the pieces that it has on the board shown. */

#pragma once

#include "fanqi-replay.h"

#include <gtk/gtk.h>

#define FANQI_TYPE_PLAYERS_BAR (fanqi_players_bar_get_type())

G_DECLARE_FINAL_TYPE(FanqiPlayersBar, fanqi_players_bar, FANQI, PLAYERS_BAR, GtkBox)

GtkWidget *fanqi_players_bar_new(FanqiReplay *replay, FanqiBoard *board, GSettings *settings);
