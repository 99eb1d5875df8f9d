/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A computer player as the command line names it. */

#pragma once

#include "fanqi-engine.h"

typedef struct {
  const char *name; /* As it was given. */
  GStrv argv;       /* NULL for a plugin. */

  /* For a game's record. */
  char *id;
  char *title;
} CliPlayer;

/* @name is a plugin's id, which may carry a rating, `random` or `exec:COMMAND`. A plugin must play
 * @variant, unless that is NULL. */
gboolean cli_player_init(CliPlayer *self, const char *name, const FanqiVariant *variant,
                         GError **error);
void cli_player_clear(CliPlayer *self);

/* A new process each time. */
FanqiEngine *cli_player_new_engine(const CliPlayer *self);
