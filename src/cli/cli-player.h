/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A computer player as the command line names it. */

#pragma once

#include "fanqi-engine.h"

typedef struct {
  const char *name;      /* As it was given. */
  FanqiProgram *program; /* NULL for a plugin. */

  /* For a game's record. */
  char *id;
  char *title;
} CliPlayer;

/* @name is an opponent's id, which may carry a rating, `random`, `exec:COMMAND` or `mgtp:COMMAND`.
 * It must play @variant, unless that is NULL, as far as can be known without starting it. */
gboolean cli_player_init(CliPlayer *self, const char *name, const FanqiVariant *variant,
                         GError **error);
void cli_player_clear(CliPlayer *self);

/* A new process each time. */
FanqiEngine *cli_player_new_engine(const CliPlayer *self);

/* A callback that stores a reference to the result in the GAsyncResult * that @slot points to. */
void cli_keep_result(GObject *source, GAsyncResult *result, gpointer slot);

/* Runs the main loop until @engine is ready to play, or fails. */
gboolean cli_start_engine(FanqiEngine *engine, GError **error);
