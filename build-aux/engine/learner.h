/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The network in floating point, and gradient descent on it. */

#pragma once

#include "evaluator.h"
#include "rng.h"

typedef struct {
  State state;
  /* The reveal about to be made, or MOVE_NONE for the position itself. */
  Move reveal;
  gint16 target;
} Sample;

typedef struct Learner Learner;

Learner *learner_new(Rng *rng);
void learner_free(Learner *self);
/* Returns the error before the step, as a share of VALUE_WIN. */
float learner_step(Learner *self, const Sample *sample, int symmetry, float rate);
void learner_import(Learner *self, const Network *network);
void learner_export(const Learner *self, Network *network);
