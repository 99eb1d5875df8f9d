/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turning a lead into a win, in the games where waiting is only a draw. */

#pragma once

#include "fanqi-tactics.h"

typedef enum {
  FANQI_HUNT_NONE,  /* Behind, or the count will decide: the game may go quiet. */
  FANQI_HUNT_PRESS, /* Level or better, or with pieces still to flip: it avoids a draw. */
  FANQI_HUNT_CHASE, /* Far ahead: it also closes in on one enemy. */
} FanqiHuntMood;

typedef struct {
  FanqiHuntMood mood;
  int spare; /* The worth that it can give up for each mine, and still be far ahead. */
  int prey;  /* The point of the enemy that it chases, or -1. */
  int effort;
} FanqiHunt;

void fanqi_hunt_init(FanqiHunt *self, const FanqiTactics *now);

/* These add to an action's score, on the scale of a piece's worth. */
int fanqi_hunt_score_flip(const FanqiHunt *self, const FanqiTactics *now);
int fanqi_hunt_score_move(const FanqiHunt *self, const FanqiTactics *now, const FanqiTactics *after,
                          const FanqiAction *action);

/* The threatened pieces that need no saving. */
guint64 fanqi_hunt_find_bait(const FanqiHunt *self, const FanqiTactics *now);
