/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the selective search may skip. BY_GAME() lists the pocket game, Banqi and Junqi. Depths are
 * in turns. A margin is given for an even position, and scale_margin() shrinks it for others. */

#pragma once

#include "state.h"

/* Futility pruning. With FUTILE_DEPTH or less left, a position is not searched if its evaluation
 * is outside the window by FUTILE_MARGIN * (depth + 1). */
#define FUTILE_DEPTH 6
#define FUTILE_MARGIN BY_GAME(1600, 1600, 1200)

/* Reductions. A move is searched one turn less deeply for each REDUCTION_GAP by which it evaluates
 * below the best move, up to MAX_GAP_REDUCTION turns. */
#define REDUCTION_GAP BY_GAME(3500, 2000, 1500)
#define MAX_GAP_REDUCTION 2
/* It loses one more turn once this many moves have been tried, and another at the second. */
#define LATE_MOVE 4
#define VERY_LATE_MOVE 12

/* A flip has many outcomes, so it is expensive, and a blind attack counts as one here. With less
 * than FLIP_DEPTH left, the network's estimate of its mean is used and no outcome is searched. */
#define FLIP_DEPTH 3
/* The outcomes are searched this many turns less deeply than a step would be. */
#define FLIP_EXTRA_COST 3
/* A position has this many flips searched, and one more for every four turns of depth. */
#define FLIPS_TRIED 3
/* A flip is skipped if its estimate is more than FLIP_MARGIN * depth below alpha. */
#define FLIP_MARGIN 333

/* Threads share out the moves of a position that has this much depth left. */
#define SHARED_DEPTH 3

/* The highest of many noisy evaluations is usually too high. So a leaf's value is moved towards
 * its parent's evaluation, by this many sixteenths of the difference. */
#define PARENT_SHARE 5

/* While pieces are face down, a repetition counts as this much worse than a draw for the engine,
 * so that it plays on when it is only a little behind. Analysis uses no contempt. */
#define CONTEMPT BY_GAME(0, 4000, 6000)

/* The network learned from short searches, and the full search wins more often from the same lead.
 * The log odds that analysis shows are multiplied by this, as fitted with calibrate.c. */
#define CONFIDENCE BY_GAME(1.0, 1.1, 1.1)
