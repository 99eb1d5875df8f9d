/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games of the network against itself, turned into samples to learn from. */

#pragma once

#include "learner.h"

/* Plays one game and appends its samples. The judge picks the moves, with no search. */
void self_play(Judge *judge, Dice *dice, GArray *samples);
