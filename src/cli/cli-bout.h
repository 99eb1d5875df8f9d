/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One game between two engines, each in a new process. */

#pragma once

#include "fanqi-game.h"

typedef struct {
  const char *name; /* As it was given on the command line. */
  GStrv argv;
  char *id;
  char *title;
} CliPlayer;

/* @name is a plugin's id, `random` or `exec:COMMAND`. */
gboolean cli_player_init(CliPlayer *self, const char *name, GError **error);
void cli_player_clear(CliPlayer *self);

typedef struct {
  const CliPlayer *players[FANQI_N_SEATS];
  guint32 seeds[FANQI_N_SEATS];
  guint32 deal_seed;
  int milliseconds;
} CliBoutPlan;

typedef struct {
  FanqiGame *game;
  int n_late[FANQI_N_SEATS];

  /* If the loser forfeited: why, and the end of its standard error. */
  const GError *forfeit;
  const char *log;
} CliBoutResult;

typedef void (*CliBoutFunc)(const CliBoutResult *result, gpointer user_data);

void cli_bout_start(const CliBoutPlan *plan, CliBoutFunc on_over, gpointer user_data);
