/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The weights of both learners, before they are rounded. */

#pragma once

#include "rng.h"

#define LANES 8

typedef float Vector __attribute__((vector_size(LANES * sizeof(float))));
typedef gint32 Mask __attribute__((vector_size(LANES * sizeof(float))));

/* The order is fixed, so that the sum is the same on every machine. */
static inline float
add_lanes(const Vector *vector)
{
  Vector v = *vector;

  return ((v[0] + v[4]) + (v[2] + v[6])) + ((v[1] + v[5]) + (v[3] + v[7]));
}

static inline float
random_weight(Rng *rng, float limit)
{
  return limit * (float)(rng_below(rng, 2001) - 1000) / 1000;
}

static inline gint32
quantize(float weight, int one, int limit)
{
  float scaled = weight * (float)one;
  gint32 rounded = (gint32)(scaled + (scaled < 0 ? -0.5F : 0.5F));

  return CLAMP(rounded, -limit, limit);
}
