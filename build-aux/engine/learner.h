/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The evaluation in floating point, and gradient descent on it. */

#pragma once

#include "evaluator.h"
#include "rng.h"
#include "sample.h"

typedef struct Learner Learner;

Learner *learner_new(Rng *rng);
void learner_free(Learner *self);
/* Returns the error before the step, as a share of VALUE_WIN. */
float learner_step(Learner *self, const Sample *sample, float rate);
void learner_import(Learner *self, const Network *network);
void learner_export(const Learner *self, Network *network);
