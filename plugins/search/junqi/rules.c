/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules.h"

Board junqi_board;

static void
add_links(Links *links, int point, Points neighbors)
{
  links->east |= neighbors >> 1 & POINT(point);
  links->north |= neighbors >> N_COLUMNS & POINT(point);
}

/* Follows the railway from a point for as long as it goes straight. */
static Points
trace_railway(const FanqiVariant *variant, int point, int stride)
{
  Points ray = 0;

  for (; point + stride >= 0 && point + stride < N_POINTS &&
         fanqi_variant_get_rail_neighbors(variant, point) & POINT(point + stride);
       point += stride)
    ray |= POINT(point + stride);
  return ray;
}

static gpointer
read_board(gpointer unused)
{
  const FanqiVariant *variant = fanqi_variant_find(GAME_ID);

  for (int point = 0; point < N_POINTS; point++) {
    junqi_board.at[point].neighbors = fanqi_variant_get_neighbors(variant, point);
    add_links(&junqi_board.lines, point, junqi_board.at[point].neighbors);
    add_links(&junqi_board.rails, point, fanqi_variant_get_rail_neighbors(variant, point));
    for (int i = 0; i < 2; i++) {
      junqi_board.at[point].up[i] = trace_railway(variant, point, i ? N_COLUMNS : 1);
      junqi_board.at[point].down[i] = trace_railway(variant, point, i ? -N_COLUMNS : -1);
    }
  }
  for (int point = 0; point < N_POINTS; point++) {
    Points within = POINT(point);

    for (gsize i = 0; i < G_N_ELEMENTS(junqi_board.at[point].within); i++)
      junqi_board.at[point].within[i] = within |= spread(within);
  }
  return NULL;
}

void
rules_init(void)
{
  static GOnce once = G_ONCE_INIT;

  g_once(&once, read_board, NULL);
}

static int
list_targets(const State *self, int rank, Points allowed, Move *moves)
{
  Points empty = state_empty_points(self);
  int count = 0;

  foreach (origin, state_ranks(self, self->turn)[rank])
    foreach (target, piece_reach(rank, (int)origin, empty) & allowed)
      moves[count++] = move_make(origin, target);
  return count;
}

FOR_EACH_PROCESSOR int
state_list_attacks(const State *self, Move *moves)
{
  const Points *enemy = state_ranks(self, !self->turn);
  Points flag = state_has_mines(self, !self->turn) ? 0 : enemy[FLAG_RANK];
  Points prey = enemy[BOMB_RANK] | (only_digger_takes_flag(self->rules) ? 0 : flag);
  int digger = state_digger_rank(self, self->turn);
  int count = 0;

  for (int rank = ENGINEER_RANK; rank >= 0; rank--) {
    prey |= enemy[rank];
    count +=
        list_targets(self, rank, (prey | (rank == digger ? enemy[MINE_RANK] | flag : 0)) & ~CAMPS,
                     moves + count);
  }
  return count + list_targets(self, BOMB_RANK, (prey | enemy[MINE_RANK]) & ~CAMPS, moves + count);
}

FOR_EACH_PROCESSOR int
state_list_steps(const State *self, Move *moves)
{
  int count = 0;

  for (int rank = 0; rank <= BOMB_RANK; rank++)
    count += list_targets(self, rank, state_empty_points(self), moves + count);
  return count;
}
