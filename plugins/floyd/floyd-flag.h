/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Classic's plan in Junqi: dig the enemy's mines, and then take the flag. */

#pragma once

#include "fanqi-tactics.h"

typedef struct {
  /* The face-up enemy mines or, once no mine lives, the flag. */
  guint64 goals;
  /* The pieces that may attack those. */
  guint64 runners;
  /* How many turns an attack on a goal takes from each point: for others, and for an engineer. */
  guint8 turns[2][FANQI_MAX_POINTS];
} FloydFlagPlan;

/* In the other games the plan is empty. */
void floyd_flag_plan_init(FloydFlagPlan *self, const FanqiTactics *now);

/* What a step or an attack adds to the plan, on the scale of a piece's worth. */
int floyd_flag_plan_score(const FloydFlagPlan *self, const FanqiTactics *now,
                          const FanqiAction *action);
