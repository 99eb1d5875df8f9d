/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One thing to learn. */

#pragma once

#include "rules.h"

typedef struct {
  State state;
  /* The reveal about to be made, or MOVE_NONE for the position itself. */
  Move reveal;
  gint16 target;
  /* For a position, the move that was found best. Otherwise MOVE_NONE. */
  Move best;
} Sample;

static inline Move
move_transform(Move move, int symmetry)
{
  if (move_origin(move) >= OFF_BOARD)
    return move;
  return move_make(point_transform(move_origin(move), symmetry),
                   point_transform(move_target(move), symmetry));
}

static inline void
sample_transform(const Sample *self, int symmetry, Sample *image)
{
  state_transform(&self->state, symmetry, &image->state);
  image->reveal = move_transform(self->reveal, symmetry);
  image->target = self->target;
  image->best = move_transform(self->best, symmetry);
}
