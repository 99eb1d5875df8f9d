/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The house rules in force, small enough to be part of every position. */

#pragma once

#include "game.h"

#include <fanqi.h>

typedef struct {
  /* A set of FanqiOption. */
  guint16 options;
  guint8 quiet_limit;
} Rules;

/* Whether any of @options is on. It is a constant FALSE for those that this game lacks, so the
 * functions behind such a test need not exist. */
#define rules_have(rules, any) ((GAME_OPTIONS & (any)) != 0 && ((rules).options & (any)) != 0)
#define rules_quiet_limit(rules) (MAX_QUIET_LIMIT > QUIET_LIMIT ? (rules).quiet_limit : QUIET_LIMIT)
