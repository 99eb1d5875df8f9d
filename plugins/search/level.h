/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The searching opponents, as plugins. */

#pragma once

#include "fanqi-plugin.h"

/* What holds a level back in one game. */
typedef struct {
  /* With a limit, play does not depend on the machine or on earlier turns. 0 uses all the time,
   * and only such a level analyses. */
  gint64 nodes;
  /* The largest misjudgement, in 512ths of the log odds. */
  int noise;
} Handicap;

typedef struct {
  const char *type_name;
  /* By FanqiGameKind. */
  Handicap handicaps[FANQI_N_GAMES];
} Level;

/* @level must be static. */
void level_register(PeasObjectModule *module, const Level *level);
