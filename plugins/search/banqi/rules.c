/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules.h"

/* Shifts stand for the board's lines, so there is nothing to work out. */
void
rules_init(void)
{
}

Points
state_find_targets(const State *self, int origin)
{
  int rank = state_rank_at(self, origin);
  guint32 prey = step_prey(self->rules, rank);
  Points enemies = self->points[self->kind_at[origin] < N_RANKS];
  Points hidden = rules_have(self->rules, FANQI_OPTION_BLIND) ? self->face_down : 0;
  Points around = prey ? SPREAD(POINT(origin)) : 0;
  Points targets = around & hidden;

  foreach (near, around & enemies)
    targets |= prey & rank_masks[state_rank_at(self, near)] ? POINT(near) : 0;
  return targets | (ranged_reach(self->rules, rank, POINT(origin), ~state_empty_points(self)) &
                    (enemies | hidden));
}

guint32
state_find_prey(const State *self, Move attack)
{
  gboolean is_beside = SPREAD(POINT(move_origin(attack))) >> move_target(attack) & 1;

  return is_beside ? prey_of[state_rank_at(self, move_origin(attack))] : WHOLE_ARMY;
}

int
state_list_attacks(const State *self, Move *moves)
{
  Points enemies = self->points[!self->turn];
  int count = 0;

  if (rules_have(self->rules, ATTACK_OPTIONS)) {
    foreach (origin, state_attackers(self))
      foreach (target, state_find_targets(self, (int)origin) & enemies)
        moves[count++] = move_make(origin, target);
    return count;
  }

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
  Points knights = rules_have(self->rules, FANQI_OPTION_DIAGONAL)
                       ? state_ranks(self, self->turn)[KNIGHT_RANK]
                       : 0;
  int count = 0;

  foreach (origin, self->points[self->turn] & ~knights & SPREAD(empty))
    foreach (target, SPREAD(POINT(origin)) & empty)
      moves[count++] = move_make(origin, target);
  foreach (origin, knights)
    foreach (target, spread_diagonally(POINT(origin)) & empty)
      moves[count++] = move_make(origin, target);
  return count;
}
