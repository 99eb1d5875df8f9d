/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every step of a replay in plain words, with the present one selected. */

#pragma once

#include "fanqi-replay.h"

#include <adwaita.h>

#define FANQI_TYPE_MOVE_LIST (fanqi_move_list_get_type())

G_DECLARE_FINAL_TYPE(FanqiMoveList, fanqi_move_list, FANQI, MOVE_LIST, AdwBin)

GtkWidget *fanqi_move_list_new(FanqiReplay *replay, GSettings *settings);
