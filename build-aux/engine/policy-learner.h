/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The policy in floating point, and gradient descent on it. */

#pragma once

#include "network.h"
#include "rng.h"
#include "sample.h"

typedef struct PolicyLearner PolicyLearner;

PolicyLearner *policy_learner_new(Rng *rng);
void policy_learner_free(PolicyLearner *self);
/* Makes the sample's best move more likely. */
void policy_learner_step(PolicyLearner *self, const Sample *sample, float rate);
void policy_learner_import(PolicyLearner *self, const Policy *policy);
void policy_learner_export(const PolicyLearner *self, Policy *policy);
