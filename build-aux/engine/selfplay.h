/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games of the network against itself, turned into samples to learn from. */

#pragma once

#include "rng.h"
#include "sample.h"
#include "search.h"

typedef struct {
  const FanqiVariant *variant;
  Evaluator *evaluator;
  /* At a depth of 0 the evaluation picks moves unaided. */
  Search *search;
  int depth;
  /* What each piece of a lead is worth in a drawn game. Random play seldom ends in anything else,
   * so this gives a new network its first idea of what to aim for. */
  int lead_value;
  Rng *rng;
  GArray *samples;
  gint64 n_turns;
  int n_draws;
} SelfPlay;

/* Plays one game, counts it, and appends its samples. */
void self_play(SelfPlay *self);
