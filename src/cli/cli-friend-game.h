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
  GUri *login; /* As for fanqi_session_connect(). */
} CliFriendGame;

/* Takes @journal. Returns once the game has ended and the friend knows, or if it cannot go on. */
gboolean cli_friend_game_play(const CliFriendGame *self, FanqiJournal *journal, GError **error);
