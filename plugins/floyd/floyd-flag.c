/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "floyd-flag.h"

#include <string.h>

#define TOO_FAR 12
/* The weights, on the scale of a piece's worth. */
#define PER_TURN_NEARER 40
#define DIG 150

static FanqiPiece
find_role(const FanqiTactics *now, FanqiColor color, FanqiRole role)
{
  for (int number = 1; number <= fanqi_variant_get_n_kinds(now->variant); number++)
    if (fanqi_piece_get_role(fanqi_variant_get_piece(now->variant, color, number)) == role)
      return fanqi_variant_get_piece(now->variant, color, number);
  return FANQI_EMPTY;
}

/* The points one turn away from @point. Only an engineer turns corners on the railways. */
static guint64
find_reach(const FanqiTactics *now, int point, gboolean engineer)
{
  guint64 reach = 0, front = fanqi_point_bit(point);
  int columns = fanqi_variant_get_n_columns(now->variant);

  while (front != 0) {
    guint64 next = 0;

    fanqi_foreach_point (from, front)
      fanqi_foreach_point (to, fanqi_variant_get_rail_neighbors(now->variant, (int)from))
        if (engineer || (int)to % columns == point % columns ||
            (int)to / columns == point / columns)
          next |= fanqi_point_bit(to);
    front = next & ~reach & now->empty;
    reach |= next;
  }
  return reach | fanqi_variant_get_neighbors(now->variant, point);
}

static void
count_turns(const FanqiTactics *now, guint64 goals, gboolean engineer, guint8 *turns)
{
  guint64 front = goals, seen = goals;

  for (int count = 1; count < TOO_FAR && front != 0; count++) {
    guint64 next = 0;

    fanqi_foreach_point (point, front)
      next |= find_reach(now, (int)point, engineer) & ~seen;
    fanqi_foreach_point (point, next)
      turns[point] = count;
    seen |= next;
    front = next & now->empty;
  }
}

/* Whether a piece would be left to take the flag, after trading one for each mine. */
static gboolean
can_pay_for(const FanqiTactics *now, int n_mines)
{
  FanqiPiece own_mine = find_role(now, now->color, FANQI_ROLE_MINE);
  int movers = fanqi_state_count_pieces(now->state, now->color) -
               fanqi_state_count_living(now->state, own_mine) - 1;

  return movers > n_mines;
}

static gboolean
is_engineer(const FanqiTactics *now, int point)
{
  return fanqi_piece_get_role(fanqi_state_get_piece(now->state, point)) == FANQI_ROLE_ENGINEER;
}

void
floyd_flag_plan_init(FloydFlagPlan *self, const FanqiTactics *now)
{
  FanqiColor enemy = fanqi_color_get_other(now->color);
  FanqiPiece goal;
  gboolean needed[2] = { FALSE, FALSE };
  int n_mines;

  self->goals = self->runners = 0;
  if (now->own == 0 || !fanqi_variant_has_rule(now->variant, FANQI_RULE_FLAG_DECIDES))
    return;

  goal = find_role(now, enemy, FANQI_ROLE_MINE);
  n_mines = fanqi_state_count_living(now->state, goal);
  if (n_mines == 0)
    goal = find_role(now, enemy, FANQI_ROLE_FLAG);
  self->goals = fanqi_state_find_piece(now->state, goal);

  fanqi_foreach_point (point, self->goals ? now->own : 0) {
    FanqiPiece piece = fanqi_state_get_piece(now->state, (int)point);
    FanqiClash clash = fanqi_state_get_clash(now->state, piece, goal);

    if (clash == FANQI_CLASH_CAPTURE ||
        (clash != FANQI_CLASH_NONE && (n_mines == 0 || can_pay_for(now, n_mines)))) {
      self->runners |= fanqi_point_bit(point);
      needed[is_engineer(now, (int)point)] = TRUE;
    }
  }

  memset(self->turns, TOO_FAR, sizeof self->turns);
  for (int engineer = 0; engineer < 2; engineer++)
    if (needed[engineer])
      count_turns(now, self->goals, engineer, self->turns[engineer]);
}

int
floyd_flag_plan_score(const FloydFlagPlan *self, const FanqiTactics *now, const FanqiAction *action)
{
  const guint8 *turns = self->turns[is_engineer(now, action->origin)];

  if (!(self->runners & fanqi_point_bit(action->origin)))
    return 0;
  /* What the mine costs was allowed for in choosing the runners. */
  if (self->goals & fanqi_point_bit(action->target))
    return DIG - MIN(fanqi_tactics_gain(now, action), 0);
  if (action->kind == FANQI_ACTION_ATTACK)
    return 0;
  return PER_TURN_NEARER * CLAMP(turns[action->origin] - turns[action->target], -1, 1);
}
