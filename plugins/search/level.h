/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The searching opponents, as plugins. */

#pragma once

#include "fanqi-plugin.h"
#include "judge.h"

typedef struct {
  const char *type_name;
  /* With a limit, play does not depend on the machine or on earlier turns. 0 uses all the time,
   * and only such a level analyses. */
  gint64 nodes;
  /* The largest misjudgement, in log odds times UNIT_ONE. */
  int noise;
  /* Replaces the network, if set. */
  Judge *(*make_judge)(void);
} Level;

/* @level must be static. */
void level_register(PeasObjectModule *module, const Level *level);
