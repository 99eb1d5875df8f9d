/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One game of a match. Each player gets a new process, so nothing carries over between games. */

#pragma once

#include "cli-player.h"
#include "fanqi-game.h"

typedef struct {
  const FanqiVariant *variant;
  const CliPlayer *players[FANQI_N_SEATS];
  guint32 seeds[FANQI_N_SEATS];
  guint32 deal_seed;
  FanqiLimit limit;
  FanqiTimeControl clock;
  gboolean finishes_early;
} CliGamePlan;

typedef struct {
  FanqiGame *game;
  int n_late[FANQI_N_SEATS];

  /* If the loser forfeited: why, and the end of its standard error. */
  GError *forfeit;
  const char *log;
} CliGameResult;

typedef void (*CliGameFunc)(const CliGameResult *result, gpointer user_data);

void cli_match_game_start(const CliGamePlan *plan, CliGameFunc on_over, gpointer user_data);
