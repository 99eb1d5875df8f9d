/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Classic's way of choosing: it scores every action by rules of thumb, and never searches. */

#pragma once

#include "fanqi-tactics.h"

/* What a player overlooks on one turn. Classic overlooks nothing; Sparring does. */
typedef struct {
  guint64 dangers; /* The points on which it does not see that a piece can be taken. */
  guint64 prey;    /* The pieces that it does not think of attacking. */
  gboolean plan;   /* Where to flip, camps, nearness to prey and where a chain leads. */
} FloydLapse;

FanqiAction *floyd_choose(const FanqiTactics *now, FanqiRequest *request, const FloydLapse *lapse);
