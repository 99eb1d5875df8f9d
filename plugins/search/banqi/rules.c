/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules.h"

/* Shifts stand for the board's lines, so there is nothing to work out. */
void
rules_init(void)
{
}

int
state_list_attacks(const State *self, Move *moves)
{
  Points enemies = self->points[!self->turn];
  int count = 0;

  foreach (origin, self->points[self->turn] & SPREAD(enemies)) {
    foreach (target, SPREAD(POINT(origin)) & enemies) {
      moves[count] = move_make(origin, target);
      count += takes_by_step(state_rank_at(self, origin), state_rank_at(self, target));
    }
  }
  foreach (origin, state_ranks(self, self->turn)[CANNON_RANK])
    foreach (target, cannon_reach((int)origin, ~state_empty_points(self)) & enemies)
      moves[count++] = move_make(origin, target);
  return count;
}

int
state_list_steps(const State *self, Move *moves)
{
  Points empty = state_empty_points(self);
  int count = 0;

  foreach (origin, self->points[self->turn] & SPREAD(empty))
    foreach (target, SPREAD(POINT(origin)) & empty)
      moves[count++] = move_make(origin, target);
  return count;
}
