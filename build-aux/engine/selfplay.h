/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games of the network against itself, turned into samples to learn from. */

#pragma once

#include "learner.h"
#include "search.h"

/* Plays one game and appends its samples. With no @search, the judge picks moves unaided. */
void self_play(Judge *judge, Search *search, Dice *dice, GArray *samples);
