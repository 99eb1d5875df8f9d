/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turning a lead into a win, in the games where waiting is only a draw. */

#pragma once

#include "fanqi-tactics.h"

typedef enum {
  FLOYD_HUNT_NONE,  /* Behind, or the count will decide: the game may go quiet. */
  FLOYD_HUNT_PRESS, /* Level or better, or with pieces still to flip: it avoids a draw. */
  FLOYD_HUNT_CHASE, /* Far ahead: it also closes in on one enemy. */
} FloydHuntMood;

typedef struct {
  FloydHuntMood mood;
  int spare; /* The worth that it can give up for each mine, and still be far ahead. */
  int prey;  /* The point of the enemy that it chases, or -1. */
  int effort;
} FloydHunt;

void floyd_hunt_init(FloydHunt *self, const FanqiTactics *now);

/* These add to an action's score, on the scale of a piece's worth. */
int floyd_hunt_score_flip(const FloydHunt *self, const FanqiTactics *now);
int floyd_hunt_score_attack(const FloydHunt *self, const FanqiTactics *now,
                            const FanqiAction *action);
int floyd_hunt_score_step(const FloydHunt *self, const FanqiTactics *after);

/* The threatened pieces that need no saving. */
guint64 floyd_hunt_find_bait(const FloydHunt *self, const FanqiTactics *now);
