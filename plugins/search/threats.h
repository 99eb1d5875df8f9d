/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A summary of the pieces under attack. A sum of rows could not tell that only the best capture
 * counts, or that of two threats only one can be met. */

#pragma once

#include "inputs.h"

/* The two greatest worths that one side stands to lose. */
typedef struct {
  int first;
  int second;
} Threats;

static inline void
threats_add(Threats *self, int worth)
{
  self->second = MAX(self->second, MIN(self->first, worth));
  self->first = MAX(self->first, worth);
}

static inline Row
describe_threats(Threats to_actor, Threats to_other)
{
  return ROWS_THREATS + (to_other.first * N_WORTHS + to_actor.first) * N_WORTHS + to_actor.second;
}
