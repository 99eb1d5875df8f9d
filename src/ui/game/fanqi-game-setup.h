/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Starts games as the settings ask, and passes later changes of them on to the game in progress. */

#pragma once

#include "fanqi-session.h"

typedef enum {
  FANQI_MODE_COMPUTER,
  FANQI_MODE_TWO_PLAYERS,
  FANQI_MODE_WATCH,
} FanqiMode;

FanqiMode fanqi_mode_of_game(FanqiGame *game);

void fanqi_setup_start_game(FanqiSession *session, GSettings *settings, FanqiMode mode);
void fanqi_setup_follow_settings(FanqiSession *session, GSettings *settings);
