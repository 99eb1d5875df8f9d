/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the selective search may skip. BY_GAME() lists the pocket game, Banqi and Junqi. Depths are
 * in turns. A margin is given for an even position, and scale_margin() shrinks it for others. */

#pragma once

#include "state.h"

/* Futility pruning. With FUTILE_DEPTH or less left, a position is not searched if its evaluation
 * is outside the window by FUTILE_MARGIN * (depth + 1). */
#define FUTILE_DEPTH BY_GAME(4, 6, 4)
#define FUTILE_MARGIN 1600

/* The doubt of a move grows with how far the policy rates it below the best, by DOUBT_OF_RATING
 * for each factor of e in its chance, and by DOUBT_OF_PLACE each time its place in the order
 * doubles. Each DOUBT_ONE takes a turn off its depth. */
#define DOUBT_ONE 256
#define DOUBT_OF_RATING BY_GAME(150, 140, 170)
#define DOUBT_OF_PLACE BY_GAME(130, 140, 155)
/* A move is skipped if its doubt is above DOUBT_LIMIT + depth * DOUBT_PER_DEPTH. */
#define DOUBT_LIMIT BY_GAME(100, 100, 150)
#define DOUBT_PER_DEPTH 200
/* Reveals cost more to try than a step, so this is taken off their rating. */
#define REVEAL_HANDICAP BY_GAME(0, 100, 400)

/* A move also loses a turn for each REDUCTION_GAP by which it evaluates below an earlier one, up to
 * MAX_GAP_REDUCTION turns. */
#define REDUCTION_GAP BY_GAME(5000, 1800, 1500)
#define MAX_GAP_REDUCTION 2

/* A flip has many outcomes, so it is expensive, and a blind attack counts as one here. With less
 * than FLIP_DEPTH left, the network's estimate of its mean is used and no outcome is searched. */
#define FLIP_DEPTH 3
/* The outcomes are searched this many turns less deeply than a step would be. */
#define FLIP_EXTRA_COST 4
/* A position has this many flips searched, and one more for every four turns of depth. */
#define FLIPS_TRIED 3
/* A flip is skipped if its estimate is more than FLIP_MARGIN * depth below alpha. */
#define FLIP_MARGIN 333

/* Threads share out the moves of a position that has this much depth left. */
#define SHARED_DEPTH 3

/* The highest of many noisy evaluations is usually too high. So a leaf's value is moved towards
 * its parent's evaluation, by this many sixteenths of the difference. */
#define PARENT_SHARE 6

/* While pieces are face down, a repetition counts as this much worse than a draw for the engine,
 * so that it plays on when it is only a little behind. Analysis uses no contempt. */
#define CONTEMPT BY_GAME(0, 4000, 6000)

/* The network learned from short searches, and the full search wins more often from the same lead.
 * The log odds that analysis shows are multiplied by this, as fitted with calibrate.c. */
#define CONFIDENCE BY_GAME(1.0, 1.1, 1.1)

/* Values move less near a certain result, so margins shrink there, as the slope of the logistic
 * curve does: by 1 - value^2, in 1024ths, with a little added so that they never vanish. */
static inline int
scale_margin(int margin, int value)
{
  int doubt = 1100 - value * value / (VALUE_WIN * VALUE_WIN / 1024);

  return margin * doubt / 1024;
}
