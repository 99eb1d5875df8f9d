/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules.h"

/* The board is small enough to be written out. */
void
rules_init(void)
{
}

int
state_list_attacks(const State *self, Move *moves)
{
  int count = 0;

  foreach (target, self->points[!self->turn] & ~CAMPS) {
    foreach (origin, neighbors[target] & self->points[self->turn]) {
      moves[count] = move_make(origin, target);
      count += rank_attacks(state_rank_at(self, origin), state_rank_at(self, target));
    }
  }
  return count;
}

int
state_list_steps(const State *self, Move *moves)
{
  Points empty = state_empty_points(self);
  int count = 0;

  foreach (origin, self->points[self->turn])
    foreach (target, neighbors[origin] & empty)
      moves[count++] = move_make(origin, target);
  return count;
}
