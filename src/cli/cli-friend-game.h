/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays a session's first game with a computer, and saves its record. */

#pragma once

#include "cli-player.h"
#include "fanqi-session.h"

typedef struct {
  CliPlayer player;
  int milliseconds;
  const char *record;
  gboolean claims;
} CliFriendGame;

/* Returns once the game is over and saved, or cannot begin or go on. */
gboolean cli_friend_game_play(const CliFriendGame *self, FanqiSession *session, GError **error);
